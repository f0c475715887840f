game: salamamba
picture: picture-thorns
title: A thorny short cut
sentence: The snake may go through the thorns, but the witch hears her squeal.
questions:
  - {name: patches, label: "How many thickets?", usual: 2, low: 1, high: 6}
inventing:
  tale: "The shortest way leads through the thorns, and Salamamba cannot help squealing."
  titles: ["The Prickly Short Cut", "Ouch, Said the Snake"]
  shows: [ouch]
  on_the_way: true
  bolder: {patches: 2}
---
terrains:
  @thorns: { {{noun "thicket|thickets"}}, picture: thorns, sign: {{terrain "x" .patches 2}}, like: ground}
rules:
  @ouch: {name: {{t "Ouch!"}}, when: cross @thorns, do: [witch +1]}
