# A wall cuts the wood in two. Only the mushroom ring leads to the other side.
format: 2
game: salamamba
title: Mushroom ring
sections:
  wood:
    map: |
      ......#.....
      ......#.....
      ..T...#..T..
      ......#.....
      ......#.....
      ....T.#.....
      ......#.....
layout: {wood: {at: A1}}
placed: {wood.K6: gnome, wood.E1: gnome}
pieces: {S: 3, L: 3, SS: 2, SL: 2}
dice: {magic: [hat1, hat1, hat2], snake: [1, 2, 3]}
track: {last: 30, stars: [0]}
start: wood.A2 E
goal: [have 2 gnome]
rules:
  ring: {when: enter wood.B7, do: [restart at wood.I1 E]}
