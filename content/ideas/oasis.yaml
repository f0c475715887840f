game: serpent
picture: picture-well
title: The oasis
sentence: Some squares are safe, and give you another throw as well.
questions:
  - {name: squares, label: "On how many squares?", usual: 3, low: 1, high: 8}
---
marks:
{{- range squares .squares}}
  {{.}}: [safe, again]
{{- end}}
