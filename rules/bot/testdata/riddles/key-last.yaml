format: 2
game: salamamba
title: key-last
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
placed: {wood.K5: egg, wood.C5: key}
goal: [have 1 egg, have 1 key, head at wood.A1]
rules: {o: {when: start, do: [open wood.I5]}, c: {when: collect key, do: [set wood.I5 wall]}}
