# A way that forks, on boards of one row where the first move decides.
format: 2
title: The lantern walk
story: It is getting dark.
carry: {items: true, counters: [candles], lead: 4}
chapters:
  - key: lane
    scenario: the-lane
    story: "Find {{count gnome}} gnome."
    won: {next: hill, story: On to the hill.}
    endings:
      - {ending: bright, next: feast, story: What a light!}
    lost: {story: Once more.}
  - key: feast
    scenario: the-lane
    variant: long
    won: {next: end, story: Cake for all.}
    lost: {next: hill}
  - key: hill
    scenario: the-hill
    lost: {next: end, story: Good night.}
--- # scenario: the-lane
format: 2
game: salamamba
title: The lane
sections:
  lane: {map: "........"}
layout: {lane: {at: A1}}
bags: {}
placed: {lane.B1: book, lane.C1: gnome}
pieces: {S: 4, SS: 2}
dice: {magic: [hat1, hat2, hat9], snake: [1, 2]}
track: {last: 5, stars: [0, 2]}
start: lane.A1 E
goal: [have 1 gnome]
counters:
  candles: {name: Candle, plural: Candles, max: 9}
rules:
  light: {when: collect book, do: [candles +5]}
endings:
  bright: {name: Bright night, if: [witch = 1]}
variants:
  long: {track: {last: 8}}
--- # scenario: the-hill
format: 2
game: salamamba
title: The hill
sections:
  hill: {map: "........"}
layout: {hill: {at: A1}}
bags: {}
placed: {hill.D1: gnome}
pieces: {S: 4, SS: 2}
dice: {magic: [hat1, hat2, hat9], snake: [1, 2]}
track: {last: 9, stars: [0]}
start: hill.A1 E
goal: [have 1 gnome]
counters:
  candles: {name: Candle, plural: Candles, max: 3, ticks: true}
rules:
  dark: {when: candles = 0, do: [witch +1]}
