tutor-warning =
    { $grade ->
        [blunder] Hier gibt es eine viel bessere Wahl. Findest du sie?
       *[mistake] Hier gibt es eine bessere Wahl. Findest du sie?
    }
tutor-think-again = Überlegen
tutor-show-me = Zeig’s mir
tutor-none-better = Keine Wahl ist besser.
tutor-worse = Besser als „{ $done }“ ist „{ $advised }“: { tutor-value } geht sonst von { $better } auf { $worse }.
tutor-a-little-worse = Besser als „{ $done }“ ist „{ $advised }“: { tutor-value } ist sonst mit { $worse } etwas schlechter.
tutor-value =
    { $unit ->
       *[win] Die Siegchance
        [turns] Die mittlere Zahl der Züge
        [score] Der Punkteschnitt
    }
tutor-rolling =
    .done = weiterwürfeln
    .advised = weiterwürfeln
tutor-banking =
    .done = sichern
    .advised = sichern
tutor-filling =
    .done = { $box } belegen
    .advised = { $box } belegen
tutor-keeping =
    .done = { $faces } behalten
    .advised = { $faces } behalten
tutor-keeping-all =
    .done =
        { $dice ->
            [one] ihn behalten
           *[other] alle behalten
        }
    .advised = { tutor-keeping-all.done }
tutor-free-roll =
    .done = den Freiwurf nehmen
    .advised = den Freiwurf nehmen
tutor-keeping-none =
    .done =
        { $dice ->
            [one] ihn neu werfen
           *[other] alle neu werfen
        }
    .advised = { tutor-keeping-none.done }
tutor-choosing =
    .done = '{ $move }' wählen
    .advised = '{ $move }' wählen
tutor-the-faces = { $faces }
tutor-alike =
    .all =
        { $count ->
            [1] { $faces }
            [2] beide { $faces }
           *[other] alle { WORD($count) } { $faces }
        }
    .only =
        { $count ->
            [1] { $faces }
           *[other] die { WORD($count) } { $faces }
        }
    .some =
        { $count ->
            [1] einmal { $faces }
           *[other] { WORD($count) } { $faces }
        }
# A single face brings its own article, as the cards differ in gender.
tutor-face =
    { $count ->
        [1]
            { $word ->
                [yes] „{ $face }“
               *[no] die { $face }
            }
       *[other]
            { $word ->
                [yes] „{ $face }“-Würfel
               *[no] { $face }er
            }
    }
tutor-card =
    { $count ->
        [1]
            { $face ->
                [J] den Buben
                [Q] die Dame
                [K] den König
                [A] das Ass
               *[other] die { $face }
            }
       *[other]
            { $face ->
                [J] Buben
                [Q] Damen
                [K] Könige
                [A] Asse
               *[other] { $face }er
            }
    }
