title: Ein neues Kapitel
sections:
  glade: {name: Die Lichtung, gender: die}
