game: serpent
picture: picture-snail
title: Quicksand
sentence: Whoever stops on such a square misses a turn.
questions:
  - {name: squares, label: "On how many squares?", usual: 3, low: 1, high: 8}
---
marks:
{{- range squares .squares}}
  {{.}}: miss
{{- end}}
