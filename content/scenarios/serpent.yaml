format: 1
game: serpent
title: The Game of Serpent
author: Coil
squares: 88
players: 2
animals: 3
throw: {1: 1, 2: 1, 3: 2, 4: 1, 5: 1, 6: 2}
special: [1, 6]
variants:
  plain-sticks:
    throw: {1: 3, 2: 3, 3: 1, 4: null, 5: null, 6: 1}
  die:
    throw: {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}
