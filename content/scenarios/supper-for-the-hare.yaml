format: 2
game: salamamba
title: Supper for the Hare
author: Coil
sections:
  garden:
    name: The vegetable garden
    back: flower
    theme: meadow
    map: |
      ........
      ........
      ..T.....
      .....~..
      ........
      ........
    spaces: [C1, F2, B4, D5, G5, E3]
layout:
  garden: {at: A1}
bags:
  garden: {carrot: 4, apple: 1, cake: 1}
face_up: true
tokens:
  carrot: {name: Carrot, picture: carrot}
  apple: {name: Apple, picture: apple}
  cake: {name: Cake, picture: cake}
figures:
  hare: {name: The hare, picture: hare, at: garden.H1}
pieces: {S: 3, L: 3, SS: 2}
dice:
  snake: [1, 1, 2, 2, 3, 3]
track: {last: 15, stars: [0, 2, 3], pace: 1}
start: garden.A2 E
goal: [have 4 carrot, head in hare]
goal_text: Collect all four carrots, then bring the snake's head to the hare.
rules:
  forward:
    name: Always forward
    forbid: reverse
  sniff:
    name: The hare sniffs
    when: collect carrot
    do: [move hare 1 toward head]
    say: Sniff, sniff! The hare smells a carrot and hops closer.
  crunch:
    name: A crunchy apple
    when: collect apple
    do: [moves +1]
    say: Crunch! That gives the snake one more move.
  crumbs:
    name: Cake for the witch
    when: collect cake
    do: [witch -2]
    say: Mmm, cake! The witch runs back to fetch his fork.
variants:
  beginner:
    name: A long way for the witch
    track: {last: 25}
