game: salamamba
picture: picture-potion
title: The sleeping potion
sentence: A hidden potion puts the witch to sleep for a few turns.
questions:
  - {name: turns, label: "For how many turns does he sleep?", usual: 2, low: 1, high: 6}
inventing:
  tale: "Fiesolix has mislaid his sleeping potion. One sip, and he would snore like a bear."
  titles: ["Sleep Tight, Fiesolix", "The Big Snore"]
  shows: [potion]
---
{{- hide "@potion" 1}}
counters:
  @sleep: { {{noun "sleep"}}, picture: sleep, max: {{.turns}}, ticks: true}
tokens:
  @potion: { {{noun "sleeping potion|sleeping potions"}}, picture: potion, use: [@sleep = {{.turns}}]}
rules:
  @fast-asleep: {name: {{t "Fast asleep"}}, forbid: witch moves, if: [@sleep > 0]}
