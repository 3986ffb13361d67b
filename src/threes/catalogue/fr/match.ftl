match-turn = Tour { $number }
match-round = Manche { $number }
match-rolloff = Barrage
match-bonus = Bonus
match-total = Total
match-chips-row = Jetons
match-aim =
    { $best ->
        [lowest] plus bas total
       *[highest] plus haut total
        [hand] meilleure main
    }
match-round-of = Manche { $number } sur { $rounds }.
match-wins-total =
    { $count ->
        [one] { $names } gagne
       *[other] { $names } partagent la victoire
    } { $best ->
        [lowest] avec le plus bas total, { $points } !
       *[highest] avec le plus haut total, { $points } !
    }
match-finishes =
    { $points ->
        [one] { $name } finit avec { $points } point !
       *[other] { $name } finit avec { $points } points !
    }
match-head-start =
    { $lowest ->
        [yes] Avance : { $starts }. L’avance se retire du total.
       *[no] Avance : { $starts }.
    }
match-start-for = { $points } pour { $name }
match-seat = la place { $seat }
match-race-aim =
    { $finish ->
        [first] objectif atteint en premier
       *[other] plus haut score, objectif atteint
    }
match-race-goal =
    { $finish ->
       *[first] Qui atteint { $target } gagne.
        [round] Course à { $target }, puis on finit la manche.
        [last-turn] Course à { $target }, puis un dernier tour chacun.
        [alone] Atteins { $target } au plus vite.
    }
match-race-explain =
    { $finish ->
       *[first] La première personne à encaisser { $target } en tout gagne. Les points non encaissés ne font pas gagner.
        [round] Dès que quelqu’un a encaissé { $target } en tout, les places suivantes jouent, pour que tout le monde ait eu autant de tours. Le plus haut score gagne alors ; à égalité, celui atteint en premier. Tu peux relancer au-delà de l’objectif pour monter la barre.
        [last-turn] Dès que quelqu’un a encaissé { $target } en tout, les autres ont encore un tour chacun. Le plus haut score gagne alors ; à égalité, celui atteint en premier. Tu peux relancer au-delà de l’objectif pour monter la barre.
    }
match-race-explain-no-bank =
    { $finish ->
       *[first] La première personne à atteindre { $target } gagne.
        [round] Dès que quelqu’un a atteint { $target }, les places suivantes jouent, pour que tout le monde ait eu autant de tours. Le plus haut score gagne alors ; à égalité, celui atteint en premier.
        [last-turn] Dès que quelqu’un a atteint { $target }, les autres ont encore un tour chacun. Le plus haut score gagne alors ; à égalité, celui atteint en premier.
    }
match-race-sheet = Note le total cumulé de chacun. L’objectif est { $target }.
match-race-last-turn = Dernier tour !
match-race-farkles = Ton troisième farkle de suite te coûte { $points }, mais jamais plus que ton score, et le compte repart de zéro. Un tour noté 0 est un farkle.
match-race-on-two = Deux farkles de suite : un troisième coûte { $points } !
match-race-position-on-two = après deux farkles, { $hand }
match-race-position = à { $score } contre { $rival }, { $hand }
match-race-position-alone = à { $score }, { $hand }
match-race-bar = { $name } a { $bar }, le score à battre. Un dernier tour pour { $names } !
match-race-wins =
    { $why ->
       *[first] { $name } atteint { $target } avant les autres, et gagne avec { $points } !
        [highest] { $name } gagne avec le plus haut score, { $points } !
        [sooner] { $name } gagne avec { $points }, score atteint plus tôt !
    }
match-race-alone =
    { $turns ->
        [one] { $name } finit en { $turns } tour !
       *[other] { $name } finit en { $turns } tours !
    }
match-goal =
    { $best ->
        [lowest] Le plus bas total gagne.
       *[highest] Le plus haut total gagne.
        [hand] La meilleure main gagne.
    }
match-goal-pot =
    { $best ->
        [lowest] Le plus bas total prend le pot.
       *[highest] Le plus haut total prend le pot.
        [hand] La meilleure main prend le pot.
    }
