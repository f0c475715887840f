game: serpent
picture: mark-again
title: A fair wind
sentence: Some squares give you another throw.
questions:
  - {name: squares, label: "On how many squares?", usual: 3, low: 1, high: 8}
inventing:
  tale: "Here and there the wind gets behind you and gives a push."
  titles: ["With the Wind Behind"]
  per_turn: {squares: 0.03}
  bolder: {squares: 2}
---
marks:
{{- range squares .squares}}
  {{.}}: again
{{- end}}
