game: salamamba
picture: picture-fairy
title: The fairy at the well
sentence: Once in the game a fairy tells a story and offers a choice of two gifts.
inventing:
  tale: "By an old well sits a fairy who has not had a visitor for a hundred years."
  titles: ["One Wish Only", "The Fairy Who Waited"]
  shows: [at-the-well]
  on_the_way: true
---
figures:
  @fairy: { {{noun "fairy|fairies"}}, picture: fairy, at: {{quote (cell 0.5)}} }
choices:
  @gifts: [@wish-orb, @wish-fog]
names:
  choices:
    @gifts: {name: {{t "The fairy's gifts"}} }
  options:
    @wish-orb: {name: {{t "A magic orb"}} }
    @wish-fog: {name: {{t "Fog for the witch"}} }
rules:
  @at-the-well:
    name: {{t "At the well"}}
    when: meet @fairy
    once: true
    do: [choose @gifts]
    say: {{t "A hundred years I have sat by this well, and nobody has come to see me. For that, you may have one wish."}}
  @orb-granted: {name: {{t "A magic orb"}}, when: chosen @wish-orb, do: [give orb]}
  @fog-granted: {name: {{t "Fog for the witch"}}, when: chosen @wish-fog, do: [witch -3]}
