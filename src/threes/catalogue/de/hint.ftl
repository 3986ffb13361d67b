hint-game-over = Das Spiel ist aus, also gibt es keinen Tipp mehr.
hint-move = Aktion
hint-unit =
    { $unit ->
       *[win] Siegchance
        [turns] Erwartete Züge
        [score] Erwartete Punkte
    }
hint-unit-note =
    { $unit ->
        [turns] Die Werte sind die mittlere Zahl der Züge im ganzen Spiel; weniger ist besser.
       *[score] Die Werte sind der mittlere Endstand.
    }
hint-others =
    { $count ->
        [one] { $count } weitere Aktion ist nicht besser.
       *[other] { $count } weitere Aktionen sind nicht besser.
    }
hint-approximate = Diese Werte sind Näherungen (≈).
hint-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
hint-danger =
    { $what ->
        [one-face]
            { $article ->
                [none] „{ $face }“
               *[other] eine { $face }
            }
        [farkle] ein Farkle
       *[other] eine Niete
    }
hint-roll =
    { $until ->
        [0] Würfle weiter
       *[other] Würfle weiter, bis du { hint-about }{ $until } im Zug hast
    }
hint-about =
    { $exact ->
       *[yes] { "" }
        [no] ≈
    }
hint-averages =
    { $card ->
        [yes] führt im Schnitt zur Summe { $mean }
       *[no] bringt im Schnitt { $mean }
    }
hint-keeping-only = nur { $faces } behalten
hint-keeping-too = auch { $faces } behalten
hint-keep-all =
    { $dice ->
        [one] Behalte ihn
       *[other] Behalte alle
    }
hint-keep-none =
    { $dice ->
        [one] Wirf ihn neu
       *[other] Wirf alle neu
    }
hint-fill = { $move }, für { hint-points }
hint-free-roll = Nimm deinen Freiwurf
hint-keep-and-roll =
    Behalte { $faces } und wirf { $rest ->
        [one] den letzten Würfel
       *[other] die anderen { WORD($rest) }
    }
hint-keep-leaving =
    { $rest ->
        [one] Behalte { $faces }, dann bleibt { $rest } Würfel
       *[other] Behalte { $faces }, dann bleiben { $rest } Würfel
    }
hint-why-bank-wins = Sichere: Damit gewinnst du!
hint-why-bar-high-enough = Sichere { hint-points }: Die Latte liegt hoch genug, mehr ist das Risiko nicht wert.
hint-why-safe-for-good = Sichere { hint-points }: Dann bist du für den Rest des Spiels geschützt.
hint-why-third-farkle = Sichere: Ein drittes Farkle in Folge kostet diesen Zug und dazu { hint-points } von deinem Stand.
hint-why-play-safe = Sichere { hint-points }: Bei diesem Spielstand gewinnt Vorsicht öfter.
hint-why-not-worth-risk = Sichere { hint-points }: Noch ein Wurf lohnt nicht, denn es droht { hint-danger }.
hint-why-too-much-to-risk = Sichere { hint-points }: Das ist zu viel, um es durch { hint-danger } zu verlieren.
hint-why-must-roll = Würfle: Noch gibt es nichts zu wählen.
hint-why-need-more = { hint-roll }: Sicherst du jetzt, verlierst du. Du brauchst noch { hint-points }.
hint-why-pass-tie = Würfle weiter: Das gewinnt öfter als ein Gleichstand.
hint-why-hot-dice = Würfle: Heiße Würfel musst du noch einmal werfen.
hint-why-no-risk = { hint-roll }: Dieser Wurf kann dich nichts kosten.
hint-why-raise-bar = { hint-roll }: Je höher die Latte, desto schwerer haben es die anderen.
hint-why-near-win = Würfle weiter: Zum Sieg brauchst du nur noch { hint-points }.
hint-why-near-target = { hint-roll }: Bis zum Ziel brauchst du nur noch { hint-points }.
hint-why-behind = { hint-roll }: Nach dem Sichern lägst du { hint-points } zurück, also wag es.
hint-why-be-bold = { hint-roll }: Bei diesem Spielstand gewinnt Mut öfter.
hint-why-worth-risk =
    { $about ->
        [yes] { hint-roll }: Das Risiko ist etwa { $times } von { $out-of }. Das lohnt sich, wenn es um { hint-points } geht.
       *[no] { hint-roll }: Das Risiko ist { $times } von { $out-of }. Das lohnt sich, wenn es um { hint-points } geht.
    }
hint-why-forced = { $move }: Es gibt keine andere Wahl.
hint-why-any-move = { $move }: Hier ist jede Wahl gleich gut.
hint-why-box-for-total = { $move }: Das bringt dir im Schnitt die beste Summe.
hint-why-box-to-win = { $move }: Bei diesem Spielstand gewinnt das am häufigsten.
hint-why-sure-win =
    { $exact ->
       *[yes] { $move }: Dann kann dich niemand schlagen.
        [no] { $move }: Dann ist dir der Sieg so gut wie sicher.
    }
hint-why-no-win =
    { $exact ->
       *[yes] { $move }: Ein Sieg ist nicht mehr drin, also spiel auf ein gutes Ergebnis.
        [no] { $move }: Ein Sieg ist kaum noch drin, also spiel auf ein gutes Ergebnis.
    }
