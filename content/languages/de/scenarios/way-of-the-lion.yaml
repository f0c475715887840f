title: Der Weg des Löwen
variants:
  pairs: {name: Zwei gegen zwei}
