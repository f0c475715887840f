game: salamamba
picture: picture-mud
title: Sticky mud
sentence: Whoever crawls through the mud loses a move.
questions:
  - {name: patches, label: "How many puddles?", usual: 2, low: 1, high: 6}
inventing:
  tale: "It has rained for three days, and the mud holds on to whatever it gets."
  titles: ["Squelch!", "Stuck in the Mud"]
  shows: [sticky]
  on_the_way: true
  bolder: {patches: 1}
---
terrains:
  @mud: { {{noun "mud"}}, picture: mud, sign: {{terrain "m" .patches 3}}, like: ground}
rules:
  @sticky: {name: {{t "Stuck fast"}}, when: cross @mud, do: [moves -1]}
