format: 2
title: Salamamba and the Golden Egg
author: Coil
story: |
  In the enchanted forest lives a snake called Salamamba. She can grow as long as a brook and shrink as short as a twig. She has eight good friends, all of them gnomes, and one golden egg, which she polishes every morning.

  Where the trees end stands a castle, and in it lives Fiesolix the witch. He sleeps all day. But now the sun is going down, and somebody has lit a candle in the tower.

  > **Three evenings, or one rainy Sunday.** The rulebook tells these chapters as one story, and begins each afresh. Carrying things from one to the next is Coil's own idea.
carry: {items: true, lead: 3}
chapters:
  - key: forest
    scenario: hide-and-seek
    won:
      story: |
        Eight gnomes, and not a hat missing! They ride home on Salamamba's back, singing. Only the smallest looks over his shoulder. Why is Fiesolix smiling, and what is that gleam under his mushrooms?
    lost:
      story: |
        Fiesolix comes puffing back with his net, trips over a root and catches himself in it. While he untangles his beard, the gnomes hide again. Once more, and quickly!
  - key: portals
    scenario: where-is-the-egg
    won:
      story: |
        The last portal hums, and the forest is gone. Salamamba lies on cold stone before a great gate. There is a gap beneath it, just as high as a snake who holds her breath.
    lost:
      story: |
        High on his tower Fiesolix claps his hands, and the portals close their eyes. But he soon goes down for his supper, and the oldest gnome knows a song that wakes them again.
  - key: castle
    scenario: four-keys
    won:
      story: |
        The bolt slams home, a moment too late. Fiesolix has locked himself in, and he cannot find a single one of his keys.

        Under the stars, eight gnomes carry the golden egg back to its nest. Salamamba curls around it three times and closes her eyes. Then, very softly, something inside goes *tap*.
    lost:
      story: |
        The gate is bolted. Fiesolix carries the egg back upstairs, locks every door and goes to bed. Behind the flour sack, Salamamba waits until he snores.
