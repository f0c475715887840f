title: Der Wolf im Wald
sections:
  village: {name: Die Dorfwiese, gender: die}
  wood: {name: Der Finsterwald, gender: der}
tokens:
  potion: {name: Schlaftrunk, plural: Schlaftrünke, gender: der}
  flute: {name: Flöte, plural: Flöten, gender: die}
counters:
  hearts: {name: Herz, plural: Herzen, gender: das}
  sleep: {name: Schlafrunde, plural: Schlafrunden, gender: die}
terrains:
  mud: {name: Matsch, gender: der}
figures:
  wolf: {name: Der Wolf, plural: Wölfe, gender: der}
  fairy: {name: Die Fee, plural: Feen, gender: die}
faces:
  cloud: {name: Wolke, plural: Wolken, gender: die}
names:
  areas:
    home: {name: Das Wichtelhaus, gender: das}
  decks:
    weather: {name: Wetter, gender: das}
  cards:
    rain: {name: Regen, gender: der}
    wind: {name: Rückenwind, gender: der}
    sun: {name: Sonnenschein, gender: der}
  choices:
    gift: {name: Das Feengeschenk, gender: das}
  options:
    heart: {name: Ein neues Herz}
    time: {name: Mehr Zeit}
rules:
  prowl: {name: Der Wolf schleicht}
  nip: {name: Der Wolf zwickt, say: Autsch! Der Wolf zwickt die Schlange und läuft davon in seine Höhle.}
  weary: {name: Kein Herz mehr}
  snoring: {name: Tiefer Schlaf}
  sticky: {name: Zäher Matsch}
  fairy: {name: Die Fee, say: "„Du bist mutig, kleine Schlange. Such dir ein Geschenk aus!“"}
  heart: {name: Ein geschenktes Herz}
  time: {name: Geschenkte Zeit}
  weather: {name: Das Wetter schlägt um}
  rain: {name: Der Hexer liebt Regen}
  wind: {name: Der Wind schiebt}
  sun: {name: Die Sonne trocknet den Matsch}
endings:
  gold: {name: Goldmedaille, gender: die, say: Kein einziger Kratzer! Die Wichtel hängen der Schlange eine Goldmedaille um.}
  silver: {name: Silbermedaille, gender: die, say: Endlich daheim! Die Schlange bekommt eine Silbermedaille und ein Pflaster.}
variants:
  expert: {name: Ein hungriger Wolf}
