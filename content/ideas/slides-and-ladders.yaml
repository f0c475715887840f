game: serpent
picture: mark-to
title: Slides and ladders
sentence: Two ladders lead up the coils, and two slides lead back down.
inventing:
  tale: "Somebody has left ladders leaning against the coils, and somebody else has been at the soap."
  titles: ["Up the Ladder, Down the Soap"]
---
marks:
  {{square 0.1}}: to {{square 0.3}}
  {{square 0.45}}: to {{square 0.25}}
  {{square 0.55}}: to {{square 0.75}}
  {{square 0.9}}: to {{square 0.65}}
