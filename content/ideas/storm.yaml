game: salamamba
picture: picture-storm
title: The storm
sentence: Now and then a storm whirls the face-down tokens about, and all peeking was in vain.
inventing:
  tale: "A storm is brewing, and nothing will stay where it was put."
  titles: ["Hold On to Your Hats", "Topsy-Turvy Weather"]
  shows: [whirl]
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
