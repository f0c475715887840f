format: 2
game: salamamba
title: lure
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
figures: {ox: {at: wood.A10}}
rules: {w: {when: turn ends, do: [move ox 2 toward head]}, o: {when: ox in wood.G1:H2, do: [open wood.I5]}}
