# With three pieces every grow costs a shrink, and only a search to the end of the route finds the short way.
format: 1
game: salamamba
title: Glade
start: wood.A2 E
goal: [have 5 gnome]
sections:
  wood:
    map: |-
      ....T.T...
      ..T.......
      .........T
      ..........
      ..........
      ..........
      ...T......
      .TTTT.T...
    spaces: [F4, F3, I2, G5, J2, E7]
layout:
  wood: {at: A1}
bags:
  wood: {gnome: 5, animal1: 1}
pieces: {S: 2, L: 2}
dice: {magic: [hat1, hat1, hat2], snake: [2, 2, 3]}
track: {last: 22, stars: [0]}
