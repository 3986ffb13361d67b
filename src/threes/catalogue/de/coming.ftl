coming-table-full = Der Tisch ist voll: Ein Spiel hat höchstens { $most } Plätze, auch verlassene zählen mit.
coming-has-left = Diese Person ist schon ausgestiegen.
coming-only-player = Wer allein spielt, kann nicht aussteigen: Beende stattdessen das Spiel.
coming-last-turns = Jetzt kann niemand mehr einsteigen: Die letzten Züge laufen.
coming-last-round = Jetzt kann niemand mehr einsteigen: Die letzte Runde läuft.
coming-first-round-only = Jetzt kann niemand mehr einsteigen: Bei einem Spiel mit Feldern geht das nur in der ersten Runde.
coming-no-points = Hände sind keine Punkte, also steigt man hier ohne Punkte ein.
coming-score = Der Punktestand beim Einstieg
coming-stack = Die Zahl der Chips beim Einstieg
coming-cannot-lead = Diese Person kann jetzt nicht beginnen: Das lässt sich nur ändern, solange in der Runde noch niemand gespielt hat.
coming-turn-after-leaving = { $name } ist ausgestiegen und hat keine Züge mehr.
coming-unreadable = Mit { $given } kann man nicht einsteigen. Schreib 'joins' oder 'joins with 20'.
coming-undo-join = Einstieg von { $name }
coming-undo-leave = Ausstieg von { $name }
coming-undo-lead = Rundenbeginn durch { $name }
coming-undo-gameover = Ende des Spiels
coming-undo-rename = Namenswechsel von { $was } zu { $now }
coming-joins = { $name } steigt ein.
coming-leaves = { $name } ist ausgestiegen.
coming-leads = { $name } beginnt.
coming-renamed = { $was } heißt jetzt { $now }.
coming-taken-back = Zurückgenommen: { $what }.
coming-game-over = Das Spiel ist vorzeitig beendet.
coming-wins-early =
    { $count ->
        [one] { $names } lag beim Abbruch vorn und gewinnt.
       *[other] { $names } lagen beim Abbruch gleichauf und teilen sich den Sieg.
    }
coming-stops-early = { $names } hört hier auf.
coming-wins-alone = { $name } gewinnt, denn alle anderen sind ausgestiegen.
