game: serpent
picture: picture-well
title: The oasis
sentence: Some squares are safe, and give you another throw as well.
questions:
  - {name: squares, label: "On how many squares?", usual: 3, low: 1, high: 8}
inventing:
  tale: "Under the palms there is shade, cool water and no quarrelling."
  titles: ["From Palm to Palm"]
  per_turn: {squares: 0.03}
  bolder: {squares: 2}
---
marks:
{{- range squares .squares}}
  {{.}}: [safe, again]
{{- end}}
