game: salamamba
picture: picture-house
title: Carry them home
sentence: Little gnomes have lost their way. The snake carries them home, one at a time.
questions:
  - {name: gnomes, label: "How many are lost?", usual: 2, low: 1, high: 5}
inventing:
  tale: "Somewhere a gnome child is sniffling, too tired to walk. There is room for just one on a snake's back."
  titles: ["A Lift Home", "The Snake Taxi"]
  shows: [safe-at-home]
  load: {gnomes: 0.12}
---
areas: {@home: {{area 3 0.1}} }
names:
  areas:
    @home: { {{noun "cottage|cottages"}}, picture: house}
tokens:
  @stray: { {{noun "little gnome|little gnomes"}}, picture: gnome}
placed:
{{- range $i, $cell := cells .gnomes}}
  {{quote $cell}}: @stray
{{- end}}
counters:
  @saved: { {{noun "rescue|rescues"}}, picture: house, max: {{.gnomes}} }
goal+: [@saved >= {{.gnomes}}]
track: {last: {{longer (times 7 .gnomes)}} }
rules:
  @one-at-a-time: {name: {{t "One at a time"}}, forbid: collect @stray, if: [held @stray >= 1]}
  @safe-at-home:
    name: {{t "Safe at home"}}
    when: enter @home
    if: [held @stray >= 1]
    do: [take @stray, @saved +1]
    say: {{t "Home at last! Thank you, Salamamba."}}
