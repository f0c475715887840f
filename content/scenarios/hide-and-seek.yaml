format: 1
game: salamamba
title: Hide-and-Seek in the Forest
author: Coil
sections:
  grove:
    name: The oak grove
    back: fly agaric
    theme: forest
    map: |
      TT...T..
      T.......
      ...TT...
      ..===...
      ...TT..T
      ....T...
      .T......
      ....T...
    spaces: [C2, G3, C6, G7, E2, A7, H1, C8]
    passages: [B4-F4]
  meadow:
    name: The hedge meadow
    back: parasol
    theme: meadow
    map: |
      ......TT
      .o.....T
      ........
      ....=...
      ..TT=TT.
      ....=...
      .T......
      ......o.
    spaces: [D2, G3, C6, G6, B4, E8, F1, H7]
    passages: [E3-E7]
  marsh:
    name: The frog marsh
    back: chanterelle
    theme: marsh
    map: |
      ...~....
      ...~..T.
      ..==....
      ...~~...
      T.......
      ....~~..
      .~...~~.
      ~~......
    spaces: [B2, F2, C6, G5, E7, H3, H8, C4]
    passages: [B3-E3]
  crag:
    name: The castle crag
    back: porcini
    theme: rocks
    map: |
      .....o..
      .oo.....
      .o...=oo
      ....o=oo
      ..o.....
      ..o....o
      .....o..
      o..o....
    spaces: [C3, G2, B6, E6, G7, D1, A2, C8]
    passages: [F2-F5]
layout:
  grove: {at: A1}
  meadow: {at: I1}
  marsh: {at: A9}
  crag: {at: I9}
bags:
  grove: {gnome: 2, book: 1, balloon: 1, animal1: 1, animal2: 1}
  meadow: {gnome: 2, orb: 1, jug: 1, animal1: 1, animal2: 1}
  marsh: {gnome: 2, glasses: 1, jug: 1, animal1: 1, animal2: 1}
  crag: {gnome: 2, broom: 1, shovel: 1, animal1: 1, animal2: 1}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SSL: 1, SLS: 1, SSSS: 1}
dust: {SSS: 1, SLS: 1}
tunnels: [1, 2, 3]
dice:
  magic: [hat1, hat1, hat2, hat2, eye, arc]
  snake: [1, 1, 2, 2, 3, 3]
track:
  last: 41
  stars: [0, 6, 10]
  mushrooms: {9: grove, 12: meadow, 15: marsh, 18: crag, 21: grove, 24: meadow, 27: marsh, 30: crag}
start: {hat1: grove.A4 E, hat2: meadow.C1 S, eye: marsh.A4 E, arc: crag.E8 N}
goal: [have 8 gnome]
rules:
  spotted: {when: witch finds gnome, do: [witch +1]}
variants:
  beginner:
    bags:
      grove: {animal2: null}
      meadow: {animal2: null}
      marsh: {animal2: null}
      crag: {animal2: null}
  expert:
    rules:
      spotted: {do: [witch +2]}
