hint-game-over = La partie est finie : il n’y a plus de coup à conseiller.
hint-move = Coup
hint-unit =
    { $unit ->
       *[win] Chances de gagner
        [turns] Tours attendus
        [score] Score attendu
    }
hint-unit-note =
    { $unit ->
        [turns] Les valeurs sont le nombre moyen de tours de toute la partie ; moins, c’est mieux.
       *[score] Les valeurs sont le score final moyen.
    }
hint-others =
    { $count ->
        [one] { $count } autre coup ne fait pas mieux.
       *[other] { $count } autres coups ne font pas mieux.
    }
hint-approximate = Ces valeurs sont approchées (≈).
hint-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
hint-danger =
    { $what ->
        [one-face]
            { $article ->
               *[a] un { $face }
                [none] un « { $face } »
            }
        [farkle] un farkle
       *[other] un raté
    }
hint-roll =
    { $until ->
        [0] Relance
       *[other] Relance jusqu’à avoir { hint-about }{ $until } dans ce tour
    }
hint-about =
    { $exact ->
       *[yes] { "" }
        [no] ≈
    }
hint-averages =
    { $card ->
        [yes] mène à un total moyen de { $mean }
       *[no] fait { $mean } en moyenne
    }
hint-keeping-only = garder seulement { $faces }
hint-keeping-too = garder aussi { $faces }
hint-keep-all =
    { $dice ->
        [one] Garder le dé
       *[other] Tout garder
    }
hint-keep-none =
    { $dice ->
        [one] Relancer le dé
       *[other] Tout relancer
    }
hint-fill = { $move } pour { hint-points }
hint-free-roll = Prendre ton lancer gratuit
hint-keep-and-roll =
    { $rest ->
        [one] Garder { $faces } et relancer l’autre dé
       *[other] Garder { $faces } et relancer les { WORD($rest) } autres dés
    }
hint-keep-leaving =
    { $rest ->
        [one] Garder { $faces }, en laissant { $rest } dé
       *[other] Garder { $faces }, en laissant { $rest } dés
    }
hint-why-bank-wins = Encaisse : tu gagnes la partie !
hint-why-bar-high-enough = Encaisse { hint-points } : la barre est assez haute, et la monter ne vaut pas le risque.
hint-why-safe-for-good = Encaisse { hint-points } : tu seras à l’abri jusqu’à la fin de la partie.
hint-why-third-farkle = Encaisse : un troisième farkle de suite te coûterait ce tour, et en plus { hint-points } de ton score.
hint-why-play-safe = Encaisse { hint-points } : face à ces scores, la prudence gagne plus souvent.
hint-why-not-worth-risk = Encaisse { hint-points } : un lancer de plus ne vaut pas le risque de faire { hint-danger }.
hint-why-too-much-to-risk = Encaisse { hint-points } : c’est trop pour risquer { hint-danger }.
hint-why-must-roll = Lance : il n’y a encore rien à choisir.
hint-why-need-more =
    { $points ->
        [one] { hint-roll } : si tu encaisses, tu perds, et il te manque { $points } point.
       *[other] { hint-roll } : si tu encaisses, tu perds, et il te manque { $points } points.
    }
hint-why-pass-tie = Relance : cela gagne plus souvent qu’une égalité.
hint-why-hot-dice = Lance : une main pleine doit être relancée.
hint-why-no-risk = { hint-roll } : ce lancer ne peut rien te coûter.
hint-why-raise-bar = { hint-roll } : plus la barre est haute, plus les autres auront du mal à la passer.
hint-why-near-win = Relance : tu n’es qu’à { hint-points } de la victoire.
hint-why-near-target = { hint-roll } : tu n’es qu’à { hint-points } de l’objectif.
hint-why-behind = { hint-roll } : encaisser te laisserait { hint-points } de retard, alors prends le risque.
hint-why-be-bold = { hint-roll } : face à ces scores, l’audace gagne plus souvent.
hint-why-worth-risk =
    { $about ->
        [yes] { hint-roll } : le risque est d’environ { $times } sur { $out-of }, et cela vaut la peine avec { hint-points } en jeu.
       *[no] { hint-roll } : le risque est de { $times } sur { $out-of }, et cela vaut la peine avec { hint-points } en jeu.
    }
hint-why-forced = { $move } : il n’y a rien à choisir.
hint-why-any-move = { $move } : ici, tous les coups se valent.
hint-why-box-for-total = { $move } : cela te laisse le meilleur total en moyenne.
hint-why-box-to-win = { $move } : face à ces scores, c’est ce qui gagne le plus souvent.
hint-why-sure-win =
    { $exact ->
       *[yes] { $move } : plus personne ne pourra te battre.
        [no] { $move } : ta victoire sera presque assurée.
    }
hint-why-no-win =
    { $exact ->
       *[yes] { $move } : la victoire est hors de portée, alors vise un bon score.
        [no] { $move } : la victoire est presque hors de portée, alors vise un bon score.
    }
