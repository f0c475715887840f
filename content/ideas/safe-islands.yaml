game: serpent
picture: mark-safe
title: Safe islands
sentence: On some squares nobody can land on you.
questions:
  - {name: squares, label: "On how many squares?", usual: 3, low: 1, high: 8}
inventing:
  tale: "On the islands you can get your breath back, and stick out your tongue at the others."
  titles: ["Island Hopping"]
  per_turn: {squares: 0.03}
  bolder: {squares: 2}
---
marks:
{{- range squares .squares}}
  {{.}}: safe
{{- end}}
