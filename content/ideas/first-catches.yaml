game: serpent
picture: picture-fox
title: The first catch wins
sentence: "The hunt ends early: whoever first destroys enough pieces has won."
questions:
  - {name: catches, label: "How many catches win?", usual: 1, low: 1, high: 3}
---
win: catches {{.catches}}
