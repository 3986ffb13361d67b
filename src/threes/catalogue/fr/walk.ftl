walk-habit =
    { $count ->
        [one] Une chose à changer
       *[other] Une habitude à changer
    }
walk-example =
    { $count ->
        [one] C’était « { $move } » ({ $where }).
       *[other] Le pire était « { $move } » ({ $where }).
    }
walk-advice = L’avis du coach : { $advice }
walk-turning-point = Le tournant
walk-swing =
    { $unit ->
       *[win] { $own ->
                [yes] { $turn } : les chances de gagner passent de { $before } à { $after }.
               *[no] { $turn } : pour { $name }, les chances de gagner passent de { $before } à { $after }.
            }
        [turns] { $turn } : les tours attendus passent de { $before } à { $after }.
        [score] { $turn } : le score attendu passe de { $before } à { $after }.
    }
walk-swing-chosen = Cela tient plus aux choix qu’aux dés.
walk-title = { $stage } : { $name }
walk-no-choice = Il n’y avait rien à choisir ici.
walk-no-such-move = Ce coup n’existe pas dans cette partie.
walk-played =
    { $name } a choisi « { $move } » : { $grade ->
       *[best] le meilleur coup
        [fine] presque le meilleur coup
        [slip] une petite erreur
        [mistake] une erreur
        [blunder] une grosse erreur
    }.
walk-tried =
    { $grade ->
        [best] Oui ! C’est le meilleur coup.
        [fine] Oui, c’est presque le meilleur coup.
       *[other] Pas tout à fait.
    }
walk-remark =
    { $role ->
        [played]
            { $best ->
                [yes] idéal, joué
               *[no] joué
            }
        [tried]
            { $best ->
                [yes] idéal, ton essai
               *[no] ton essai
            }
       *[other] idéal
    }
walk-pointer = ▲ { $turn } · • une erreur
walk-practice-title = Entraînement : { $title }
walk-key-turn = Tour
walk-key-open = Voir
walk-key-retry = Réessayer
walk-key-figures = Chiffres
walk-key-player = Joueur
walk-key-previous = Précédent
walk-key-next = Suivant
walk-key-play-on = Rejouer d’ici
walk-practice-not-imported = Une partie d’entraînement ne compte pas : elle n’est donc pas importée.
