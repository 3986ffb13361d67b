study-title =
    { $seats ->
        [one] { $game }, { $seats } Person: { study-method }
       *[other] { $game }, { $seats } Personen: { study-method }
    }
study-method =
    { $method ->
        [exact] exakt
       *[approximate] genähert
    }
study-fair-starts = Der fairste Vorsprung, nach Platz: { $starts }
study-seat-wins = Platz { $seat } gewinnt zu { $chance }
study-mean-turns = Bei bestem Spiel braucht man im Schnitt { $turns } Züge.
study-mean-score = Bei bestem Spiel kommt man im Schnitt auf { $score }.
study-mean-score-blind = Wer nur auf Punkte spielt, kommt im Schnitt auf { $score }.
study-unsettled = Nicht alle Werte sind stabil: Die größte Änderung war noch { $change }.
study-bank-title =
    { $method ->
        [exact] Ab dieser Zugsumme sichern
       *[approximate] Ungefähr ab dieser Zugsumme sichern
    }
study-bank-at = Sichern ab
study-you-have = Du hast { $score }
study-they-have = Gegen { $score }
study-to-win = Sieg
study-to-win-note =
    { $at_once ->
        [yes] „Sieg“: Würfle weiter, bis Sichern gewinnt.
       *[no] „Sieg“: Würfle weiter, bis du über dem Ziel bist.
    }
study-rolls-again = Weit über dieser Summe, kurz vor dem Ziel, kann Weiterwürfeln wieder besser sein.
study-your-score = Deine Punkte
study-their-score =
    { $rivals ->
        [one] Punkte deines Gegenübers
       *[other] Punkte der anderen, jeweils
    }
study-turn-total = Zugsumme
study-turns-to-go = Restliche Züge
study-map-first-bank = Sichern ab (leer: nie)
study-map-rolls-again = Wieder würfeln ab (leer: nie)
study-region-roll = Würfeln
study-region-depends = Je nach Würfeln
study-region-bank = Sichern
study-region-target = Am Ziel
study-free-roll =
    { $two ->
        [yes] ebenso, beim Freiwurf
       *[no] ebenso, Freiwurf verbraucht
    }
study-dice-left = Mittlere Punkte eines Zugs, nach übrigen Würfeln
    .kept = Schon behalten
    .note = Behalte, was zur besten Zahl führt, und rechne die behaltenen Würfel dazu.
study-dice = { $count } Würfel
study-only-faces = nur { $face }er
study-faces = { $face }er
study-playing-last = Zuletzt dran, in einer einzigen Runde zu zweit
    .mark = Zu schlagen
    .chance = Du gewinnst
    .note = Spiel auf das Ergebnis, das du brauchst, auch wenn das im Schnitt schlechter ist.
study-round-and-place =
    { $place ->
        [first] Runde { $number }, zuerst dran
        [last] Runde { $number }, zuletzt dran
       *[alone] Runde { $number }
    }
study-rivals-have =
    { $rivals ->
        [one] Dein Gegenüber hat { $score }.
       *[other] Die anderen haben je { $score }.
    }
study-score-against = Deine Punkte, gegen { $rivals }
study-never = nie
study-turn-scores = Punkte eines Zugs, auf besten Schnitt gespielt ({ $mean })
study-turn-ranks = Rang einer Hand, auf besten Schnitt gespielt ({ $mean })
study-chance = Chance
study-seat = Platz (gepunktet: gleicher Anteil)
study-win-chance = Siegchance
study-boxes = Was jedes freie Feld wert ist
    .box = Feld
    .points = Punkte
    .axis = Wert des Felds, wenn es zu Beginn frei ist (Punkte)
    .note = So viel würde der mittlere Endstand ohne das Feld verlieren; dazu zählt auch, dass es einen schlechten Wurf aufnehmen kann. Belege anfangs das Feld, das am wenigsten unter seinem Wert bleibt.
study-review = Das Spiel, Zug für Zug ({ study-method })
study-review-axis =
    { $unit ->
       *[win] Siegchance
        [turns] Züge im Schnitt
        [score] Mittlerer Endstand
    }
study-fair-and-head-start = --fair sucht den Vorsprung, also lass --head-start weg.
study-record-and-flag = Ein Protokoll gibt die ganze Lage vor: Lass --{ $flag } weg.
study-record-of-another = Dieses Protokoll gehört zu { $recorded }, nicht zu { $game }.
study-bad-numbers = --{ $flag } nimmt ganze Zahlen mit Kommas dazwischen, nicht { $text }.
study-export-format = --export nimmt eine .csv-Datei, nicht { $file }.
study-exporting = Exportieren
study-exported =
    { $rows ->
        [one] { $file } hat { $rows } Zeile.
       *[other] { $file } hat { $rows } Zeilen.
    }
study-plot-format = --plot nimmt eine Datei vom Typ { $formats }, nicht { $file }.
study-plot-needs-extra = --plot braucht Matplotlib: Installiere das Extra, etwa mit pip install '.[plot]'.
study-plotted = Das Diagramm ist in { $file }.
study-no-folder = { $file } lässt sich nicht schreiben: Den Ordner gibt es nicht.
study-cannot-write = { $file } lässt sich nicht schreiben: { $reason }.
