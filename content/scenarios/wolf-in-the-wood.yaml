format: 2
game: salamamba
title: The Wolf in the Wood
author: Coil
sections:
  village:
    name: The village green
    back: clover
    theme: meadow
    map: |
      ......
      ...T..
      ......
      .T..mm
      ....mm
      ......
      ..o...
      ......
    spaces: [F1, C3, A6, E7, C8]
  wood:
    name: The dark wood
    back: fly agaric
    theme: forest
    map: |
      ...T...
      .T...T.
      ...m...
      m.mm..T
      m......
      ..T..T.
      .......
      T...T..
    spaces: [C1, G1, E3, B5, G5, D6, B8, F7]
layout:
  village: {at: A1}
  wood: {at: G1}
bags:
  village: {gnome: 2, potion: 1, book: 1, animal1: 1}
  wood: {gnome: 4, potion: 1, flute: 1, animal1: 2}
tokens:
  potion: {name: Sleeping potion, picture: potion, use: [sleep = 3]}
  flute: {name: Flute, picture: flute, use: [move wolf to wood.G8]}
counters:
  hearts: {name: Heart, plural: Hearts, picture: heart, start: 4, max: 4}
  sleep: {name: Sleep, plural: Turns of sleep, picture: sleep, max: 3, ticks: true}
terrains:
  mud: {name: Mud, picture: mud, sign: m, like: ground}
areas:
  home: ["village.A1:B2"]
figures:
  wolf: {name: The wolf, picture: wolf, at: wood.G8}
  fairy: {name: The fairy, picture: fairy, at: village.F6}
faces:
  cloud: {name: Cloud, picture: cloud}
decks:
  weather: {rain: 2, wind: 2, sun: 1}
choices:
  gift: [heart, time]
names:
  areas: {home: {name: The gnomes' house, picture: house}}
  decks: {weather: {name: Weather}}
  cards: {rain: {name: Rain}, wind: {name: Tailwind}, sun: {name: Sunshine}}
  choices: {gift: {name: The fairy's gift}}
  options: {heart: {name: A new heart}, time: {name: More time, picture: hourglass}}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1}
dice:
  magic: [hat1, hat1, hat2, cloud, eye, arc]
  snake: [1, 1, 2, 2, 3, 3]
track: {last: 16, stars: [0, 4, 6]}
start: village.A2 E
goal: [have 4 gnome, head in home]
rules:
  prowl:
    name: The wolf prowls
    when: every 2 turns
    if: [sleep = 0]
    do: [move wolf 1 toward head]
  nip:
    name: A nip from the wolf
    when: meet wolf
    do: [hearts -1, move wolf to wood.G8]
    say: Ouch! The wolf nips the snake, and runs off to his den.
  weary:
    name: No heart left
    when: hearts = 0
    do: [lose]
  snoring:
    name: Fast asleep
    forbid: witch moves
    if: [sleep > 0]
  sticky:
    name: Sticky mud
    when: cross mud
    do: [moves -1]
  fairy:
    name: The fairy
    when: meet fairy
    do: [remove fairy, choose gift]
    say: “You are brave, little snake. Choose a gift!”
  heart: {name: The gift of a heart, when: chosen heart, do: [hearts +1]}
  time: {name: The gift of time, when: chosen time, do: [witch -3]}
  weather: {name: The weather turns, when: roll cloud, do: [draw weather]}
  rain: {name: The witch loves rain, when: card rain, do: [witch +2]}
  wind: {name: The wind pushes, when: card wind, do: [moves +2]}
  sun: {name: The sun dries the mud, when: card sun, do: [set mud ground]}
endings:
  gold: {name: Gold medal, picture: medal, if: [hearts = 4], say: Not a scratch! The gnomes hang a gold medal round the snake's neck.}
  silver: {name: Silver medal, picture: medal, say: Home at last! The snake gets a silver medal and a plaster.}
variants:
  expert:
    name: A hungry wolf
    rules:
      prowl: {when: turn ends}
