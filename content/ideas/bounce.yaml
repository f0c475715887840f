game: serpent
picture: picture-frog
title: Bouncing back
sentence: Whoever throws too much for the head counts the rest backward.
---
finish: bounce
