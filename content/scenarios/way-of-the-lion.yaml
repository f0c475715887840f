format: 2
game: serpent
title: The Way of the Lion
author: Coil
squares: 30
players: 2
animals: 2
special: [1, 2, 6]
throw_again: [6]
finish: any
way_home: true
lion: 1
win: home 2
marks: {8: safe, 15: [safe, again], 22: safe, 27: miss}
seats:
  2: {special: [1, 2, 5, 6]}
variants:
  pairs: {name: Two against two, players: 4, teams: [[1, 3], [2, 4]], win: home 3}
