players-add = Jemand steigt ein
    .help = Wer neu ist, sitzt zuletzt. Tab geht zum nächsten Feld.
    .played-by = Es spielt
    .points = Beginnt mit
    .usual = Punkte oder Chips wie üblich
players-take-out = Jemand steigt aus
    .who = Wer steigt aus? Die Züge bleiben auf dem Block.
players-rename = Namen ändern
    .who = Wessen Name?
    .to = Wie soll { $name } heißen?
players-end = Spiel beenden
    .ask = Das Spiel jetzt beenden?
    .no = Nein, weiter
    .yes = Ja, beenden
players-would-win =
    { $count ->
        [one] { $names } würde gewinnen.
       *[other] { $names } würden sich den Sieg teilen.
    }
players-would-stop = { $names } würde hier aufhören.
