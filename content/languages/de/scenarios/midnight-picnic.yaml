title: Picknick um Mitternacht
sections:
  orchard: {name: Die Obstwiese, gender: die}
  brook: {name: Das Bachtal, gender: das}
  garden: {name: Der Garten, gender: der}
tokens:
  apple: {name: Apfel, plural: Äpfel, gender: der}
  cheese: {name: Käsestück, plural: Käsestücke, gender: das}
  carrot: {name: Möhre, plural: Möhren, gender: die}
  boots: {name: Stiefel, plural: Stiefel, gender: der}
  honey: {name: Honigtopf, plural: Honigtöpfe, gender: der}
  flute: {name: Flöte, plural: Flöten, gender: die}
  lantern: {name: Laterne, plural: Laternen, gender: die}
  wand: {name: Zauberstab, plural: Zauberstäbe, gender: der}
  wasp: {name: Wespe, plural: Wespen, gender: die}
rules:
  snack: {name: Ein Happen zwischendurch}
  moonlight: {name: Mondschein}
variants:
  beginner: {name: Für Anfänger}
  expert:
    name: Für Profis
    rules:
      clock: {name: Die Turmuhr}
