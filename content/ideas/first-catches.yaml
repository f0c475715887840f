game: serpent
picture: picture-fox
title: The first catch wins
sentence: "The hunt ends early: whoever first destroys enough pieces has won."
questions:
  - {name: catches, label: "How many catches win?", usual: 1, low: 1, high: 3}
inventing:
  tale: "Nobody has the patience for a long hunt: the first catch settles it."
  titles: ["Got You!"]
  sets: [win]
  not_with: [quick-game, lion]
---
win: catches {{.catches}}
