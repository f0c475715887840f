game: serpent
picture: picture-house
title: Sent home
sentence: An animal that is landed on does not swap, but must start again.
inventing:
  tale: "There is much pushing, and whoever is pushed slides all the way back down."
  titles: ["Back to the Tail"]
  sets: [hit]
  herd: 2
---
hit: home
