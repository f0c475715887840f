game: serpent
picture: picture-lion
title: Home, and then the lion
sentence: "In the manner of Mehen: animals run to the head and back home, and then your lion goes hunting."
inventing:
  tale: "Whoever gets there must run all the way home again, and at home the lion is waking up."
  titles: ["Do Not Wake the Lion"]
  sets: [win, way_home]
  not_with: [quick-game]
---
way_home: true
lion: 1
win: null
