game: salamamba
picture: picture-quill
title: Spell a name
sentence: The letters of a child's name lie in the grass, and must be collected in the right order.
questions:
  - {name: name, label: "Which name?", usual: Mia}
inventing:
  tale: "The wind has blown the letters off a name plate as well. Whose can it be? Pick them up in order, and you will know."
  titles: ["The Runaway Letters", "Whose Name Is That?"]
  shows: [next-letter]
  personal: [name]
  asked_only: true
---
{{- $name := spell .name}}{{$cells := cells $name.Length}}
counters:
  @spelt: { {{noun "letter|letters"}}, picture: quill, max: {{$name.Length}} }
tokens:
{{- range $i, $letter := $name.Letters}}
  @letter-{{$i}}: {name: {{quote .Sign}} }
{{- end}}
placed:
{{- range $i, $letter := $name.Letters}}{{range .At}}
  {{quote (index $cells .)}}: @letter-{{$i}}
{{- end}}{{end}}
goal+: [@spelt >= {{$name.Length}}]
track: {last: {{longer (times 3 $name.Length)}} }
rules:
{{- range $i, $letter := $name.Letters}}
  @in-order-{{$i}}:
    name: {{quote .Sign}}
    forbid: collect @letter-{{$i}}
    if: [{{range $n, $at := .At}}{{if $n}}, {{end}}not @spelt = {{$at}}{{end}}]
    text: {{t "This letter stays where it is until it is the next one in the name."}}
  @next-letter-{{$i}}: {name: {{t "The next letter"}}, when: collect @letter-{{$i}}, do: [@spelt +1]}
{{- end}}
