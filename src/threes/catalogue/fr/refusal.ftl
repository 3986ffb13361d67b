refusal-game-over = La partie est finie.
refusal-face = Un dé montre { $faces }, pas { $given }.
refusal-dice-count =
    { $due ->
        [one] Ce lancer compte { $due } dé, pas { $given }.
       *[other] Ce lancer compte { $due } dés, pas { $given }.
    }
refusal-not-rolled =
    { $other ->
        [yes] Il n’y a pas d’autre { $face } à garder : les dés montrent { $dice }.
       *[no] Il n’y a aucun { $face } à garder : les dés montrent { $dice }.
    }
refusal-score-after-dice = Un score vaut pour un tour entier, et ce tour a déjà des dés.
refusal-score = Un tour vaut { $scores }, pas { $given }.
refusal-score-limits =
    { $step ->
        [1] Un tour vaut de { $least } à { $most }, pas { $given }.
       *[other] Un tour vaut un multiple de { $step }, de { $least } à { $most } ; pas { $given }.
    }
refusal-nothing-busts = Il n’y a pas de raté dans ce jeu.
refusal-no-bust = Ces dés ne font pas un raté : indique le lancer qui en était un, ou 'bust' seul.
refusal-unlikely = { $points } en un tour, c’est très improbable.
refusal-own-move = { $move } n’est pas possible maintenant. Il faut jouer { $moves }.
refusal-nothing-to-bank = Un tour commence par un lancer : il n’y a encore rien à encaisser.
refusal-roll-or-bank = Il n’y a pas de '{ $move }' dans ce jeu : lance (roll) ou encaisse (bank).
refusal-bust-keeps-points =
    { $safe ->
        [yes] Cette personne est à l’abri : indique les dés, ou le résultat du tour, comme dans 'score 4'.
       *[no] Ici, un raté ne coûte que la pénalité : indique les dés, ou le résultat du tour, comme dans 'score 4'.
    }
refusal-cannot-score =
    { $rolls ->
        [0] Un tour ne peut pas faire { $points } avec ces règles.
        [one] Un tour ne peut pas faire { $points } en { $rolls } lancer.
       *[other] Un tour ne peut pas faire { $points } en { $rolls } lancers.
    }
refusal-ends-with-bank = Un tour finit par 'bank', ou par un lancer raté.
refusal-roll-before-keeping = Lance d’abord : il n’y a pas de dés à garder.
refusal-keep-one = Garde au moins un dé.
refusal-keep-one-first =
    { $free ->
        [yes] Garde au moins un dé avant de relancer, ou prends le lancer gratuit avec 'keep none'.
       *[no] Garde au moins un dé avant de relancer.
    }
refusal-tie-carries = En cas d’égalité, le pot reste en jeu : seule la dernière manche a un barrage.
refusal-keep-two = Après un lancer gratuit, garde au moins deux dés.
refusal-free-roll-used =
    { $two ->
        [yes] Il n’y a qu’un lancer gratuit par tour, et c’était celui-ci : garde au moins deux dés.
       *[no] Il n’y a qu’un lancer gratuit par tour, et il a servi : garde au moins un dé.
    }
refusal-free-roll-of-one = Un lancer gratuit demande au moins deux dés : le dernier dé est gardé d’office.
refusal-only-keep = Il n’y a pas de '{ $move }' dans ce jeu : garde au moins un dé par lancer.
refusal-ends-all-kept = Un tour finit quand tous les dés sont gardés, par exemple avec 'keep all'.
refusal-roll-first = Lance d’abord.
refusal-last-roll =
    C’était le { $rolls ->
        [1] seul
        [2] deuxième
        [3] troisième
        [4] quatrième
       *[5] cinquième
    } lancer : remplis une case.
refusal-say-which = Indique les dés que tu gardes avant de relancer, ou 'keep none'.
refusal-keep-all =
    { $dice ->
        [1] Si tu gardes le dé, il n’y a plus rien à lancer : remplis une case.
        [2] Si tu gardes les deux, il n’y a plus rien à lancer : remplis une case.
       *[other] Si tu gardes les { WORD($dice) }, il n’y a plus rien à lancer : remplis une case.
    }
refusal-only-hold =
    { $boxes ->
        [yes] Il n’y a pas de '{ $move }' dans ce jeu : garde des dés ou remplis une case.
       *[no] Il n’y a pas de '{ $move }' dans ce jeu : garde des dés, ou garde tout (keep all) pour en rester là.
    }
refusal-no-box = Il n’y a pas de case { $box }.
refusal-boxes-are = Les cases sont { $boxes }.
refusal-box-filled = La case { $box } est déjà remplie.
refusal-name-the-box = Indique aussi la case, comme dans '{ $example }'.
refusal-box-score = La case { $box } peut valoir { $scores }, pas { $given }.
refusal-hand-has-no-score = Une main n’a pas de score : indique ses dés, comme dans 'A A K 9 J keep all'.
refusal-ends-with-box = Un tour finit par une case, comme dans '{ $example }'.
refusal-ends-standing =
    Un tour finit par 'keep all', ou par le { $rolls ->
        [1] seul
        [2] deuxième
        [3] troisième
        [4] quatrième
       *[5] cinquième
    } lancer.
