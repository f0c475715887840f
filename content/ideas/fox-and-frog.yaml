game: serpent
picture: picture-frog
title: Fox and frog
sentence: "Each player has an animal with a power: the fox sends others home, and the frog needs no exact throw for the head."
inventing:
  tale: "The fox shoves, the frog leaps, and each thinks that the other is cheating."
  titles: ["Said the Fox to the Frog"]
  sets: [finish, hit]
---
seats:
  1: { {{noun "fox|foxes"}}, picture: fox, hit: home}
  2: { {{noun "frog|frogs"}}, picture: frog, finish: any}