hint-why-scores-most = { $move } : c’est ce qui marque le plus.
hint-why-more-dice = { $move } : avoir plus de dés à lancer vaut mieux que les points laissés.
hint-why-may-bank = { $move } : tu pourras encaisser, alors qu’en gardant tout il faudrait relancer.
hint-why-fewer-points = { $move } : ici, on gagne plus souvent avec moins de points.
hint-why-free-roll = { $move } : en moyenne, de nouveaux dés feront mieux, même s’il faut ensuite en garder deux.
hint-why-best-chance = { $move } : c’est ta meilleure chance de gagner.
hint-why-to-win =
    { $hands ->
        [yes] { $move } : c’est ta meilleure chance d’avoir la main qu’il faut pour gagner.
       *[no] { $move } : c’est ta meilleure chance d’avoir le score qu’il faut pour gagner.
    }
hint-why-for-score =
    { $lowest ->
        [yes] { $move } : en moyenne, cela donne le score le plus bas.
       *[no] { $move } : en moyenne, cela donne le score le plus haut.
    }
hint-why-averages = { $move } : cela { hint-averages } ; { $other } donne { $theirs }.
hint-why-beats = { $move } : les chances de battre la meilleure main jusqu’ici sont de { $mean } ; { $other } donne { $theirs }.
hint-why-reaches = { $move } : les chances de faire « { $hand } » ou mieux sont de { $mean } ; { $other } donne { $theirs }.
hint-why-take-tie-rolloff = { $move } : tu égalises, et un barrage est ta meilleure chance.
hint-why-take-tie-carry = { $move } : tu égalises et le pot reste en jeu, ce qui est ta meilleure chance.
hint-why-take-tie-so-far = { $move } : tu égales le meilleur résultat jusqu’ici, ce qui est ta meilleure chance.
hint-why-tie-rolloff = { $doing } donne une égalité, et tu jouerais un barrage.
hint-why-tie-carry = { $doing } donne une égalité, et le pot resterait en jeu.
hint-why-tie-so-far = { $doing } ne fait qu’égaler le meilleur résultat jusqu’ici.
hint-why-starts-at = Dans cette situation, on encaisse à partir de { hint-about }{ $points }.
hint-why-starts-after-warning = Quand le prochain lancer peut être un raté, on encaisse à partir de { hint-about }{ $points }.
hint-why-dice-risk =
    { $points ->
        [one] Avec { $points } dé
       *[other] Avec { $points } dés
    }, le risque est { $about ->
        [yes] d’environ { $times }
       *[no] de { $times }
    } sur { $out-of }.
hint-why-beside = Cela { hint-averages } ; { $other } donne { $theirs }.
hint-why-better-mean = { $doing } donne une meilleure moyenne, { $theirs } contre { $mean }, mais gagne moins souvent ici.
hint-why-rule-keep-pace = À retenir : encaisse à 18, plus un par 10 points de retard, ou moins un par 10 points d’avance.
hint-why-rule-roll-to-win = À retenir : dès qu’un des deux scores atteint 75, relance jusqu’à gagner.
hint-why-rule-threes-first = À retenir : garde les 3, ou sinon le plus petit dé.
hint-why-rule-small-rest = À retenir : garde les 3 ou le plus petit dé, et aussi le reste s’il s’agit d’un ou deux dés plus petits que 4.
hint-why-rule-playing-last = À retenir : si personne ne joue après toi, garde tout dès que cela gagne, et jamais si cela perd.
hint-why-rule-take-most = À retenir : prends le plus de points ; mais si cinq ou six dés font moins de 300, n’en garde qu’un.
hint-why-rule-bank-by-dice = À retenir : encaisse 300 s’il reste trois dés ou moins à lancer, 1 000 s’il en reste quatre, et 3 000 au-delà.
hint-why-except-close = C’est une exception, de peu : { $other } est presque aussi bien.
hint-why-except-far = C’est une exception : avec encore { hint-points } à faire, tu raterais trop souvent.
hint-why-except-scores = C’est une exception : face à ces scores, { $other } gagne moins souvent.
hint-why-except-later = C’est une exception : face à ces scores, on encaisse plus tard que ne le dit la règle.
hint-why-except-sooner = C’est une exception : face à ces scores, on encaisse plus tôt que ne le dit la règle.
hint-why-except-keeps-few = C’est une exception : ici, mieux vaut garder les dés supplémentaires que les relancer.
hint-why-except-keeps-many = C’est une exception : ici, mieux vaut avoir plus de dés à lancer.
hint-why-except-wrong-dice = C’est une exception : ici, { $other } fait moins bien en moyenne.
hint-why-except-banks-early = C’est une exception : ici, un lancer de plus rapporte plus qu’il ne risque.
hint-why-except-rolls-on = C’est une exception : ici, un lancer de plus risque plus qu’il ne rapporte.
