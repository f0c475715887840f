game: salamamba
picture: picture-apple
title: Apples make her grow
sentence: The snake starts with only four pieces, and each apple adds one.
questions:
  - {name: apples, label: "How many apples?", usual: 3, low: 1, high: 8}
inventing:
  tale: "Salamamba has skipped breakfast and is a very short snake today. A few apples would help."
  titles: ["A Very Short Snake", "An Apple a Turn"]
  shows: [munch]
  on_the_way: true
  bolder: {apples: 1}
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
