format: 1
game: salamamba
title: The cottage
text: |
  Find {{count acorn in yard}} acorns.
sections:
  yard:
    name: The yard
    map: |
      ....#
      .==.D
      ....#
    spaces: [B1, D1, D3]  # the first lies nearest
    passages: [A2-D2]
  hall:
    map: |
      ...
      ...
      ..F
    spaces: [B1]
layout:
  yard: {at: A1}
  hall: {at: F1}
bags:
  yard: {key: 1, acorn: 2}
  hall: {gnome: 1}
placed: {hall.C1: egg}
tokens:
  acorn: {name: Acorn}
pieces: {S: 2, L: 2, SS: 2}
dice: {magic: [hat1, eye], snake: [1, 2, 3]}
track: {last: 60, stars: [0], mushrooms: {5: yard}}
start: yard.A3 E
exits: [yard.A3 W]
goal: [have 1 egg, head out]
rules:
  unlock: {when: collect key from yard, do: [open yard.E2]}
variants:
  hungry:
    goal: [have 2 acorn from yard, head out]
