game: salamamba
picture: picture-gnome
title: For the little ones
sentence: All tokens lie face up, there are no spells and no reversing, and the witch takes one step a turn.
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
