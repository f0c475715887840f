game: serpent
picture: picture-rabbit
title: Quick paws
sentence: The youngest is player 1, whose animals go one square farther with each move.
inventing:
  tale: "The smallest of the animals have been practising in secret."
  titles: ["Small but Speedy"]
  uneven: true
  asked_only: true
---
seats:
  1: {bonus: 1}
