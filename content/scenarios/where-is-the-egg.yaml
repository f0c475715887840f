format: 1
game: salamamba
title: Where Is the Egg?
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
  meadow: {at: K1}
  marsh: {at: A11}
  crag: {at: K11}
bags:
  grove: {crystal: 1, portal-blue: 1, book: 1, animal1: 1, animal2: 1}
  meadow: {crystal: 1, portal-yellow: 1, orb: 1, animal1: 1, animal2: 1}
  marsh: {crystal: 1, portal-pink: 1, glasses: 1, animal1: 1, animal2: 1}
  crag: {crystal: 1, portal-green: 1, broom: 1, animal1: 1, animal2: 1}
portals:
  blue:
    entrance: {1: meadow.C1 S, 2: meadow.H4 W, 3: meadow.C8 N}
    needs: [have 1 crystal from grove]
  yellow:
    entrance: {1: marsh.A4 E, 2: marsh.F1 S, 3: marsh.D8 N}
    needs: [have 1 crystal from meadow]
  pink:
    entrance: {1: crag.A4 E, 2: crag.E1 S, 3: crag.E8 N}
    needs: [have 1 crystal from marsh]
  green: {}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SSL: 1, SLS: 1, SSSS: 1}
dice:
  magic: [hat1, hat1, hat2, hat2, eye, arc]
  snake: [1, 1, 2, 2, 3, 3]
track:
  last: 46
  stars: [0, 6, 10]
start: grove.A4 E
goal: [have 1 portal-green, have 1 crystal from crag, head at crag.H5]
variants:
  beginner:
    bags:
      grove: {animal1: null, balloon: 1}
      meadow: {animal1: null, jug: 1}
      marsh: {animal1: null, jug: 1}
      crag: {animal1: null, shovel: 1}
    dust: {SSS: 1, SLS: 1}
    tunnels: [1, 2, 3]
  expert:
    rules:
      sensed: {when: uncover portal, do: [witch +1]}
