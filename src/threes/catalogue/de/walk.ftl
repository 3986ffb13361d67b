walk-habit =
    { $count ->
        [one] Das geht besser
       *[other] Eine Gewohnheit zum Ändern
    }
walk-example =
    { $count ->
        [one] Es war „{ $move }“ ({ $where }).
       *[other] Am teuersten war „{ $move }“ ({ $where }).
    }
walk-advice = Der Coach sagt: { $advice }
walk-turning-point = Der Wendepunkt
walk-swing =
    { $unit ->
       *[win]
            { $own ->
                [yes] { $turn }: Die Siegchance ging von { $before } auf { $after }.
               *[no] { $turn }: Die Siegchance für { $name } ging von { $before } auf { $after }.
            }
        [turns] { $turn }: Die erwarteten Züge gingen von { $before } auf { $after }.
        [score] { $turn }: Die erwarteten Punkte gingen von { $before } auf { $after }.
    }
walk-swing-chosen = Das lag mehr an den Entscheidungen als an den Würfeln.
walk-title = { $stage }: { $name }
walk-no-choice = Hier gab es nichts zu wählen.
walk-no-such-move = Diese Aktion gibt es in dem Spiel nicht.
walk-played =
    { $name } wählte „{ $move }“: { $grade ->
       *[best] die beste Wahl
        [fine] fast die beste Wahl
        [slip] ein Schnitzer
        [mistake] ein Fehler
        [blunder] ein grober Fehler
    }.
walk-tried =
    { $grade ->
        [best] Ja! Das ist die beste Wahl.
        [fine] Ja, das ist fast die beste Wahl.
       *[other] Nicht ganz.
    }
walk-remark =
    { $role ->
        [played]
            { $best ->
                [yes] beste, gespielt
               *[no] gespielt
            }
        [tried]
            { $best ->
                [yes] beste, deine Wahl
               *[no] deine Wahl
            }
       *[other] beste
    }
walk-pointer = ▲ { $turn } · • ein Fehler
walk-practice-title = Übung: { $title }
walk-key-turn = Zug
walk-key-open = Zeigen
walk-key-retry = Noch mal
walk-key-figures = Zahlen
walk-key-player = Person
walk-key-previous = Davor
walk-key-next = Weiter
walk-key-play-on = Ab hier spielen
walk-practice-not-imported = Ein Übungsspiel zählt nicht und wird darum nicht importiert.
