format: 2
game: salamamba
title: The wood
players: 2
face_up: true
sections:
  wood:
    name: The wood
    map: |
      ..m...
      ......
      ......
      ..T...
    spaces: [B2, D2, F4]
layout: {wood: {at: A1}}
bags: {wood: {gnome: 2, key: 1}}
counters: {hearts: {start: 2, max: 3}}
terrains: {mud: {sign: m, like: ground}}
figures: {wolf: {at: wood.F1}}
faces: {storm: {}}
decks: {weather: {rain: 1, sun: 2}}
choices: {fairy: [wish, rest]}
pieces: {S: 6, L: 3}
dice: {magic: [hat1, storm], snake: [1, 2]}
track: {last: 9, stars: [0]}
start: wood.A2 E
goal: [have 2 gnome]
rules:
  welcome: {when: start, do: [hearts +1], say: Once upon a time.}
  clouds: {when: roll storm, do: [draw weather], say: It thunders!}
  flood: {when: card rain, do: [set mud water]}
  fairy: {when: collect gnome, if: [turn = 1], do: [choose fairy]}
  prowl: {when: turn ends, if: [hearts <= 3], do: [move wolf 1 toward head]}
  tired: {when: turn ends, if: [hearts = 1], do: [witch +1]}
  proud: {forbid: shrink, if: [held gnome >= 1], text: She never shrinks with a gnome on her back.}
endings:
  gold: {if: [hearts = 3], name: Golden sunset, picture: medal, say: And all went home.}
