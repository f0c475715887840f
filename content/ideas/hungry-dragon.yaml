game: salamamba
picture: picture-dragon
title: The hungry dragon
sentence: A dragon guards a ring, and leaves only for a piece of cake.
inventing:
  tale: "A dragon is sitting on a ring and will not budge. His tummy rumbles whenever somebody says “cake”."
  titles: ["Cake for the Dragon", "The Dragon's Sweet Tooth"]
  shows: [lured]
  roomy: true
---
{{- $cave := chamber 0.8 false}}
figures:
  @dragon: { {{noun "dragon|dragons"}}, picture: dragon, at: {{quote $cave.Door}}, blocks: true}
tokens:
  @cake: { {{noun "cake|cakes"}}, picture: cake}
  @ring: { {{noun "ring|rings"}}, picture: ring}
placed:
  {{quote $cave.Inside}}: @ring
  {{quote (cell 0.4)}}: @cake
goal+: [have 1 @ring]
track: {last: {{longer 8}} }
rules:
  @lured:
    name: {{t "He smells cake"}}
    when: collect @cake
    do: [take @cake, remove @dragon]
    say: {{t "The dragon swoops down, snatches the cake and flies off to eat it in peace."}}
