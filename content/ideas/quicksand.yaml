game: serpent
picture: picture-snail
title: Quicksand
sentence: Whoever stops on such a square misses a turn.
questions:
  - {name: squares, label: "On how many squares?", usual: 3, low: 1, high: 8}
inventing:
  tale: "Mind where you tread: some of the sand is hungry."
  titles: ["The Hungry Sand"]
  per_turn: {squares: 0.03}
  bolder: {squares: 2}
---
marks:
{{- range squares .squares}}
  {{.}}: miss
{{- end}}
