game: serpent
picture: picture-guard
title: Blockades
sentence: Two of your animals side by side block the way for everybody else.
inventing:
  tale: "Two friends who stand shoulder to shoulder let nobody by."
  titles: ["No Way Through"]
  herd: 4
---
blockades: true
