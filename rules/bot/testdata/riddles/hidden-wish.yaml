format: 2
game: salamamba
title: hidden-wish
sections:
  wood:
    spaces: [C1, F1, I2, K3, E3, H4, B8, E8, H7, K8, C10, G10]
    map: |
      ...........
      ....TT.....
      ...........
      ........###
      ........D..
      ........#..
      ........###
      ..TT.......
      ......T....
      ...........
layout:
  wood: {at: A1}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SSL: 1, SLS: 1, SSSS: 1}
dice:
  magic: [hat1, hat1, hat2, hat2, eye, arc]
  snake: [1, 1, 2, 2, 3, 3]
track:
  last: 40
  stars: [0]
start: wood.A5 E
bags: {wood: {crystal: 2, animal1: 6, book: 2, orb: 2}}
choices: {wish: [gold, time, door]}
placed: {wood.K5: egg}
goal: [have 1 egg]
rules: {f: {when: collect crystal, once: true, do: [choose wish]}, g: {when: chosen gold, do: [give orb]}, t: {when: chosen time, do: [witch -5]}, d: {when: chosen door, do: [open wood.I5, witch +2]}}
