title: Wo ist das Ei?
sections:
  grove: {name: Der Eichenhain, gender: der}
  meadow: {name: Die Heckenwiese, gender: die}
  marsh: {name: Der Froschsumpf, gender: der}
  crag: {name: Der Burgfelsen, gender: der}
variants:
  beginner: {name: Für Anfänger}
  expert:
    name: Für Profis
    rules:
      sensed: {name: Gewittert}
