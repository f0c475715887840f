game: salamamba
picture: picture-ice
title: Slippery ice
sentence: "On the ice the snake cannot stop: her head slides on."
questions:
  - {name: patches, label: "How many puddles?", usual: 2, low: 1, high: 6}
inventing:
  tale: "The puddles froze in the night, and snakes have no brakes."
  titles: ["Snakes Have No Brakes", "The Great Slither"]
  shows: [slippery]
  on_the_way: true
  bolder: {patches: 1}
---
terrains:
  @ice: { {{noun "ice"}}, picture: ice, sign: {{terrain "i" .patches 3}}, like: ground}
rules:
  @slippery: {name: {{t "Whee!"}}, when: grow, if: [head in @ice], do: [slide]}
