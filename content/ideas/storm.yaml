game: salamamba
picture: picture-storm
title: The storm
sentence: Now and then a storm whirls the face-down tokens about, and all peeking was in vain.
---
{{- $face := and hasMagicDie (not hasRolledStart)}}
{{- if $face}}
faces:
  @storm: { {{noun "storm|storms"}}, picture: storm}
dice: {magic+: [@storm]}
{{- end}}
rules:
  @whirl:
    name: {{t "The storm"}}
    when: {{if $face}}roll @storm{{else}}every 6 turns{{end}}
    do: [shuffle]
    say: {{t "Whoosh! The wind blows everything about."}}
