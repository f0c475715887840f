game: salamamba
picture: picture-crown
title: A power for each
sentence: Player 1 is quick and gets an extra move with the lowest roll. Player 2 is sly, and sends the witch back with it.
inventing:
  tale: "Two friends come along: one is quick, and the other is sly."
  titles: ["Quick and Sly", "Two Friends and a Snake"]
  shows: [the-quick-one, the-sly-one]
  boxed: true
---
players: {{players 2}}
rules:
  @the-quick-one: {name: {{t "The quick one"}}, when: roll {{lowestScore}}, if: [player 1], do: [moves +1]}
  @the-sly-one: {name: {{t "The sly one"}}, when: roll {{lowestScore}}, if: [player 2], do: [witch -1]}
