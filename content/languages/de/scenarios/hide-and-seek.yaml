title: Versteckspiel im Wald
sections:
  grove: {name: Der Eichenhain, gender: der}
  meadow: {name: Die Heckenwiese, gender: die}
  marsh: {name: Der Froschsumpf, gender: der}
  crag: {name: Der Burgfelsen, gender: der}
rules:
  spotted: {name: Entdeckt}
variants:
  beginner: {name: Für Anfänger}
  expert: {name: Für Profis}
