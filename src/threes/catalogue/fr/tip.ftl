tip-real-dice = Lance tes propres dés, puis saisis ce qu’ils montrent.
tip-keep-any = Choisis les dés que tu veux garder.
tip-keep-one = Garde au moins un dé à chaque lancer. Puis relance les autres.
tip-free-roll = Mauvais dés ? Tu as un lancer gratuit par tour, sans rien garder. Ensuite, gardes-en deux.
tip-keep-two = C’était ton lancer gratuit. Maintenant, garde au moins deux dés.
tip-kept-stay = Un dé gardé reste gardé. Tu ne peux plus le relancer.
tip-odd-face =
    { $best ->
        [yes] Chaque { $face } vaut { $points } : c’est le meilleur dé à garder.
       *[no] Chaque { $face } vaut { $points }.
    }
tip-needed = Tu dois garder { $faces } pour que tes autres dés comptent.
tip-hold = Garde les dés qui te plaisent, et relance les autres.
tip-stand = Tes dés te plaisent ? Choisis « Rester », et ton tour finit avec eux.
tip-boxes = Pour finir ton tour, choisis une case. Chaque case ne sert qu’une fois.
tip-bank = Encaisse pour ajouter ces points à ton score et finir ton tour. Ou relance.
tip-bust = Si tu fais { $danger }, tu perds les points de ce tour.
tip-bust-twice = Si tu fais { $danger } deux fois de suite, tu perds les points de ce tour.
tip-penalty = Si tu fais { $danger }, ton tour s’arrête. Et cela te coûte { $penalty }.
tip-wipeout =
    { $count ->
        [one] Si tu fais { $dice }, tu perds tout ton score !
       *[other] Certains lancers, comme { $dice }, te font perdre tout ton score !
    }
tip-safe = Tu es à l’abri. Même si tu fais { $danger }, tu gardes tes points.
tip-max-rolls =
    { $rolls ->
        [one] Tu as un seul lancer par tour.
       *[other] Tu as { WORD($rolls) } lancers par tour. Ensuite, tes points sont encaissés.
    }
tip-keep-scoring = Seuls certains dés marquent. Garde au moins un de ceux-là.
tip-nothing-scores = Si aucun dé lancé ne marque, c’est { $danger }. Tu perds les points de ce tour.
tip-hot-dice = Main pleine ! Tous les dés ont marqué : tu peux tous les relancer.
tip-hot-dice-must = Main pleine ! Tous les dés ont marqué : tu dois tous les relancer avant d’encaisser.
tip-opening = Pour ouvrir, il faut faire { $least } en un tour. Avant, tu ne peux pas encaisser.
tip-pot = Tout le monde met un jeton au pot. Qui gagne la manche les prend tous.
tip-rolloff = Égalité ! Les ex æquo jouent un tour de plus. C’est un barrage.
tip-ante = Un barrage coûte un jeton de plus à qui le joue, s’il lui en reste.
tip-totals = Tes scores s’additionnent sur { $rounds } manches.
tip-beaten = Ton tour s’arrête dès que tu ne peux plus rattraper le meilleur score.
tip-lead =
    { $lead ->
       *[rotate] On commence les manches à tour de rôle.
        [winner] Qui gagne une manche commence la suivante.
        [loser] Qui fait le pire score commence la manche suivante.
        [same] La même personne commence chaque manche.
    }
tip-last-turn = Quelqu’un a atteint { $target }. C’est ton dernier tour pour faire mieux.
tip-bonus =
    { $count ->
        [one] Marque { $at } dans la première case, et tu gagnes { $bonus } de plus.
       *[other] Totalise { $at } dans les { WORD($count) } premières cases, et tu gagnes { $bonus } de plus.
    }
