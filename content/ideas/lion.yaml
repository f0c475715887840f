game: serpent
picture: picture-lion
title: Home, and then the lion
sentence: "In the manner of Mehen: animals run to the head and back home, and then your lion goes hunting."
---
way_home: true
lion: 1
win: null
