game: serpent
picture: picture-house
title: Sent home
sentence: An animal that is landed on does not swap, but must start again.
---
hit: home
