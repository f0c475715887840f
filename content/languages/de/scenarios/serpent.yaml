title: Das Schlangenspiel
variants:
  plain-sticks: {name: Einfache Stäbchen}
  die: {name: Mit Würfel}
