game: serpent
picture: picture-crown
title: Two against two
sentence: Four play in two teams, and partners leap off each other’s backs.
---
players: 4
teams: [[1, 3], [2, 4]]
