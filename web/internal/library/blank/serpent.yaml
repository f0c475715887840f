format: 1
game: serpent
title: A new spiral
