game: salamamba
picture: scene-water
title: The flood
sentence: Halfway along his track the witch opens the weir, and a meadow goes under water.
questions:
  - {name: size, label: "How many cells are flooded?", usual: 4, low: 2, high: 12}
inventing:
  tale: "Fiesolix has his hand on the weir, too, and he is not thinking of watering the flowers."
  titles: ["Wet Feet for Everybody", "Here Comes the Water"]
  shows: [weir]
  load: {size: 0.4}
---
areas: {@lowland: {{area .size 0.5}} }
names:
  areas:
    @lowland: { {{noun "water meadow|water meadows"}} }
rules:
  @weir:
    name: {{t "The weir"}}
    when: witch reaches {{space 0.5}}
    do: [set @lowland water]
    say: {{t "Fiesolix has opened the weir. Here comes the water!"}}
