label-roll = Würfeln
label-stand = Bleiben
label-keep = { $dice } behalten
label-keep-none = Alle neu werfen
label-free-roll = Freiwurf
label-bank = Sichern
label-bank-points = { $points } sichern
label-fill = { $box } belegen
label-score-in = { $box }: { $points } eintragen
label-turn = Zug { $number } von { $name }
label-turn-unfinished = Zug von { $name } (offen)
label-turn-box = Feld { $box } von { $name }
label-turn-round = Runde { $number } von { $name }
label-turn-rolloff = Stechen von { $name }
label-turn-made = { $turn }: { $made }
label-turn-made-with = { $turn }: { $made } ({ $dice })
label-house-rule = { $setting }: { $value }
label-house-choice = { $setting }: { $choice }
label-for-player = { $name } { $value }
label-with-house-rules = { $game } ({ $rules })
label-games-threes = Zwei Spiele heißen Threes
label-games-relatives = Ihre Verwandten
label-games-own = Deine eigenen
label-also-called = Heißt auch { $names }.
label-measure-chips = Chips
label-measure-scores = Punkte
label-measure-hands = Hände
label-row-tie = St.
label-row-bonus = Bonus
label-row-head-start = Vorsprung
label-row-joined = Einstieg
label-out = raus
label-pot = Pott
    .pot = { $pot } an { $name }
    .carry = { $pot } bleibt
    .rolloff = { $pot } Stechen
    .paid = { $pot } Stechen, Einsatz von { $names }
label-cell-bust =
    { $word ->
       *[bust] Niete
        [farkle] Farkle
    }
label-cell-third-farkle = 3. Farkle
label-cell-towards = { $made }/{ $at }
label-cell-beaten = besiegt
label-cell-outright = Sieg
label-cell-left = weg
label-cell-uncounted = zählt nicht
label-cell-chips =
    { $count ->
        [one] Chip
       *[other] Chips
    }
label-cell-with-note = { $text } ({ $note })
label-ask-faces =
    { $dice ->
        [one] { $name }, würfle und gib die Augenzahl ein:
       *[other] { $name }, würfle und gib die { $dice } Augenzahlen ein:
    }
label-ask-faces-or-score =
    { $dice ->
        [one] { $name }, würfle und gib die Augenzahl ein, oder den ganzen Zug als '{ $example }':
       *[other] { $name }, würfle und gib die { $dice } Augenzahlen ein, oder den ganzen Zug als '{ $example }':
    }
