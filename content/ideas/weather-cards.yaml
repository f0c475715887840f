game: salamamba
picture: picture-card
title: Weather cards
sentence: "A card is drawn every so often: sun hurries the snake, rain slows her, and snow sends the witch back."
questions:
  - {name: turns, label: "After how many turns comes each card?", usual: 1, low: 1, high: 5}
inventing:
  tale: "The weather cannot make up its mind: sun, rain, wind and snow, all before tea."
  titles: ["Four Seasons Before Tea", "Rain or Shine"]
  shows: [warm, wet, cold, blown]
---
decks:
  @weather: {@sun: 2, @rain: 2, @snow: 1, @wind: 1}
names:
  decks:
    @weather: { {{noun "weather"}}, picture: cloud}
  cards:
    @sun: { {{noun "sun"}}, picture: sun}
    @rain: { {{noun "rain"}}, picture: rain}
    @snow: { {{noun "snow"}}, picture: snow}
    @wind: { {{noun "wind"}}, picture: wind}
rules:
  @forecast: {name: {{t "What is the weather like?"}}, when: every {{.turns}} turns, do: [draw @weather]}
  @warm: {name: {{t "Nice and warm"}}, when: card @sun, do: [moves +1]}
  @wet: {name: {{t "Soaking wet"}}, when: card @rain, do: [moves -1]}
  @cold: {name: {{t "Cold feet"}}, when: card @snow, do: [witch -1]}
  @blown: {name: {{t "The wind at his back"}}, when: card @wind, do: [witch +1]}