refusal-keep-scoring = Garde au moins un dé qui marque.
refusal-keep-scoring-first = Garde d’abord au moins un dé qui marque.
refusal-only-scoring = Il n’y a pas de '{ $move }' dans ce jeu : garde ce qui marque, lance ou encaisse.
refusal-idle-dice =
    { $count ->
        [one] Tout dé gardé doit compter, et dans { $kept }, le { $idle } ne marque pas.
       *[other] Tout dé gardé doit compter, et dans { $kept }, les dés { $idle } ne marquent pas.
    }
refusal-hot-dice = Une main pleine doit être relancée avant d’encaisser : on joue avec 'hot-dice = must'.
refusal-opening = Pour ouvrir, il faut encaisser au moins { $least }, pas { $given }.
refusal-ends-without-score = Un tour finit par 'bank', ou par un lancer où rien ne marque.
refusal-rolloff-first = Les ex æquo jouent d’abord un barrage.
refusal-set-lead = Pour un autre ordre, règle 'lead' sur same, winner, loser ou rotate.
refusal-played-with = On joue avec '{ $setting }'.
refusal-played-with-both = On joue avec '{ $first }' et '{ $second }'.
refusal-seats = Une partie compte de 1 à { $most } joueurs, pas { $given }.
refusal-no-setting = { $game } n’a pas de réglage { $name }.
refusal-settings-are = Ses réglages sont { $names }.
refusal-value = { $name } doit être { $allowed }, pas { $given }.
refusal-needs = { $name } ne s’applique qu’avec { $needs }.
refusal-not-with = { $name } ne s’applique pas avec { $other }. Retire l’un des deux.
refusal-no-names = Il n’y a pas de noms ici : donne { $name } par place, comme dans 0,20.
refusal-names-stranger = { $name } cite { $player }, qui n’est pas parmi les joueurs.
refusal-names-twice = { $name } cite { $player } deux fois.
refusal-one-each =
    { $name } a { $numbers ->
        [one] { $numbers } nombre
       *[other] { $numbers } nombres
    } pour { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } : donnes-en un à chacun, comme dans 0,20.
refusal-finish-endless = finish = { $finish } demande un tour qui finit forcément, or aucun lancer n’est un raté.
refusal-head-start = Une avance (head-start) doit être inférieure à l’objectif de { $target } : { $given } ne convient pas.
refusal-chips-alone = chips demande au moins deux joueurs.
refusal-cannot-arise = Cette situation ne peut pas se produire.
refusal-no-part = Dans le jeu { $game }, { $part } n’existe ni dans une situation ni dans les règles. Il y a { $parts }.
refusal-part =
    { $step ->
        [1] Dans cette situation, { $part } va de { $least } à { $most } : { $given } ne convient pas.
       *[other] Dans cette situation, { $part } va de { $least } à { $most }, par pas de { $step } : { $given } ne convient pas.
    }
refusal-each-score = chaque score
refusal-each-stack = chaque pile de jetons
refusal-movers-score = le score de la personne qui joue
refusal-dice-given =
    { $dice ->
        [one] Il y a { $dice } dé, non gardé ; on ne peut pas en avoir gardé { $kept } et lancé { $rolled }.
       *[other] Il y a { $dice } dés, dont au moins un non gardé ; on ne peut pas en avoir gardé { $kept } et lancé { $rolled }.
    }
refusal-give-rolls = Avec max-rolls, indique aussi rolls : le nombre de lancers déjà faits dans ce tour.
refusal-total = Avec ces règles, aucune suite de lancers ne fait un total de { $total } dans un tour.
refusal-total-in-rolls =
    { $rolls ->
        [one] { $rolls } lancer ne peut pas faire un total de { $total }.
       *[other] { $rolls } lancers ne peuvent pas faire un total de { $total }.
    }
refusal-turn-too-low =
    { $dice ->
        [one] Avec { $dice } dé gardé, turn vaut au moins { $least }.
       *[other] Avec { $dice } dés gardés, turn vaut au moins { $least }.
    }
refusal-nothing-scores = Rien ne marque dans { $dice } : le tour est donc fini.
refusal-no-total = Dans ce jeu, un tour n’a pas de total.
refusal-roll-ends-turn = Ce lancer met fin au tour.
refusal-already-beaten = Avec ces dés gardés, le tour se serait arrêté, hors course.
refusal-no-turn-to-come = Qui a encaissé l’objectif n’a plus de tour à jouer.
refusal-give-to-beat = Quelqu’un a déjà joué dans cette manche : indique to-beat.
refusal-too-few-played = Il y a trop peu de joueurs pour que { $holders } d’entre eux aient le score à battre.
refusal-no-totals = scores ne s’applique que si les totaux décident de la partie. Pour les jetons, indique stacks.
refusal-none-worse = On ne peut pas faire pire, donc tous ceux qui ont joué ont ce résultat : indique tied.
refusal-outright-to-beat = Un score de { $points } gagne d’office : il n’est donc jamais à battre.
refusal-no-bonus = upper ne s’applique que s’il y a un bonus.
refusal-five-dice = { $part } demande cinq dés, comme dans A,A,K,9,J ; pas { $given }.
