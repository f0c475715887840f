game: salamamba
picture: picture-candle
title: Birthday candles
sentence: One candle is hidden for each year. Find them all for the cake.
questions:
  - {name: age, label: "How old is the child?", usual: 5, low: 1, high: 12}
inventing:
  tale: "And today of all days there is a birthday, and the candles for the cake are missing too."
  titles: ["No Cake Without Candles", "The Birthday Muddle"]
  shows: [all-alight]
  load: {age: 0.4}
  personal: [age]
---
{{- hide "@candle" .age}}
tokens:
  @candle: { {{noun "candle|candles"}}, picture: candle}
goal+: [have {{.age}} @candle]
track: {last: {{longer (times 2 .age)}} }
rules:
  @all-alight:
    name: {{t "All alight"}}
    when: found @candle >= {{.age}}
    do: [witch -1]
    say: {{t "All the candles are burning. Happy birthday!"}}
