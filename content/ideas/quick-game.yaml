game: serpent
picture: picture-hourglass
title: A quick game
sentence: "No hunt: whoever first makes an animal divine has won."
inventing:
  tale: "Today there is no hunt. Whoever rises first has won."
  titles: ["First to the Top"]
  sets: [win]
---
win: divine 1
