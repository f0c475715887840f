game: salamamba
picture: picture-thorns
title: A thorny short cut
sentence: The snake may go through the thorns, but the witch hears her squeal.
questions:
  - {name: patches, label: "How many thickets?", usual: 2, low: 1, high: 6}
---
terrains:
  @thorns: { {{noun "thicket|thickets"}}, picture: thorns, sign: {{terrain "x" .patches 2}}, like: ground}
rules:
  @ouch: {name: {{t "Ouch!"}}, when: cross @thorns, do: [witch +1]}
