game: salamamba
picture: picture-medal
title: Gold, silver and bronze
sentence: Three coins are hidden. The more you have found when you win, the finer your medal.
inventing:
  tale: "Whoever picks up the lost coins on the way will have a medal hung round her neck, if anyone can find where her neck ends."
  titles: ["Going for Gold", "A Medal for Salamamba"]
  shows: [coin]
---
{{- hide "@coin" 3}}
tokens:
  @coin: { {{noun "coin|coins"}}, picture: coin}
endings:
  @gold: { {{noun "gold medal|gold medals"}}, picture: medal, if: [found @coin >= 3]}
  @silver: { {{noun "silver medal|silver medals"}}, picture: medal, if: [found @coin >= 2]}
  @bronze: { {{noun "bronze medal|bronze medals"}}, picture: medal}
