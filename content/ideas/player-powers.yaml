game: salamamba
picture: picture-crown
title: A power for each
sentence: Player 1 is quick and gets an extra move with the lowest roll. Player 2 is sly, and sends the witch back with it.
---
players: {{players 2}}
rules:
  @the-quick-one: {name: {{t "The quick one"}}, when: roll {{lowestScore}}, if: [player 1], do: [moves +1]}
  @the-sly-one: {name: {{t "The sly one"}}, when: roll {{lowestScore}}, if: [player 2], do: [witch -1]}
