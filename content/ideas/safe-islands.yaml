game: serpent
picture: mark-safe
title: Safe islands
sentence: On some squares nobody can land on you.
questions:
  - {name: squares, label: "On how many squares?", usual: 3, low: 1, high: 8}
---
marks:
{{- range squares .squares}}
  {{.}}: safe
{{- end}}
