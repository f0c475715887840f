game: serpent
picture: picture-heart
title: Nobody is eaten
sentence: An animal that is caught starts again, and whoever first catches enough has won.
questions:
  - {name: catches, label: "How many catches win?", usual: 2, low: 1, high: 6}
inventing:
  tale: "It is only a game of tag: whoever is caught trots back to the tail and tries again."
  titles: ["Tag on the Serpent"]
  sets: [win]
  not_with: [quick-game, first-catches, lion]
---
catch: home
win: catches {{.catches}}
