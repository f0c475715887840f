game: salamamba
picture: picture-gnome
title: For the little ones
sentence: All tokens lie face up, there are no spells and no reversing, and the witch takes one step a turn.
inventing:
  tale: "Luckily everything lies in plain sight, and Fiesolix has sore feet and takes one step at a time."
  titles: ["One Step at a Time", "Salamamba's Little Outing"]
  boxed: true
  asked_only: true
  not_with: [storm, wise-owl, thieving-witch]
---
face_up: true
{{- if not needsMagicDie}}
dice: {magic: null}
track: {pace: 1}
{{- if hasRolledStart}}
start: {{quote start}}
{{- end}}
{{- end}}
rules:
  @forward-only: {name: {{t "Always forward"}}, forbid: reverse}
{{- if needsMagicDie}}
  @no-spells: {name: {{t "No spells"}}, forbid: spells}
{{- end}}
