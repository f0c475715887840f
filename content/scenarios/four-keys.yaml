format: 1
game: salamamba
title: The Four Keys
author: Coil
sections:
  kitchen:
    name: The kitchen
    back: pot
    theme: kitchen
    map: |
      FF...FF#
      .......#
      .......#
      ..===..#
      ..FFF..#
      .......D
      F....FF#
      ########
    spaces: [D1, G2, B6, D7, G5, C3]
    passages: [B4-F4]
  parlour:
    name: The parlour
    back: flame
    theme: parlour
    map: |
      ..FFF...
      ......F.
      .F....F.
      .F.==...
      ...FF...
      .......F
      FF.....F
      #####D##
    spaces: [A2, F2, H4, D3, C7, G6]
    passages: [C4-F4]
  laboratory:
    name: The laboratory
    back: flask
    theme: laboratory
    map: |
      #F.....F
      #...=...
      #.FF=FF.
      #.......
      #..FF...
      D..FF..F
      #......F
      #FF....F
    spaces: [C2, G2, C4, G5, F8, C7]
    passages: [E1-E4]
  library:
    name: The library
    back: quill
    theme: library
    map: |
      ..#.....
      ..D..FF.
      ###.....
      ....F=F.
      .FF.F=F.
      ........
      .FF..FF.
      ........
    spaces: [G1, H4, B4, A7, D7, G8]
    passages: [F3-F6]
layout:
  kitchen: {at: A1}
  parlour: {at: I1}
  laboratory: {at: I9}
  library: {at: A9}
bags:
  kitchen: {key: 1, broom: 1, book: 1, animal1: 2, animal2: 1}
  parlour: {key: 1, balloon: 1, glasses: 1, animal1: 2, animal2: 1}
  laboratory: {key: 1, orb: 1, balloon: 1, animal1: 2, animal2: 1}
  library: {key: 1, book: 1, glasses: 1, animal1: 2, animal2: 1}
placed: {library.A1: egg}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SSL: 1, SLS: 1, SSSS: 1}
dice:
  magic: [hat1, hat1, hat2, hat2, eye, arc]
  snake: [1, 1, 2, 2, 3, 3]
track:
  last: 72
  stars: [0, 7, 12]
start: kitchen.A3 E
exits: [kitchen.A3 W]
goal: [have 1 egg, head out]
rules:
  kitchen-door: {when: collect key from kitchen, do: [open kitchen.H6]}
  parlour-door: {when: collect key from parlour, do: [open parlour.F8]}
  laboratory-door: {when: collect key from laboratory, do: [open laboratory.A6]}
  bookcase: {when: collect key from library, do: [open library.C2]}
  hurry: {when: collect egg, do: [pace 2]}
variants:
  beginner:
    rules:
      hurry: {do: [pace 1]}
  expert:
    rules:
      hurry: {do: [pace 3]}
