format: 1
game: salamamba
title: Invented
sections:
  courtyard:
    name: The castle yard
    back: crown
    theme: rocks
    map: |
      FF...#
      ......
      ..oo.#
      ..==.#
      ..oo..
      ..o..#
      .....#
      #.#.##
    spaces: [E3, C7, B2, E6]
    passages: [B4-E4]
  hall:
    name: The great hall
    back: bell
    theme: parlour
    map: |
      FF..FF
      ......
      ..FF..
      ..FF..
      ..FF..
      ..FF..
      ......
      #.##.#
    spaces: [B3, C7, E4, D1]
  library:
    name: The library
    back: quill
    theme: library
    map: |
      F....#
      F.....
      ..=..#
      .F=FF#
      ..=FF#
      .....#
      ......
      FF...#
    spaces: [B5, E3, D7, B2]
    passages: [C2-C6]
  laboratory:
    name: The laboratory
    back: flask
    theme: laboratory
    map: |
      .....F
      .....F
      ..F...
      ..==..
      ..F...
      ..F...
      ......
      FF..FF
    spaces: [D3, B6, E7, A1]
    passages: [B4-E4]
layout:
  courtyard: {at: A1}
  hall: {at: G1}
  library: {at: A9}
  laboratory: {at: G9}
bags:
  courtyard: {gnome: 4}
  hall: {gnome: 4}
  library: {gnome: 4}
  laboratory: {gnome: 4}
rules: {}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SSL: 1, SLS: 1, SSSS: 1}
dice: {magic: [hat1, hat1, hat2, hat2, eye, arc], snake: [1, 1, 2, 2, 3, 3]}
track: {last: 150, stars: [0]}
start: courtyard.A4 E
goal: [have 16 gnome]
