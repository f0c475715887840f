game: salamamba
picture: picture-moon
title: Nightfall
sentence: Late in the game it grows dark, and the witch takes an extra step each turn.
questions:
  - {name: turn, label: "In which turn does night fall?", usual: 15, low: 2, high: 60}
inventing:
  tale: "The shadows are growing long, and in the dark Fiesolix walks twice as boldly."
  titles: ["Home Before Dark", "The Last of the Light"]
  shows: [dusk, night]
  per_turn: {turn: 0.6}
  bolder: {turn: -1}
  boxed: true
---
rules:
  @dusk:
    name: {{t "Nightfall"}}
    when: turn {{.turn}}
    do: [witch +1]
    say: {{t "The sun goes down. In the dark, Fiesolix walks faster."}}
  @night: {name: {{t "In the dark"}}, when: every turn, if: [turn > {{.turn}}], do: [witch +1]}
