review-title = Chance ou talent ?
review-going-over = Analyse de la partie…
review-solving = D’abord, calcul de ces règles : { $share }
review-too-soon = L’analyse vient à la fin de la partie.
review-no-game = Aucune partie enregistrée à analyser : joues-en une, ou indique un relevé.
review-latest = La dernière partie est { $file }.
review-reviewing = Analyse
review-rating =
    { $play ->
        [perfect] Jeu parfait
        [strong] Bon jeu
       *[fair] Jeu moyen
        [weak] Jeu faible
    }
review-fortune =
    { $dice ->
        [very-unlucky] très défavorables
        [unlucky] défavorables
       *[ordinary] ordinaires
        [lucky] favorables
        [very-lucky] très favorables
    }
review-play = { review-rating }.
review-play-and-dice = { review-rating }, avec des dés { review-fortune }.
review-dice-were = Les dés ont été { review-fortune }.
review-joined = { $name } a rejoint la partie en route, et les chiffres partent de là.
review-left = { $name } a quitté la partie, et n’a donc ni gagné ni perdu. Les chiffres s’arrêtent là.
review-unrated =
    { $why ->
        [no-choices] Pas de note : aucun choix n’a été enregistré.
       *[few] Pas de note : il y a eu trop peu de choix.
        [easy] Pas de note : aucun choix n’était difficile.
        [idle] Pas de note : aucun choix ne changeait grand-chose.
        [helped] Pas de note : trop peu de choix ont été faits sans aide.
    }
review-lesson-earned = Une victoire bien méritée.
review-lesson-gifted = Une victoire due aux erreurs des autres.
review-lesson-others-unlucky = Une victoire due à la malchance des autres.
review-lesson-lucky = Une victoire due à la chance.
review-lesson-blameless = Aucun choix n’est en cause dans cette défaite.
review-lesson-choose-better = De meilleurs choix auraient donné plus de chances.
review-lesson-mostly-luck = Les erreurs sont pour peu dans cette défaite.
review-banked-never = { $name } n’a jamais encaissé, or seuls les points encaissés comptent.
review-banked-not-by-choice = { $name } n’a jamais choisi d’encaisser.
review-habit-stopped =
    { $count ->
        [one] Cela comprend { $count } coup arrêté par le tuteur.
       *[other] Cela comprend { $count } coups arrêtés par le tuteur.
    }
review-choices = { $count } choix
review-best-moves =
    { $nearly ->
        [0] Le meilleur coup { $best } fois sur { review-choices }.
       *[other] Le meilleur coup { $best } fois sur { review-choices }, et presque le meilleur { $nearly } fois de plus.
    }
review-helped =
    { $own ->
        [0] Le coach a aidé pour { review-choices }.
       *[other]
            { $count ->
                [one] Le coach a aidé pour { $count } autre choix.
               *[other] Le coach a aidé pour { $count } autres choix.
            }
    }
review-mistakes = Erreurs ({ $count })
review-where = { $stage }, { $position }
review-mistake =
    { $grade ->
        [slip] { $where } (petite erreur) :
       *[mistake] { $where } (erreur) :
        [blunder] { $where } (grosse erreur) :
    }
review-stopped = Le tuteur a arrêté ce coup.
review-tallied =
    { $what ->
        [one-face]
            { $article ->
               *[a] Le { $face }
                [none] Le « { $face } »
            }
        [farkle] Le farkle
       *[other] Le raté
    }
review-tally =
    { review-tallied } { $count ->
        [0] n’est jamais sorti
        [1] est sorti une fois
       *[other] est sorti { $count } fois
    } sur { $among }, { $how ->
        [as-usual] comme d’habitude
       *[near-usual] contre environ { $usual } d’habitude
        [no-surprise] ce qui n’a rien d’étonnant
        [rare]
            { $usual ->
                [0] ce qui est rare : d’habitude, il ne sort pas
               *[other] ce qui est rare : d’habitude, c’est environ { $usual }
            }
    }.
review-rolls =
    { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    }
review-dice =
    { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
review-curves =
    { $exact ->
       *[yes] { $unit }, tour par tour
        [no] { $unit }, par tour (estimation)
    }
review-start = Début
review-figures = Chiffres
review-column-start = Début
review-column-luck = Chance
review-column-choices = Ses choix
review-column-gifts = Choix d’autrui
review-column-end = Fin
review-note-over-100 = Un total peut dépasser 100 % : une chance perdue peut revenir, puis repartir.
review-note-estimates = Ces chiffres sont des estimations (≈), pas une solution exacte de ce jeu.
review-note-ungraded =
    { $count ->
        [one] Sans note : { $count } tour saisi comme simple résultat.
       *[other] Sans note : { $count } tours saisis comme simple résultat.
    } L’effet d’un tel tour est compté comme de la chance.
review-note-stand-in =
    { $count ->
        [one] Un robot a pris le relais pendant { $count } tour.
       *[other] Un robot a pris le relais pendant { $count } tours.
    } Ses coups comptent comme ceux de quelqu’un d’autre.
review-note-comings = L’effet d’une arrivée ou d’un départ sur les chances compte dans les choix d’autrui.
review-note-ended-early = La partie a été écourtée : la fin est la situation à ce moment-là, et le résultat n’est pas compté comme de la chance.
review-note-unfinished = La partie n’est pas finie : la fin est la situation actuelle.
review-chances-need-two = Pour calculer les chances, il faut au moins deux joueurs.
review-fair-too-slow = Les avances équitables sont trop longues à calculer pour cette table. Sur l’ordinateur, `threes solve --fair` a le temps.
