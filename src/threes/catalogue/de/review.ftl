review-title = Glück oder Können?
review-going-over = Das Spiel wird durchgesehen…
review-solving = Erst werden die Regeln berechnet: { $share }
review-too-soon = Den Rückblick gibt es nach dem Spiel.
review-no-game = Es gibt kein gespeichertes Spiel für einen Rückblick: Spiel eins oder nenne ein Protokoll.
review-latest = Das neueste Spiel ist { $file }.
review-reviewing = Rückblick
review-rating =
    { $play ->
        [perfect] Perfekt
        [strong] Stark
       *[fair] Mittelgut
        [weak] Schwach
    }
review-fortune =
    { $dice ->
        [very-unlucky] viel Pech
        [unlucky] Pech
       *[ordinary] normales Glück
        [lucky] Glück
        [very-lucky] viel Glück
    }
review-play = { review-rating } gespielt.
review-play-and-dice = { review-rating } gespielt, die Würfel brachten { review-fortune }.
review-dice-were = Die Würfel brachten { review-fortune }.
review-joined = { $name } ist später eingestiegen, und dort beginnen die Zahlen.
review-left = { $name } ist ausgestiegen, hat also weder gewonnen noch verloren. Dort enden die Zahlen.
review-unrated =
    { $why ->
        [no-choices] Keine Wertung: Es wurden keine Entscheidungen notiert.
       *[few] Keine Wertung: Es gab zu wenige Entscheidungen.
        [easy] Keine Wertung: Es gab keine schwere Entscheidung.
        [idle] Keine Wertung: Keine Entscheidung hat viel ausgemacht.
        [helped] Keine Wertung: Zu wenige Entscheidungen fielen ohne Hilfe.
    }
review-lesson-earned = Ein verdienter Sieg.
review-lesson-gifted = Die Fehler der anderen brachten diesen Sieg.
review-lesson-others-unlucky = Das Pech der anderen brachte diesen Sieg.
review-lesson-lucky = Das Glück brachte diesen Sieg.
review-lesson-blameless = An dieser Niederlage war keine Entscheidung schuld.
review-lesson-choose-better = Bessere Entscheidungen hätten die Chance erhöht.
review-lesson-mostly-luck = Fehler hatten mit dieser Niederlage wenig zu tun.
review-banked-never = { $name } hat nie gesichert, und nur gesicherte Punkte zählen.
review-banked-not-by-choice = { $name } hat nie freiwillig gesichert.
review-habit-stopped =
    { $count ->
        [one] Dazu zählt { $count } Aktion, die der Tutor gestoppt hat.
       *[other] Dazu zählen { $count } Aktionen, die der Tutor gestoppt hat.
    }
review-choices =
    { $count ->
        [one] { $count } Entscheidung
       *[other] { $count } Entscheidungen
    }
review-best-moves =
    { $nearly ->
        [0] Die beste Wahl bei { $best } von { review-choices }.
       *[other] Die beste Wahl bei { $best } von { review-choices }, und fast bei { $nearly } weiteren.
    }
review-helped =
    { $own ->
        [0] Der Coach half bei { review-choices }.
       *[other] Der Coach half bei { $count } weiteren.
    }
review-mistakes = Fehler ({ $count })
review-where = { $stage }, { $position }
review-mistake =
    { $grade ->
        [slip] { $where } (Schnitzer):
       *[mistake] { $where } (Fehler):
        [blunder] { $where } (grober Fehler):
    }
review-stopped = Der Tutor hat das gestoppt.
review-tallied =
    { $what ->
        [one-face]
            { $article ->
                [none] „{ $face }“
               *[other] Eine { $face }
            }
        [farkle] Ein Farkle
       *[other] Eine Niete
    }
review-tally =
    { review-tallied } kam bei { $among } { $count ->
        [0] nie
        [1] einmal
       *[other] { $count }-mal
    }, { $how ->
        [as-usual] wie üblich
       *[near-usual] üblich ist etwa { $usual }-mal
        [no-surprise] das ist keine Überraschung
        [rare]
            { $usual ->
                [0] das ist selten: Üblich ist keinmal
               *[other] das ist selten: Üblich ist etwa { $usual }-mal
            }
    }.
review-rolls =
    { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfen
    }
review-dice =
    { $count ->
        [one] { $count } Würfel
       *[other] { $count } Würfeln
    }
review-curves =
    { $exact ->
       *[yes] { $unit }, Zug für Zug
        [no] { $unit }, Zug für Zug (ungefähr)
    }
review-start = Start
review-figures = Zahlen
review-column-start = Start
review-column-luck = Glück
review-column-choices = Eigene Wahl
review-column-gifts = Wahl anderer
review-column-end = Ende
review-note-over-100 = Eine Summe kann über 100 % liegen: Eine verlorene Chance kann zurückkommen und wieder gehen.
review-note-estimates = Diese Zahlen sind Schätzungen (≈), keine exakte Lösung dieses Spiels.
review-note-ungraded =
    { $count ->
        [one] Nicht bewertet: { $count } Zug, nur als Ergebnis eingetragen.
       *[other] Nicht bewertet: { $count } Züge, nur als Ergebnis eingetragen.
    } Was so ein Zug ändert, zählt als Glück.
review-note-stand-in =
    { $count ->
        [one] Ein Bot ist für { $count } Zug eingesprungen.
       *[other] Ein Bot ist für { $count } Züge eingesprungen.
    } Seine Aktionen zählen als Wahl anderer.
review-note-comings = Was ein Einstieg oder Ausstieg an der Chance ändert, zählt als Wahl anderer.
review-note-ended-early = Das Spiel wurde abgebrochen: Das Ende ist der Stand beim Abbruch, und das Ergebnis zählt nicht als Glück.
review-note-unfinished = Das Spiel läuft noch: Das Ende ist der jetzige Stand.
review-chances-need-two = Chancen gibt es erst ab zwei Personen.
review-fair-too-slow = Den fairen Vorsprung zu berechnen, dauert für diesen Tisch zu lange. Am Computer hat `threes solve --fair` die Zeit dafür.
