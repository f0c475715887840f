game: salamamba
picture: picture-witch
title: The witch on the board
sentence: Fiesolix walks toward the snake, and gains ground on his track whenever he touches her.
questions:
  - {name: steps, label: "How many cells does he walk each turn?", usual: 1, low: 1, high: 4}
  - {name: cost, label: "How many spaces does a touch give him?", usual: 2, low: 1, high: 6}
inventing:
  tale: "This time Fiesolix has put on his walking boots and is coming in person."
  titles: ["Fiesolix Goes for a Walk", "Look Who's Coming"]
  shows: [caught]
  bolder: {steps: 1}
---
{{- $home := cell 1.0}}
figures:
  @fiesolix: { {{noun "Fiesolix"}}, picture: witch, at: {{quote $home}} }
rules:
  @prowl: {name: {{t "He is coming"}}, when: turn ends, do: [move @fiesolix {{.steps}} toward head]}
  @caught:
    name: {{t "Caught"}}
    when: meet @fiesolix
    do: [witch +{{.cost}}, {{quote (print "move @fiesolix to " $home)}}]
    say: {{t "Got you! Fiesolix cackles and vanishes in a puff of smoke."}}
