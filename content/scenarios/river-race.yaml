format: 1
game: serpent
title: The River Race
author: Coil
squares: 48
animals: 2
throw_again: [1]
marks: {5: again, 8: safe, 11: to 19, 17: again, 22: to 14, 24: safe, 27: to 35, 32: again, 40: safe, 44: to 33}
variants:
  regatta: {players: 4}
