format: 2
title: Salamamba und das Goldei
author: Coil
language: de
story: |
  Im Zauberwald wohnt eine Schlange namens Salamamba. Sie kann so lang werden wie ein Bach und so kurz wie ein Zweig. Sie hat acht gute Freunde, lauter Wichtel, und ein Goldei, das sie jeden Morgen blank reibt.

  Wo die Bäume aufhören, steht eine Burg, und darin haust der Hexer Fiesolix. Er verschläft den ganzen Tag. Doch jetzt geht die Sonne unter, und im Turm hat jemand eine Kerze angezündet.

  > **Drei Abende oder ein verregneter Sonntag.** Die Spielanleitung erzählt diese Kapitel als eine Geschichte und beginnt jedes ganz von vorn. Dass ihr etwas ins nächste mitnehmt, hat sich Coil ausgedacht.
carry: {items: true, lead: 3}
chapters:
  - key: forest
    scenario: hide-and-seek
    won:
      story: |
        Acht Wichtel, und keine Mütze fehlt! Singend reiten sie auf Salamambas Rücken nach Hause. Nur der Kleinste schaut sich um. Warum grinst Fiesolix so, und was glänzt da unter seinen Pilzen?
    lost:
      story: |
        Fiesolix kommt schnaufend mit seinem Netz zurück, stolpert über eine Wurzel und fängt sich selbst. Während er seinen Bart entwirrt, verstecken sich die Wichtel neu. Noch einmal, und zwar flink!
  - key: portals
    scenario: where-is-the-egg
    won:
      story: |
        Das letzte Portal summt, und der Wald ist fort. Salamamba liegt auf kaltem Stein vor einem großen Tor. Darunter ist ein Spalt, gerade so hoch wie eine Schlange, die die Luft anhält.
    lost:
      story: |
        Hoch auf dem Turm klatscht Fiesolix in die Hände, und den Portalen fallen die Augen zu. Doch bald geht er zum Abendbrot hinunter, und der älteste Wichtel kennt ein Lied, das sie wieder weckt.
  - key: castle
    scenario: four-keys
    won:
      story: |
        Der Riegel kracht zu, einen Augenblick zu spät. Fiesolix hat sich selbst eingesperrt und findet keinen einzigen seiner Schlüssel.

        Unter den Sternen tragen acht Wichtel das Goldei zurück ins Nest. Salamamba ringelt sich dreimal darum und schließt die Augen. Da macht es drinnen ganz leise *tick*.
    lost:
      story: |
        Das Tor ist verriegelt. Fiesolix trägt das Ei wieder hinauf, schließt alle Türen ab und geht zu Bett. Hinter dem Mehlsack wartet Salamamba, bis er schnarcht.
