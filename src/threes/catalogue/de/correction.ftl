correction-undo-roll = Wurf { $dice } von { $name }
correction-undo-keep = „{ $dice } behalten“ von { $name }
correction-undo-keep-none = „Nichts behalten“ von { $name }
correction-undo-bank = „{ $points } sichern“ von { $name }
correction-undo-score = Ergebnis { $points } von { $name }
correction-undo-box = { $points } im Feld { $box } von { $name }
correction-undo-bust = { $made } von { $name }
correction-undo-turn = Zug von { $name } ({ $made })
correction-undo-entry = Eingabe { $words } von { $name }
correction-undo-correction = Korrektur ({ $turn })
correction-undo-with-bots = { $what }, dazu die Bot-Züge seitdem
correction-undo-button = Rückgängig: { $what }
correction-title = { $turn } korrigieren?
correction-before = Vorher
correction-after = Nachher
correction-turn-of = Zug von { $name }
correction-in-box = { $points } im Feld { $box }
correction-unfinished = offen
correction-chips = Chips von { $name }
correction-total = Summe von { $name }
correction-winner = Sieg
correction-winners = { $names }
correction-no-winner = noch niemand
correction-row = { $what }: vorher { $was }, nachher { $now }.
correction-settled-pot = { $names } holt jetzt den Pott von Runde { $round }.
correction-settled-carry = { $names } sind in Runde { $round } jetzt gleichauf, also bleibt der Pott stehen.
correction-settled-rolloff = { $names } sind in Runde { $round } jetzt gleichauf und gehen ins Stechen.
correction-swapped = Bei { $name } werden { $one } und { $other } getauscht.
correction-rescored =
    { $count ->
        [one] { $first } geht jetzt anders aus.
       *[other] { $count } spätere Züge gehen jetzt anders aus, ab { $first }.
    }
correction-dropped-rolloff = Das Stechen von Runde { $round } zählt nicht mehr.
correction-dropped =
    { $count ->
        [one] { $first } zählt nicht mehr.
       *[other] { $count } spätere Züge zählen nicht mehr, ab { $first }.
    }
correction-lost = Damit wird zurückgenommen: { $what }.
correction-needs-turn = Dafür fehlt dem Spiel noch ein Zug, zum Beispiel ein Stechen.
correction-ask-tie = { $names } sind in Runde { $round } jetzt gleichauf. Was hatte { $name } im Stechen?
correction-ask-rolloff = Jetzt gibt es ein Stechen. Was hatte { $name } darin?
correction-ask-round = { $name } hat jetzt einen Zug in Runde { $round }. Was hatte { $name }?
correction-ask-turn = { $name } hat jetzt noch einen Zug. Was hatte { $name }?
correction-ask-rest = Der Zug von { $name } endet nicht mehr mit { $dice }. Wie ging der ganze Zug?
