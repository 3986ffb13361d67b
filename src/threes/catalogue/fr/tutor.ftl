tutor-warning =
    { $grade ->
        [blunder] Il y a un bien meilleur coup ici. Le trouveras-tu ?
       *[mistake] Il y a un meilleur coup ici. Le trouveras-tu ?
    }
tutor-think-again = Réfléchir
tutor-show-me = Montre-moi
tutor-none-better = Aucun coup ne fait mieux.
tutor-worse = { $done }, alors qu’il vaut mieux { $advised } : { tutor-value } passe de { $better } à { $worse }.
tutor-a-little-worse = { $done }, alors qu’il vaut mieux { $advised } : { tutor-value } se dégrade un peu, à { $worse }.
tutor-value =
    { $unit ->
       *[win] la probabilité de gagner
        [turns] le nombre moyen de tours
        [score] le score moyen
    }
tutor-rolling =
    .done = Relancer
    .advised = relancer
tutor-banking =
    .done = Encaisser
    .advised = encaisser
tutor-filling =
    .done = Remplir la case { $box }
    .advised = remplir la case { $box }
tutor-keeping =
    .done = Garder { $faces }
    .advised = garder { $faces }
tutor-keeping-all =
    .done =
        { $dice ->
            [one] Garder le dé
           *[other] Tout garder
        }
    .advised =
        { $dice ->
            [one] garder le dé
           *[other] tout garder
        }
tutor-free-roll =
    .done = Prendre le lancer gratuit
    .advised = prendre le lancer gratuit
tutor-keeping-none =
    .done =
        { $dice ->
            [one] Relancer le dé
           *[other] Tout relancer
        }
    .advised =
        { $dice ->
            [one] relancer le dé
           *[other] tout relancer
        }
tutor-choosing =
    .done = Choisir '{ $move }'
    .advised = choisir '{ $move }'
# A single face brings its own article, since only the face knows its gender: un roi, une dame.
tutor-the-faces = { $faces }
tutor-alike =
    .all =
        { $count ->
            [1] { $faces }
           *[other] les { WORD($count) } { $faces }
        }
    .only =
        { $count ->
            [1] { $faces }
           *[other] les { WORD($count) } { $faces }
        }
    .some =
        { $count ->
            [1] { $faces }
           *[other] { WORD($count) } { $faces }
        }
tutor-face =
    { $count ->
        [1] un { $face }
       *[other] { $word ->
                [yes] dés « { $face } »
               *[no] { $face }
            }
    }
tutor-card =
    { $count ->
        [1] { $face ->
                [J] un valet
                [Q] une dame
                [K] un roi
                [A] un as
               *[other] un { $face }
            }
       *[other] { $face ->
                [J] valets
                [Q] dames
                [K] rois
                [A] as
               *[other] { $face }
            }
    }
