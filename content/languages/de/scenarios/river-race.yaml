title: Das Flussrennen
variants:
  regatta: {name: Regatta}
