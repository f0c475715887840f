game: salamamba
picture: picture-wolf
title: The wolf
sentence: A wolf stalks the snake. When he reaches her, she takes fright and shrinks.
questions:
  - {name: steps, label: "How many cells does he walk each turn?", usual: 2, low: 1, high: 4}
inventing:
  tale: "And who is that, padding along behind her? The wolf has woken up, and he is in a snappy mood."
  titles: ["The Wolf Is Awake", "Paws in the Dark"]
  shows: [growl]
  bolder: {steps: 1}
---
{{- $den := cell 0.9}}
figures:
  @wolf: { {{noun "wolf|wolves"}}, picture: wolf, at: {{quote $den}} }
rules:
  @stalk: {name: {{t "On her trail"}}, when: turn ends, do: [move @wolf {{.steps}} toward head]}
  @growl:
    name: {{t "The wolf snaps"}}
    when: meet @wolf
    do: [shrink, stop, {{quote (print "move @wolf to " $den)}}]
    say: {{t "Grrr! The wolf snaps, and slinks back to his den."}}
