game: salamamba
picture: picture-plate
title: The gate and the plate
sentence: A crown lies behind a gate that is open only while the snake lies on the plate.
inventing:
  tale: "A crown glints behind a gate, which stays open only while something heavy lies on the plate. A snake's tail, say."
  titles: ["The Crown Behind the Gate", "A Tail in the Door"]
  shows: [gate-up]
  roomy: true
---
{{- $vault := chamber 0.7 true}}
areas: {@plate: [{{quote $vault.Path}}]}
names:
  areas:
    @plate: { {{noun "plate|plates"}}, picture: plate}
tokens:
  @crown: { {{noun "crown|crowns"}}, picture: crown}
placed:
  {{quote $vault.Inside}}: @crown
goal+: [have 1 @crown]
track: {last: {{longer 6}} }
rules:
  @gate-up: {name: {{t "The gate opens"}}, when: snake on @plate, do: [{{quote (print "open " $vault.Door)}}]}
  @gate-down: {name: {{t "The gate shuts"}}, when: not snake on @plate, do: [{{quote (print "close " $vault.Door)}}]}
