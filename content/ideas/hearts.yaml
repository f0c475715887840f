game: salamamba
picture: picture-heart
title: Three hearts
sentence: Each nasty animal that the snake collects costs a heart. With none left, the game is lost.
questions:
  - {name: hearts, label: "How many hearts?", usual: 3, low: 1, high: 9}
inventing:
  tale: "Salamamba is brave, but even her heart can stand only so many frights."
  titles: ["Heart in Her Mouth", "Who's Afraid?"]
  shows: [fright]
  per_turn: {hearts: 0.25}
  bolder: {hearts: -1}
  animals: hearts
  not_with: [little-ones]
---
counters:
  @hearts: { {{noun "heart|hearts"}}, picture: heart, start: {{.hearts}}, max: {{.hearts}} }
rules:
  @fright: {name: {{t "A nasty fright"}}, when: collect animal, do: [@hearts -1]}
  @heartless: {name: {{t "No heart left"}}, when: @hearts = 0, do: [lose]}
