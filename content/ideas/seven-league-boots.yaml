game: salamamba
picture: picture-boots
title: Seven-league boots
sentence: A hidden item gives the snake extra moves for one turn.
questions:
  - {name: moves, label: "How many extra moves?", usual: 3, low: 1, high: 7}
inventing:
  tale: "A giant has lost a seven-league boot here. One is plenty for somebody without feet."
  titles: ["The Giant's Left Boot", "Snake in Boots"]
  shows: [boot]
---
{{- hide "@boot" 1}}
tokens:
  @boot: { {{noun "seven-league boot|seven-league boots"}}, picture: boots, star: true, use: [moves +{{.moves}}]}
