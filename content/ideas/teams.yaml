game: serpent
picture: picture-crown
title: Two against two
sentence: Four play in two teams, and partners leap off each other’s backs.
inventing:
  tale: "Nobody runs alone: each has a partner, and a partner's back is good to leap from."
  titles: ["Leapfrog for Four"]
  asked_only: true
---
players: 4
teams: [[1, 3], [2, 4]]
