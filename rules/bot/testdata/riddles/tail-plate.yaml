format: 2
game: salamamba
title: tail-plate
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
placed: {wood.K5: egg}
goal: [have 1 egg]
rules: {r: {when: tail in wood.G2, do: [open wood.I5]}}
