game: serpent
picture: picture-guard
title: Blockades
sentence: Two of your animals side by side block the way for everybody else.
---
blockades: true
