pagecoach-hint = Tipp
pagecoach-hint-card = Der Tipp vom Coach
pagecoach-chances =
    { $unit ->
       *[win] Siegchance
        [turns] Erwartete Züge
        [score] Erwartete Punkte
    }
pagecoach-working = Chancen werden berechnet…
pagecoach-think-again = Überlegen
pagecoach-show-me = Zeig’s mir
pagecoach-anyway = Trotzdem
pagecoach-review = Glück oder Können?
pagecoach-reviewing = Der Coach geht das Spiel durch…
pagecoach-whose = Wessen Spiel?
pagecoach-see-it = Ansehen
pagecoach-retry =
    { $count ->
        [one] Neuer Versuch
       *[other] Neuer Versuch ({ $count } Stellen)
    }
pagecoach-step-through = Das Spiel durchgehen
pagecoach-tap-chart = Tipp auf die Kurve, um einen Zug zu sehen. Ein Punkt zeigt einen Fehler.
pagecoach-tap-card = Tipp auf ein Ergebnis, um den Zug zu sehen.
pagecoach-cell = { $turn }: { $text }. Zug ansehen.
pagecoach-the-rest = Alle im Vergleich, mit Zahlen
pagecoach-moves = Schritt für Schritt
pagecoach-previous = Zurück
pagecoach-next = Weiter
pagecoach-done = Fertig
pagecoach-try-of = Neuer Versuch: { $number } von { $count }
pagecoach-play-on = Ab hier spielen
pagecoach-correct = Zug korrigieren
pagecoach-practice = Übung: Das zählt nicht.
