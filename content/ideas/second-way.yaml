game: salamamba
picture: picture-feather
title: A second way to win
sentence: Find all the magic feathers, and the snake flies off to victory, whatever else is left to do.
questions:
  - {name: feathers, label: "How many feathers?", usual: 4, low: 2, high: 8}
inventing:
  tale: "They say that magic feathers lie about here, and that with all of them even a snake can fly."
  titles: ["The Snake Who Flew", "Light as a Feather"]
  shows: [take-wing]
  bolder: {feathers: -1}
  load: {feathers: 0.3}
  asked_only: true
---
{{- hide "@feather" .feathers}}
tokens:
  @feather: { {{noun "magic feather|magic feathers"}}, picture: feather}
rules:
  @take-wing:
    name: {{t "On the wing"}}
    when: found @feather >= {{.feathers}}
    do: [win]
    say: {{t "The feathers turn into wings, and Salamamba flies away over the witch's head."}}
