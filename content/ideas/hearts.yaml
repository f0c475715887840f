game: salamamba
picture: picture-heart
title: Three hearts
sentence: Each nasty animal that the snake collects costs a heart. With none left, the game is lost.
questions:
  - {name: hearts, label: "How many hearts?", usual: 3, low: 1, high: 9}
---
counters:
  @hearts: { {{noun "heart|hearts"}}, picture: heart, start: {{.hearts}}, max: {{.hearts}} }
rules:
  @fright: {name: {{t "A nasty fright"}}, when: collect animal, do: [@hearts -1]}
  @heartless: {name: {{t "No heart left"}}, when: @hearts = 0, do: [lose]}
