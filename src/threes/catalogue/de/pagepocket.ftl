pagepocket-bar = Offline spielen
pagepocket-fetching-table = Das Spiel wird geladen…
pagepocket-fetching-coach = Bots und Tipps werden geladen…
pagepocket-fetching-rest = Der Rest fürs Offline-Spiel lädt…
pagepocket-stopped = Das Laden brach ab, darum fehlt noch ein Teil von Threes.
pagepocket-no-signal = Hast du Netz?
pagepocket-wrong-file = Die Datei { $file } der Website fehlt oder wurde gerade geändert.
pagepocket-go-on = Weiter laden
pagepocket-part-missing = Dafür fehlt noch ein Teil von Threes. Versuch es wieder, wenn du Netz hast.
pagepocket-starting = Wir holen die Würfel…
pagepocket-ready = Bereit, auch offline.
pagepocket-add-to-home = Leg Threes auf den Startbildschirm, sonst kann der Browser es löschen.
pagepocket-online-only = Dieser Browser kann Threes nicht speichern oder hat keinen Platz. Du brauchst also Netz.
pagepocket-new-version = Eine neue Version von Threes ist da.
pagepocket-update = Update
pagepocket-offline =
    { $ready ->
        [yes] ✓ Bereit, auch offline
       *[no] Nicht offline verfügbar
    }
pagepocket-storage =
    Deine Spiele liegen in diesem Browser, nur auf diesem Gerät. { $persisted ->
        [yes] Er hat zugesagt, sie zu behalten; löschst du aber seine Websitedaten, sind sie weg.
       *[no] Er kann sie und Threes löschen, wenn der Platz knapp wird; Safari tut das nach einer Woche ohne Besuch. Um das zu verhindern, leg Threes auf den Startbildschirm und öffne es einmal von dort, während du Netz hast.
    } Soll ein Spiel auf keinen Fall verloren gehen, exportiere es aus dem Verlauf.
pagepocket-licences = Lizenzen
pagepocket-insecure = Ein Browser speichert Threes nur von einer https://-Adresse.
    .title = Keine sichere Adresse
pagepocket-too-old = Threes braucht einen neueren. Aktualisiere den Browser, beim iPhone das iOS.
    .title = Dieser Browser ist zu alt
pagepocket-already-open = Threes ist in einem anderen Tab oder Fenster offen. Spielen geht nur in einem.
    .title = Schon offen
    .action = Hier spielen
pagepocket-opened-elsewhere = Threes wurde in einem anderen Tab oder Fenster geöffnet. Deine Spiele sind gespeichert.
    .title = Woanders offen
    .action = Hier neu starten
pagepocket-full = Es ist kein Platz mehr, darum wurde der letzte Schritt nicht gespeichert und zählt nicht. Alles davor ist sicher. Schaff Platz auf diesem Gerät und spiel dann weiter.
    .title = Speicher voll
    .action = Zum Anfang
pagepocket-unsaved = Der Speicher des Browsers hat versagt ({ $cause }), darum wurde der letzte Schritt nicht gespeichert und zählt nicht. Alles davor ist sicher. Versuch es noch mal.
    .title = Nicht gespeichert
    .action = Zum Anfang
pagepocket-crashed = Deine Spiele sind sicher. Passiert das wieder, braucht der Browser vielleicht ein Update. ({ $cause })
    .title = Threes ist abgestürzt
    .action = Zum Anfang
pagepocket-fault = In Threes selbst ging etwas schief. Deine Spiele sind sicher.
