game: salamamba
picture: picture-clover
title: The youngest may roll again
sentence: The youngest is player 1, and may roll again in each of their turns.
questions:
  - {name: players, label: "How many are playing?", usual: 3, low: 2, high: 6}
inventing:
  tale: "The youngest of you has found a four-leaf clover, so luck is on your side."
  titles: ["Beginner's Luck", "The Four-Leaf Clover"]
  shows: [second-try]
  personal: [players]
  boxed: true
  asked_only: true
---
players: {{players .players}}
rules:
  @second-try: {name: {{t "A second try"}}, when: dice rolled, if: [player 1], do: [reroll]}