match-one-round =
    { $best ->
        [lowest] Tout le monde joue un tour, et le plus bas score gagne.
       *[highest] Tout le monde joue un tour, et le plus haut score gagne.
        [hand] Tout le monde joue un tour, et la meilleure main gagne.
    }
match-totals =
    { $best ->
        [lowest] Le plus bas total après { $rounds } manches gagne. En cas d’égalité, barrage : un tour de plus pour chaque ex æquo.
       *[highest] Le plus haut total après { $rounds } manches gagne. En cas d’égalité, barrage : un tour de plus pour chaque ex æquo.
    }
match-stack =
    { $chips ->
        [one] Tout le monde commence avec { $chips } jeton.
       *[other] Tout le monde commence avec { $chips } jetons.
    }
match-pot =
    { $best ->
        [lowest] À chaque manche, quiconque a un jeton en met un au pot et joue, et le plus bas score prend le pot.
       *[highest] À chaque manche, quiconque a un jeton en met un au pot et joue, et le plus haut score prend le pot.
        [hand] À chaque manche, quiconque a un jeton en met un au pot et joue, et la meilleure main prend le pot.
    }
match-ties-rolloff = En cas d’égalité, barrage : un tour de plus pour chaque ex æquo.
match-ties-ante = En cas d’égalité, barrage : chaque ex æquo ajoute un jeton au pot, s’il lui en reste, et joue un tour de plus.
match-ties-carry = En cas d’égalité, le pot reste pour la manche suivante, à laquelle participent tous ceux qui viennent de jouer ; une égalité à la dernière manche mène à un barrage : un tour de plus pour chaque ex æquo.
match-most-chips =
    { $rounds ->
        [one] On gagne en ayant le plus de jetons après { $rounds } manche, ou plus tôt en les ayant tous.
       *[other] On gagne en ayant le plus de jetons après { $rounds } manches, ou plus tôt en les ayant tous.
    }
match-lead-rotates = À chaque manche, c’est la place suivante qui commence, car jouer en dernier peut être un avantage.
match-sheet =
    { $best ->
        [hand] Note chaque main. Un barrage départage les ex æquo.
       *[other] Un barrage départage les ex æquo, et ne s’ajoute pas au total.
    }
match-sheet-chips =
    { $best ->
        [hand] Note chaque main, et entoure celle qui prend le pot. Seuls les jetons décident de la partie.
       *[other] Note chaque score, et entoure celui qui prend le pot. Seuls les jetons décident de la partie.
    }
match-in-rolloff = Barrage.
match-in-pot = Pot : { $pot }.
match-plays-again = { $name } commence cette manche, et rejoue donc.
match-position = { $hand }, avec { $score } à battre
match-banked-position = à { $score } contre { $rival }, { match-rounds-to-come }, { $hand }
match-banked-position-alone = à { $score }, { match-rounds-to-come }, { $hand }
match-rounds-to-come =
    { $later ->
        [0] dernière manche
        [one] { $later } manche à venir
       *[other] { $later } manches à venir
    }
match-wins-chips =
    { $count ->
        [one] { $names } gagne avec le plus de jetons, { $chips } !
       *[other] { $names } partagent la victoire avec le plus de jetons, { $chips } par personne !
    }
match-wins-hand =
    { $alone ->
        [yes] { $name } finit avec { $hand } !
       *[no] { $name } gagne avec la meilleure main : { $hand } !
    }
match-wins-rolloff = { $name } gagne le barrage, et la partie !
match-wins-outright = { $name } gagne d’office !
match-card-goal = Remplis chaque case. Le plus haut total gagne.
match-card-explain =
    { $rounds ->
        [one] Le plus haut score après une manche gagne. À égalité, on partage la victoire.
       *[other] Le plus haut total après { WORD($rounds) } manches gagne. À égalité, on partage la victoire.
    }
match-card-bonus =
    { $count ->
        [one] On gagne un bonus de { $bonus } avec { $at } ou plus dans la case { $boxes }.
       *[other] On gagne un bonus de { $bonus } dès que les cases { $boxes } totalisent { $at }.
    }
match-card-sheet = Le bonus est de { $bonus }, dès que les cases au-dessus totalisent { $at }.
