format: 2
game: salamamba
title: wand-at-door
sections:
  wood:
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
bags: {}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SSL: 1, SLS: 1, SSSS: 1}
dice:
  magic: [hat1, hat1, hat2, hat2, eye, arc]
  snake: [1, 1, 2, 2, 3, 3]
track:
  last: 40
  stars: [0]
start: wood.A5 E
tokens: {wand: {use: [charge = 1]}}
counters: {charge: {ticks: true}}
placed: {wood.K5: egg, wood.C2: wand}
goal: [have 1 egg]
rules: {r: {when: charge >= 1, if: [head at wood.H5], do: [open wood.I5]}}
