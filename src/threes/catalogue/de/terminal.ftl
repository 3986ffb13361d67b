terminal-which-game = Welches Threes spielst du?
terminal-play-against = Gegen { $face } { $name }
terminal-keep-score = Mitzählen
    .about = Ihr würfelt selbst, hier wird gerechnet.
    .again = { $game }: { $players }
terminal-set-up = Spiel einrichten
    .about = Wähl, wer mitspielt, und die Hausregeln.
terminal-go-on-with = { $game } fortsetzen
terminal-resume = Spiel fortsetzen
    .help = Das neueste steht oben.
terminal-nothing-to-resume = Es gibt kein offenes Spiel zum Fortsetzen.
terminal-not-listed = Nicht in der Liste: { $fault }
terminal-saved-game =
    { $game } · { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }{ $real ->
        [yes] { " " }· echte Würfel
       *[no] { "" }
    }
terminal-how-to-play = So geht { $game }
terminal-welcome = Starte gleich, oder ändere etwas per Klick oder Tab.
terminal-dice = Würfel
    .program = vom Programm
    .real = echte: wir würfeln
terminal-order = Folge
    .listed = nach Liste
    .rolled = auswürfeln
terminal-highest-first = Der höchste Wurf beginnt
terminal-rolls-for-order = { $place }. { $name } würfelt { $faces }
terminal-rolls-again = { $earlier }, dann { $face }
terminal-list-is-open = Wähl erst mit Enter aus der offenen Liste.
terminal-players = Am Tisch
terminal-name = Name
terminal-player-number = Gast { $number }
terminal-person = Mensch
terminal-bot = { $face } { $name } ({ $kind })
terminal-which-bot = Welcher Bot?
terminal-add-person = + Mensch
terminal-add-bot = + Bot
terminal-play-earlier = Früher dran
terminal-leave-table = Vom Tisch gehen
terminal-table-full = Der Tisch ist voll: Er hat { $seats } Plätze.
terminal-table-empty = Mindestens eine Person muss mitspielen.
terminal-head-start = Vorsprung
terminal-head-starts = Vorsprung…
terminal-make-fair = Fair machen
terminal-making-fair = Der fairste Vorsprung wird gesucht…
terminal-wins = Sieg { $chance }
terminal-about-chances = Die Chancen gelten für bestes Spiel in dieser Reihenfolge. ≈ heißt geschätzt.
terminal-house-rules = Hausregeln
terminal-no-house-rules = Dieses Spiel hat keine.
terminal-more-rules = Mehr Regeln…
terminal-scoring-table = Punktetabelle
    .open = Punktetabelle…
    .about = Ändere, was eine Zeile bringt.
    .help = ↑ ↓ wählt eine Zeile. Gib Punkte ein; Leertaste: aus oder an.
terminal-start-from = Vorlage
terminal-usual-rules = Wie üblich
terminal-last-rules = Wie zuletzt
terminal-off = aus
terminal-on = an
terminal-other = Andere…
    .heading = Andere
terminal-other-value = { $setting }: { $allowed }.
terminal-thinking = { $name } überlegt…
terminal-tutor = Der Tutor
terminal-coach = Der Coach
terminal-cannot-move = { $name } kann nicht ziehen.
terminal-no-such-face = Ein Würfel zeigt { $least } bis { $most }, nicht { $face }.
terminal-took-back = Zurückgenommen: { $what }.
terminal-corrected = Korrigiert: { $turn }.
terminal-nothing-to-correct = Es gibt keinen fertigen Zug zum Korrigieren.
terminal-working-out-chances = Chancen werden berechnet…
terminal-waiting = Wartet: { $keys }
terminal-choose-first = Wähl erst mit ↑ ↓.
terminal-not-entered = Zu früh getippt, nicht eingetragen
terminal-go-back = Nein, zurück
terminal-save-it = Ja, speichern
terminal-hint =
    { $unit ->
        [turns] Tipp: erwartete Züge je Aktion
        [score] Tipp: erwartete Punkte je Aktion
       *[win] Tipp: Siegchance je Aktion
    }
terminal-best = beste
terminal-play-it = Spielen
terminal-go-on = Weiter: { $move }
terminal-tutor-says = Der Tutor sagt
terminal-take-advice = Dem Rat folgen: { $move }
terminal-hand-over = Jemand fehlt? Gib den Platz einem Bot und später wieder zurück.
terminal-who-plays-on = Wer spielt weiter?
terminal-options = Optionen
    .help = Leertaste oder Klick schaltet an und aus.
terminal-option-animation = Animation: Die Würfel rollen
terminal-option-bar = Chancenbalken: Wer liegt vorn?
terminal-option-tips = Hilfe: Jede Regel einmal erklären
terminal-option-tutor = Tutor: Warnt vor teuren Fehlern
terminal-options-unsaved = Das lässt sich nicht fürs nächste Mal merken: { $reason }.
terminal-reading-games = Neue Spiele werden gelesen: { $percent } %
terminal-grading-games = Neue Spiele von { $name } werden einmal durchgesehen: { $percent } %
terminal-sheet-number = { $sheet } ({ $number } von { $count })
terminal-sheet-game = Spiel
terminal-sheet-date = Datum
    .none = keins; etwa 2026-05-03
    .unclear = day-first oder month-first
terminal-sheet-players = Namen
    .example = Anna, Ben
terminal-sheet-cells = Zellen
terminal-sheet-cells-unknown = selbst erkennen
terminal-sheet-cells-turns = Punkte je Zug
terminal-sheet-cells-totals = laufende Summen
terminal-sheet-cells-games = ein Spiel je Zeile
terminal-sheet-rules = Laut Zettel
terminal-sheet-skip = Dieses auslassen
terminal-sheet-add =
    { $games ->
        [0] Noch nichts da
        [one] { $games } Spiel dazu
       *[other] { $games } Spiele dazu
    }
