game: salamamba
picture: picture-owl
title: The wise owl
sentence: Whoever visits the owl may peek at a token. Then she flutters off a little way.
inventing:
  tale: "The owl has seen everything, and tells a little of it to whoever asks nicely."
  titles: ["Ask the Owl", "What the Owl Saw"]
  shows: [good-advice]
  on_the_way: true
---
figures:
  @owl: { {{noun "owl|owls"}}, picture: owl, at: {{quote (cell 0.3)}} }
rules:
  @good-advice: {name: {{t "Good advice"}}, when: meet @owl, do: [spell eye, move @owl 3 away from head]}
