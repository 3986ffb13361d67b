pagelobby-change = Ändern
    .spoken = Spiel oder Regeln ändern
pagelobby-your-name = Dein Name
pagelobby-sit = Hinsetzen
pagelobby-next-player = Wer noch?
pagelobby-add = Dazu
pagelobby-share = Noch jemand
    .spoken = Jemanden dazunehmen, auf diesem Gerät
pagelobby-regulars = Schon mal dabei
pagelobby-seat = { $name } dazunehmen
pagelobby-same-players = Dieselben wie letztes Mal
pagelobby-add-bot = Bot dazu
pagelobby-roll-for-order = Auswürfeln
pagelobby-goes-first = { $name } beginnt!
pagelobby-move-up = { $name } nach oben
pagelobby-remove = { $name } entfernen
pagelobby-start = Spiel starten
pagelobby-start-anyway = Doch starten
pagelobby-not-here = Noch nicht da: { $names }.
pagelobby-sit-or-watch = Setz dich dazu oder schau zu.
pagelobby-waiting-for = Warten, bis { $name } startet…
pagelobby-waiting-for-host = Warten, bis die Spielleitung startet…
pagelobby-nobody = Noch sitzt niemand
pagelobby-only-bots = Es würden nur Bots spielen, und du schaust zu.
pagelobby-sit-first = Erst hinsetzen
pagelobby-watch = Zuschauen
pagelobby-invite = Lade die anderen ein
pagelobby-qr = QR-Code für diesen Tisch
pagelobby-scan = Scanne das oder geh auf { $link }
pagelobby-code = Tischcode
pagelobby-copy = Link kopieren
pagelobby-copied = Kopiert
pagelobby-only-here = Nur dieser Computer kann mitmachen. Für Handys starte neu mit { $command }
pagelobby-head-starts = Vorsprung und Chancen
pagelobby-about-head-starts = Punkte zum Start, und die Chance, wenn alle bestmöglich spielen.
pagelobby-estimate = ≈ heißt geschätzt.
pagelobby-has-head-start = Vorsprung { $points }
pagelobby-head-start-for = Vorsprung für { $name }
pagelobby-chance-for = Chance für { $name }
pagelobby-bad-head-start =
    { $step ->
        [1] Der Vorsprung für { $name } muss eine ganze Zahl von { $least } bis { $most } sein.
       *[other] Der Vorsprung für { $name } muss ein Vielfaches von { $step } sein, von { $least } bis { $most }.
    }
pagelobby-weighing = Fairer Vorsprung wird berechnet…
pagelobby-even-out = Fair ausgleichen
pagelobby-points-for = { $points } für { $name }
pagelobby-fairest =
    { $approximate ->
        [yes] Ungefähr fair: { $starts }.
       *[no] Am fairsten: { $starts }.
    }
pagelobby-fairest-none =
    { $approximate ->
        [yes] Ungefähr fair: kein Vorsprung.
       *[no] Am fairsten: kein Vorsprung.
    }