hint-why-scores-most = { $move }: Das bringt die meisten Punkte.
hint-why-more-dice = { $move }: Mehr Würfel zum Werfen sind mehr wert als die übrigen Punkte.
hint-why-may-bank = { $move }: Dann darfst du sichern, mit allen müsstest du weiterwürfeln.
hint-why-fewer-points = { $move }: Hier gewinnen weniger Punkte öfter.
hint-why-free-roll = { $move }: Neue Würfel sind im Schnitt besser, obwohl du dann zwei behalten musst.
hint-why-best-chance = { $move }: So hast du die beste Siegchance.
hint-why-to-win =
    { $hands ->
        [yes] { $move }: Das ist deine beste Chance auf die Hand, die du zum Sieg brauchst.
       *[no] { $move }: Das ist deine beste Chance auf das Ergebnis, das du zum Sieg brauchst.
    }
hint-why-for-score =
    { $lowest ->
        [yes] { $move }: Das bringt im Schnitt die wenigsten Punkte.
       *[no] { $move }: Das bringt im Schnitt die meisten Punkte.
    }
hint-why-averages = { $move }: Das { hint-averages }; „{ $other }“ ergibt { $theirs }.
hint-why-beats = { $move }: Die Chance, die bisher beste Hand zu schlagen, ist { $mean }; „{ $other }“ ergibt { $theirs }.
hint-why-reaches = { $move }: Die Chance auf „{ $hand }“ oder besser ist { $mean }; „{ $other }“ ergibt { $theirs }.
hint-why-take-tie-rolloff = { $move }: Das gibt Gleichstand, und ein Stechen ist deine beste Chance.
hint-why-take-tie-carry = { $move }: Das gibt Gleichstand, der Pott bleibt stehen, und das ist deine beste Chance.
hint-why-take-tie-so-far = { $move }: Damit ziehst du mit der Spitze gleich, und das ist deine beste Chance.
hint-why-tie-rolloff = Mit „{ $doing }“ gäbe es Gleichstand und ein Stechen.
hint-why-tie-carry = Mit „{ $doing }“ gäbe es Gleichstand, und der Pott bliebe stehen.
hint-why-tie-so-far = Mit „{ $doing }“ ziehst du nur mit der Spitze gleich.
hint-why-starts-at = In dieser Lage lohnt Sichern ab { hint-about }{ $points }.
hint-why-starts-after-warning = Kann der nächste Wurf eine Niete sein, lohnt Sichern ab { hint-about }{ $points }.
hint-why-dice-risk =
    { $points ->
        [one] Mit { $points } Würfel
       *[other] Mit { $points } Würfeln
    } ist das Risiko { $about ->
        [yes] etwa { $times }
       *[no] { $times }
    } von { $out-of }.
hint-why-beside = Das { hint-averages }; „{ $other }“ ergibt { $theirs }.
hint-why-better-mean = Zwar hat „{ $doing }“ den besseren Schnitt, { $theirs } gegen { $mean }, gewinnt hier aber seltener.
hint-why-rule-keep-pace = Merkregel: Sichere bei 18, plus eins je 10 Punkte Rückstand oder minus eins je 10 Punkte Vorsprung.
hint-why-rule-roll-to-win = Merkregel: Sobald jemand von euch 75 hat, würfle bis zum Sieg.
hint-why-rule-threes-first = Merkregel: Behalte die 3er, sonst den niedrigsten Würfel.
hint-why-rule-small-rest = Merkregel: Behalte die 3er oder den niedrigsten Würfel, und auch den Rest, wenn es ein oder zwei Würfel unter 4 sind.
hint-why-rule-playing-last = Merkregel: Spielst du zuletzt, behalte alles, sobald das gewinnt, und nie, wenn es verliert.
hint-why-rule-take-most = Merkregel: Nimm die meisten Punkte; bringt ein Wurf mit fünf oder sechs Würfeln aber unter 300, behalte nur einen.
hint-why-rule-bank-by-dice = Merkregel: Sichere 300, wenn höchstens drei Würfel übrig sind, 1.000 bei vier und 3.000 bei mehr.
hint-why-except-close = Das ist eine knappe Ausnahme: „{ $other }“ ist fast genauso gut.
hint-why-except-far = Das ist eine Ausnahme: Du brauchst noch { hint-points }, da käme zu oft eine Niete.
hint-why-except-scores = Das ist eine Ausnahme: Bei diesem Spielstand gewinnt „{ $other }“ seltener.
hint-why-except-later = Das ist eine Ausnahme: Bei diesem Spielstand sicherst du später, als die Regel sagt.
hint-why-except-sooner = Das ist eine Ausnahme: Bei diesem Spielstand sicherst du früher, als die Regel sagt.
hint-why-except-keeps-few = Das ist eine Ausnahme: Hier ist es besser, die weiteren Würfel zu behalten, als sie neu zu werfen.
hint-why-except-keeps-many = Das ist eine Ausnahme: Hier lohnt es sich, mehr Würfel zum Werfen zu haben.
hint-why-except-wrong-dice = Das ist eine Ausnahme: Hier ist „{ $other }“ im Schnitt schlechter.
hint-why-except-banks-early = Das ist eine Ausnahme: Hier bringt noch ein Wurf mehr, als er riskiert.
hint-why-except-rolls-on = Das ist eine Ausnahme: Hier riskiert noch ein Wurf mehr, als er bringt.
