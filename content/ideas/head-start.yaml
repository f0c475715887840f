game: serpent
picture: picture-rabbit
title: Quick paws
sentence: The youngest is player 1, whose animals go one square farther with each move.
---
seats:
  1: {bonus: 1}
