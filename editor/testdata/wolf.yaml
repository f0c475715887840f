format: 2
game: salamamba
title: The wolf
sections:
  wood:
    name: The wood
    map: |
      .....
      .mm..
      .....
      ..t.T
    spaces: [E1, D3]
layout: {wood: {at: A1}}
bags: {wood: {gnome: 2}}
counters:
  hearts: {start: 3, max: 3}
  saved: {}
terrains:
  mud: {sign: m}
  thorns: {sign: t, like: obstacle}
areas:
  home: [wood.A1:B2, wood.A4]
figures:
  wolf: {at: wood.E3}
faces:
  storm: {}
decks:
  weather: {rain: 2, sun: 1}
choices:
  fairy: [wish, rest]
names:
  cards: {rain: {name: Heavy rain}}
pieces: {S: 3, L: 3, SS: 2}
dice: {magic: [hat1, storm], snake: [1, 2, 3]}
track: {last: 30, stars: [0]}
start: wood.A1 E
goal: [saved >= 2]
rules:
  sticky: {when: cross mud, do: [moves -1]}
  prowl: {when: turn ends, if: [not wolf in home], do: [move wolf 1 toward head]}
  bitten: {when: meet wolf, do: [hearts -1, move wolf to wood.E3], say: Ouch!}
  faint: {when: hearts = 0, do: [lose]}
  one-arm: {forbid: collect gnome, if: [held gnome >= 1]}
  rescue: {when: enter home, if: [held gnome >= 1], do: [take gnome, saved +1]}
  clouds: {when: roll storm, do: [draw weather]}
  flood: {when: card rain, do: [set wood.D1:E2 mud]}
  bright: {when: card sun, do: [choose fairy]}
  wished: {when: chosen wish, do: [witch -hearts]}
  rested: {when: chosen rest, do: [remove wolf]}
endings:
  gold: {if: [hearts = 3]}
  silver: {}
variants:
  wild: {}
