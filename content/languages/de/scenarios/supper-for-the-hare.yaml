title: Abendbrot fürs Häschen
sections:
  garden: {name: Der Gemüsegarten, gender: der}
tokens:
  carrot: {name: Möhre, plural: Möhren, gender: die}
  apple: {name: Apfel, plural: Äpfel, gender: der}
  cake: {name: Kuchen, plural: Kuchen, gender: der}
figures:
  hare: {name: Das Häschen, plural: Häschen, gender: das}
goal_text: Sammelt alle vier Möhren ein und bringt dann den Kopf der Schlange zum Häschen.
rules:
  forward: {name: Immer vorwärts}
  sniff: {name: Das Häschen schnuppert, say: "Schnupper, schnupper! Das Häschen riecht eine Möhre und hoppelt näher."}
  crunch: {name: Ein knackiger Apfel, say: Knack! Jetzt schafft die Schlange eine Bewegung mehr.}
  crumbs: {name: Kuchen für den Hexer, say: "Mmh, Kuchen! Der Hexer läuft zurück und holt seine Gabel."}
variants:
  beginner: {name: Ein langer Weg für den Hexer}
