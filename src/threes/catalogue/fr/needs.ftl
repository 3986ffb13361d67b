needs-points =
    { $name } doit faire { $bound ->
        [less] { $points } ou moins
       *[more] { $points } ou plus
        [just] { $points }
    } { $prize ->
       *[win] pour gagner.
        [pot] pour le pot.
        [pass] pour battre { $rival }.
        [finish] pour atteindre l’arrivée.
    }
needs-hand = { $name } doit battre { $hand }.
needs-outright = { $name } doit faire { $points }, qui gagne d’office.
needs-to-bank =
    { $prize ->
       *[win] { $name } peut encaisser et gagner !
        [pot] { $name } peut encaisser et prendre le pot !
        [pass] { $name } peut encaisser et battre { $rival }.
        [finish] { $name } peut encaisser et atteindre l’arrivée.
    }
needs-nothing =
    { $prize ->
       *[win] { $name } va gagner à coup sûr !
        [pot] { $name } va prendre le pot à coup sûr !
        [pass] { $name } va battre { $rival } à coup sûr.
        [finish] { $name } va atteindre l’arrivée à coup sûr.
    }
needs-too-much = { $name } ne peut plus rattraper { $rival }.
needs-tie =
    { $tie ->
        [rolloff] À { $points }, barrage.
        [carry] À { $points }, le pot reste en jeu.
        [share] À { $points }, victoire partagée.
       *[level] À { $points }, égalité.
        [loses] L’égalité ne suffit pas.
    }
needs-a-tie =
    { $tie ->
        [rolloff] { $name } doit faire { $score } pour un barrage.
        [carry] { $name } doit faire { $score } pour que le pot reste en jeu.
        [share] { $name } doit faire { $score } pour partager la victoire.
       *[level] { $name } doit faire { $score } pour égaler { $rival }.
    }
