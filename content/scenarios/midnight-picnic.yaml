format: 1
game: salamamba
title: The Midnight Picnic
author: Coil
sections:
  orchard:
    name: The orchard
    back: leaf
    theme: forest
    map: |
      ........
      .T...T..
      ...T....
      .T....T.
      ..==....
      T...T...
    spaces: [C1, G2, C3, E4, G5, B6, H1]
    passages: [B5-E5]
  brook:
    name: The brook
    back: clover
    theme: marsh
    map: |
      ..~~....
      ...~..o.
      ..===...
      ....~...
      .o..~~..
    spaces: [A2, E2, G3, C4, H5, G1]
    passages: [B3-F3]
  garden:
    name: The garden
    back: flower
    theme: meadow
    map: |
      T....T....T
      ...o.......
      .......T...
      .T.........
      ##D######.#
    spaces: [C2, G2, I4, J2, E4]
layout:
  orchard: {at: A1}
  brook: {at: A7}
  garden: {at: I1, rotate: 90}
bags:
  orchard: {apple: 3, lantern: 1, boots: 1, animal1: 1}
  brook: {cheese: 2, flute: 1, wand: 1, animal1: 1, animal2: 1}
  garden: {carrot: 1, honey: 1, wasp: 1, animal1: 1}
tokens:
  apple: {name: Apple, picture: apple}
  cheese: {name: Cheese, picture: cheese}
  carrot: {name: Carrot, picture: carrot}
  boots: {name: Boots, picture: boots, use: [moves +2]}
  honey: {name: Honey, picture: honey, use: [moves +4, witch +1]}
  flute: {name: Flute, picture: flute, use: [witch -3, moves -2]}
  lantern: {name: Lantern, picture: lantern, star: true, use: [open garden.C5]}
  wand: {name: Wand, picture: wand, star: true, use: [give orb]}
  wasp: {name: Wasp, picture: wasp, hats: 3}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SSL: 1, SLS: 1, SSSS: 1}
dice:
  magic: [hat1, hat1, hat2, hat2, eye, arc]
  snake: [1, 1, 2, 2, 3, 3]
track: {last: 29, stars: [0, 5, 9], mushrooms: {9: orchard, 14: garden}}
start: orchard.A3 E
goal: [have 3 apple, have 2 cheese, have 1 carrot, head at garden.F3]
rules:
  snack: {when: witch finds apple, do: [witch +1]}
  moonlight: {when: enter garden, once: true, do: [moves +1]}
variants:
  beginner:
    bags:
      garden: {wasp: null}
    rules: {snack: null}
  expert:
    rules:
      clock: {when: every 4 turns, if: [length >= 3], do: [witch +1]}
