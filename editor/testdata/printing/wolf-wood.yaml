format: 2
game: salamamba
title: The wolf's wood
players: 3
sections:
  wood:
    map: |
      ..h...
      ..m.T.
      .mm.~x
      ......
    spaces: [D1, D2, C4, E4]
layout: {wood: {at: A1}}
bags: {wood: {gnome: 2, apple: 2}}
tokens: {apple: {}, potion: {use: [sleep = 2]}}
counters: {hearts: {start: 3, max: 3}, sleep: {ticks: true}}
terrains: {mud: {sign: m, like: ground}, hedge: {sign: h, like: obstacle}, thorns: {sign: x, like: wall}}
areas: {home: ["wood.A1:B2"], plate: [wood.F1]}
figures: {wolf: {at: wood.F4}, hare: {at: wood.A4}, guard: {at: wood.E1, blocks: true}}
faces: {storm: {}}
decks: {weather: {rain: 1, sun: 2}}
choices: {fairy: [wish, rest]}
pieces: {S: 2, L: 2}
dice: {magic: [hat1, hat1, hat2, storm, eye, arc], snake: [1, 2]}
track: {last: 12, stars: [0]}
start: wood.A1 E
goal: [found gnome >= 2]
rules:
  one-arm: {forbid: collect gnome, if: [held gnome >= 1], text: She carries one gnome at a time.}
  rescue: {when: enter home, do: [take gnome]}
  prowl: {when: turn ends, do: [move wolf 2 toward head, move hare 1 away from head]}
  bitten: {when: meet wolf, do: [hearts -1, move wolf to wood.F4], say: Ouch!}
  faint: {when: hearts = 0, do: [lose]}
  clouds: {when: roll storm, do: [draw weather]}
  flood: {when: card rain, do: [set mud water]}
  longer: {when: collect apple, do: [piece SS +1]}
  visit: {when: enter plate, once: true, do: [choose fairy]}
  wish: {when: chosen wish, do: [give potion]}
  rest: {when: chosen rest, do: [hearts +1]}
endings: {gold: {if: [hearts = 3]}, silver: {say: Well done.}}
variants:
  little:
    face_up: true
    dice: {magic: null}
    track: {pace: 2}
    counters: {hearts: {start: 2}}
    rules: {clouds: null}
