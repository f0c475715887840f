game: serpent
picture: picture-hourglass
title: A quick game
sentence: "No hunt: whoever first makes an animal divine has won."
---
win: divine 1
