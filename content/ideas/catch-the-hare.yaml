game: salamamba
picture: picture-hare
title: Catch the hare
sentence: A hare hops away from the snake each turn. She must catch it to win.
questions:
  - {name: steps, label: "How many cells does it hop?", usual: 1, low: 1, high: 3}
inventing:
  tale: "The hare thinks that this is a game of tag, and will not go to bed until he is caught."
  titles: ["Catch Me, Said the Hare", "Long Ears, Quick Feet"]
  shows: [got-the-hare]
---
figures:
  @hare: { {{noun "hare|hares"}}, picture: hare, at: {{quote (cell 0.3)}} }
counters:
  @catches: { {{noun "catch|catches"}}, picture: hare, max: 1}
goal+: [@catches >= 1]
track: {last: {{longer 6}} }
rules:
  @hop: {name: {{t "Hop, hop"}}, when: turn ends, do: [move @hare {{.steps}} away from head]}
  @got-the-hare: {name: {{t "Caught"}}, when: meet @hare, do: [@catches +1, remove @hare]}
