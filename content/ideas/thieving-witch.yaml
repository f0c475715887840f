game: salamamba
picture: picture-acorn
title: The thieving witch
sentence: The witch searches for acorns and steals those that he finds. Three stolen lose the game.
questions:
  - {name: turns, label: "After how many turns does he search each time?", usual: 4, low: 2, high: 8}
inventing:
  tale: "Meanwhile Fiesolix is filling his pockets with the squirrels' acorns."
  titles: ["Stop, Thief!", "Long Fingers, Deep Pockets"]
  shows: [rummage, pinched]
  per_turn: {turns: 0.25}
  bolder: {turns: -1}
---
{{- $section := hideTogether "@acorn" 4}}
tokens:
  @acorn: { {{noun "acorn|acorns"}}, picture: acorn}
counters:
  @stolen: { {{noun "theft|thefts"}}, picture: acorn, max: 3}
rules:
  @rummage: {name: {{t "He rummages"}}, when: every {{.turns}} turns, do: [{{quote (print "witch picks " $section)}}]}
  @pinched: {name: {{t "Pinched"}}, when: witch finds @acorn, do: [remove it, @stolen +1]}
  @robbed: {name: {{t "Robbed bare"}}, when: @stolen >= 3, do: [lose]}
