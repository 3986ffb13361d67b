correction-undo-roll = le lancer { $dice } ({ $name })
correction-undo-keep = le choix de garder { $dice } ({ $name })
correction-undo-keep-none = le choix de ne rien garder ({ $name })
correction-undo-bank = l’encaissement de { $points } ({ $name })
correction-undo-score = le score de { $points } ({ $name })
correction-undo-box = le { $points } dans la case { $box } ({ $name })
correction-undo-bust = le { LOWER($made) } ({ $name })
correction-undo-turn = tout le tour ({ $name } : { LOWER($made) })
correction-undo-entry = la saisie { $words } ({ $name })
correction-undo-correction = la correction de « { $turn } »
correction-undo-with-bots = { $what }, et les coups du robot depuis
correction-undo-button = Annuler { $what }
correction-title = Corriger « { $turn } » ?
correction-before = Avant
correction-after = Après
correction-turn-of = Tour ({ $name })
correction-in-box = { $points } en { $box }
correction-unfinished = inachevé
correction-chips = Jetons ({ $name })
correction-total = Total ({ $name })
correction-winner = Victoire
correction-winners = { $names }
correction-no-winner = personne encore
correction-row = { $what } : { $was } avant, { $now } après.
correction-settled-pot = { $names } remporte maintenant le pot de la manche { $round }.
correction-settled-carry = { $names } sont maintenant à égalité dans la manche { $round } : son pot reste en jeu.
correction-settled-rolloff = { $names } sont maintenant à égalité dans la manche { $round }, et jouent un barrage.
correction-swapped = Pour { $name }, les cases { $one } et { $other } sont échangées.
correction-rescored =
    { $count ->
        [one] « { $first } » donne maintenant un autre résultat.
       *[other] { $count } tours suivants donnent maintenant un autre résultat, à partir de « { $first } ».
    }
correction-dropped-rolloff = Le barrage de la manche { $round } ne compte plus.
correction-dropped =
    { $count ->
        [one] « { $first } » ne compte plus.
       *[other] { $count } tours suivants ne comptent plus, à partir de « { $first } ».
    }
correction-lost = Cela annule { $what }.
correction-needs-turn = Il faut alors un tour qui n’est pas encore dans la partie, un barrage par exemple.
correction-ask-tie = { $names } sont maintenant à égalité dans la manche { $round }. Qu’a obtenu { $name } au barrage ?
correction-ask-rolloff = Il y a maintenant un barrage. Qu’a obtenu { $name } ?
correction-ask-round = { $name } a maintenant un tour dans la manche { $round }. Qu’a obtenu { $name } ?
correction-ask-turn = { $name } a maintenant un tour de plus. Qu’a obtenu { $name } ?
correction-ask-rest = Pour { $name }, le tour ne finit plus sur { $dice }. Quel était le tour entier ?
