title: Die vier Schlüssel
sections:
  kitchen: {name: Die Küche, gender: die}
  parlour: {name: Die Kaminstube, gender: die}
  laboratory: {name: Das Labor, gender: das}
  library: {name: Die Bibliothek, gender: die}
rules:
  kitchen-door: {name: Die Küchentür}
  parlour-door: {name: Die Stubentür}
  laboratory-door: {name: Die Labortür}
  bookcase: {name: Der Bücherschrank}
  hurry: {name: Nichts wie raus}
variants:
  beginner: {name: Für Anfänger}
  expert: {name: Für Profis}
