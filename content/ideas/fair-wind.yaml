game: serpent
picture: mark-again
title: A fair wind
sentence: Some squares give you another throw.
questions:
  - {name: squares, label: "On how many squares?", usual: 3, low: 1, high: 8}
---
marks:
{{- range squares .squares}}
  {{.}}: again
{{- end}}
