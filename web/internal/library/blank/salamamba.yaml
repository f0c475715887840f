format: 1
game: salamamba
title: A new chapter
sections:
  glade:
    name: The glade
    map: |
      ........
      ........
      ........
      ........
      ........
      ........
      ........
      ........
    spaces: [F2, C6, G7]
layout:
  glade: {at: A1}
bags:
  glade: {gnome: 2, animal1: 1}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SSL: 1, SLS: 1, SSSS: 1}
dice:
  magic: [hat1, hat1, hat2, hat2, eye, arc]
  snake: [1, 1, 2, 2, 3, 3]
track: {last: 10, stars: [0, 2, 4]}
start: glade.A4 E
goal: [have 2 gnome]
