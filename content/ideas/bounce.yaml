game: serpent
picture: picture-frog
title: Bouncing back
sentence: Whoever throws too much for the head counts the rest backward.
inventing:
  tale: "The serpent's nose is as springy as a mattress: whoever comes too fast bounces off."
  titles: ["Boing!"]
  sets: [finish]
---
finish: bounce
