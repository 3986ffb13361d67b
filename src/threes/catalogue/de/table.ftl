table-not-a-bots-turn = Es ist kein Bot dran.
table-game-over = Das Spiel ist aus.
table-empty-entry = Gib die gewürfelten Augen, eine Aktion oder die Punkte des Zugs ein.
table-real-dice = Das sind echte Würfel: Gib ein, was du gewürfelt hast.
table-moved-on = Das Spiel ist inzwischen weiter, darum gilt das nicht.
table-no-seat = An diesem Tisch gibt es keinen Platz { $number }.
table-unlikely = { $points } in einem Zug ist sehr unwahrscheinlich.
table-no-undo = Würfelt das Programm, gibt es kein Zurück: Gewürfelt ist gewürfelt.
table-nothing-to-undo = Es gibt nichts zurückzunehmen.
table-no-corrections = Korrigieren geht nur mit echten Würfeln. Sonst gilt: Gewürfelt ist gewürfelt.
table-no-turn = Es gibt keinen Zug { $number } zum Korrigieren.
table-bots-turn = Für einen Bot würfelt das Programm, darum lassen sich seine Züge nicht korrigieren.
table-whole-turn =
    { $points ->
        [yes] Gib den ganzen Zug bis zum Ende an, oder nur seine Punkte.
       *[no] Gib den ganzen Zug bis zum Ende an, oder nur die Würfel am Schluss.
    }
table-cannot-swap = Diese Felder lassen sich nicht tauschen: Die Punkte des anderen Zugs sind in diesem Feld unmöglich.
table-proof-none = Dieses Protokoll hat keinen Würfelbeweis: Den gibt es nur für die Würfel eines Web-Tischs.
table-proof-no-secret = Dieses Protokoll hat noch kein Geheimnis: Lade es nach dem Spiel neu herunter.
table-proof-wrong-secret = Das Geheimnis passt nicht zum Siegel.
table-proof-unfinished = Das Protokoll hört vor dem Spielende auf, also fehlen Züge.
table-proof-bare-score = Zug { $number } ({ $name }) ist nur eine Punktzahl, ohne Würfel zum Prüfen.
table-proof-wrong-roll = Zug { $number } ({ $name }) hat den Wurf { $roll }; das Geheimnis ergibt { $promised }.
