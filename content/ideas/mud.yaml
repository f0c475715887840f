game: salamamba
picture: picture-mud
title: Sticky mud
sentence: Whoever crawls through the mud loses a move.
questions:
  - {name: patches, label: "How many puddles?", usual: 2, low: 1, high: 6}
---
terrains:
  @mud: { {{noun "mud"}}, picture: mud, sign: {{terrain "m" .patches 3}}, like: ground}
rules:
  @sticky: {name: {{t "Stuck fast"}}, when: cross @mud, do: [moves -1]}
