game: salamamba
picture: picture-apple
title: Apples make her grow
sentence: The snake starts with only four pieces, and each apple adds one.
questions:
  - {name: apples, label: "How many apples?", usual: 3, low: 1, high: 8}
---
pieces!: {S: 1, L: 1, SS: 1, SL: 1}
tokens:
  @apple: { {{noun "apple|apples"}}, picture: apple}
placed:
{{- range cells .apples}}
  {{quote .}}: @apple
{{- end}}
track: {last: {{longer 4}} }
rules:
  @munch: {name: {{t "Munch!"}}, when: collect @apple, do: [piece SS +1]}
