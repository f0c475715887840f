game: serpent
picture: picture-gift
title: Presents on the way
sentence: Whoever lands on a present keeps it. When the first animal ascends, the most presents win.
questions:
  - {name: presents, label: "How many presents?", usual: 7, low: 1, high: 15}
inventing:
  tale: "The serpent has had a birthday, and presents lie all along its back."
  titles: ["The Serpent's Birthday"]
  sets: [win]
  not_with: [quick-game, first-catches, lion, nobody-is-eaten]
---
win: divine 1
marks:
{{- range squares .presents}}
  {{.}}: prize
{{- end}}
