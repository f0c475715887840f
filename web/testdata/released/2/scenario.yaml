format: 1
game: salamamba
title: The yard
sections:
  yard:
    name: The yard
    map: |
      ........
      ..T.T...
      ........
      .o.o....
      ........
    spaces: [B3, D3, H1, H5, F5, H3, A1]
layout: {yard: {at: A1}}
bags: {yard: {gnome: 2, animal2: 1, portal-blue: 1, acorn: 2}}
tokens:
  acorn: {name: Acorn}
  boots: {name: Fast boots, use: [moves +2]}
portals: {blue: {entrance: yard.H2 W}}
pieces: {S: 3, L: 3, SS: 2, SL: 2, SSS: 1}
dust: {SS: 1}
tunnels: [1]
dice: {magic: [hat1, hat2, eye, arc], snake: [1, 2, 3]}
track: {last: 9, stars: [0, 3, 6], mushrooms: {2: yard}}
start: yard.A3 E
goal: [have 2 gnome]
rules:
  spotted: {when: witch finds gnome, do: [witch +1]}
variants:
  rich:
    rules:
      kit:
        when: turn 1
        do: [give book, give orb, give broom, give glasses, give balloon, give jug, give shovel, give boots]
# A comment
text: |
  Find {{count gnome}} gnomes. ![A dot](dot)
images: {dot: "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"}
