turn-title-roll-or-bank = lancer ou encaisser
turn-title-keep-one = garder au moins un dé
turn-title-reroll = garder et relancer
turn-title-keep-scoring = garder ce qui marque, puis lancer ou encaisser
turn-title-own = à sa façon
turn-a-bust =
    { $word ->
       *[bust] un raté
        [farkle] un farkle
    }
turn-a-face =
    { $article ->
       *[a] un { $face }
        [none] un « { $face } »
    }
turn-bust-cry =
    { $word ->
       *[bust] Raté !
        [farkle] Farkle !
    }
turn-rolls = { $name } fait { $dice }.
turn-rolls-to = { $name } fait { $dice } : { $total } ce tour-ci.
turn-keeps =
    { $count ->
        [0] { $name } ne garde rien.
       *[other] { $name } garde { $dice }.
    }
turn-chooses = { $name } choisit « { $move } ».
turn-ask-move = { $name }, { $hand } : { $moves } ?
turn-ask-faces-or-move =
    { $dice ->
        [one] { $name }, { $hand } : tape la face, ou { $moves } :
       *[other] { $name }, { $hand } : tape les { $dice } faces, ou { $moves } :
    }
turn-at-start = au début du tour
turn-with-parts = avec { $parts }
turn-part-total = { $count } ce tour-ci
turn-part-kept =
    { $count ->
        [0] rien de côté
       *[other] { $dice } de côté
    }
turn-part-roll =
    { $count ->
        [0] aucun dé lancé
       *[other] le lancer { $dice }
    }
turn-part-rolls-left =
    { $count ->
        [one] { $count } lancer restant
       *[other] { $count } lancers restants
    }
turn-weights = Le dé n’est pas équilibré. Ses faces sortent ainsi : { $faces }.
turn-weight = { $face } ({ $weight } fois sur { $sides })
turn-bank-explain =
    { $dice ->
        [one] Lance un dé, et ajoute les points au total de ton tour. Puis choisis : relancer, ou encaisser ce total dans ton score et passer le dé.
       *[other] Lance { WORD($dice) } dés, et ajoute les points au total de ton tour. Puis choisis : relancer, ou encaisser ce total dans ton score et passer les dés.
    }
turn-bank-rule =
    { $twice ->
        [yes] Évite { $danger } deux fois de suite !
       *[no] Évite de faire { $danger } !
    }
turn-bank-max-rolls =
    { $rolls ->
        [one] Le tour s’encaisse tout seul après { $rolls } lancer.
       *[other] Le tour s’encaisse tout seul après { $rolls } lancers.
    }
turn-bank-safety-turn = Dès que le total de ton tour atteint { $safety }, tu es à l’abri : un lancer qui te coûterait des points encaisse à la place tout le total du tour.
turn-bank-safety-score = Dès que ton score encaissé atteint { $safety }, tu es à l’abri : un lancer qui te coûterait des points encaisse à la place tout le total du tour.
turn-bank-warned =
    { $safe ->
        [yes] { $name } fait { $dice }. Attention : encore un, et le tour s’arrête !
       *[no] { $name } fait { $dice }. Attention : encore un, et c’est raté !
    }
turn-bank-ask = { $name }, tu as { $total } ce tour-ci : lancer (roll) ou encaisser (bank) ?
turn-bank-ask-real =
    { $dice ->
        [one] { $name }, tu as { $total } ce tour-ci : tape la face, ou bank pour encaisser :
       *[other] { $name }, tu as { $total } ce tour-ci : tape les { $dice } faces, ou bank pour encaisser :
    }
turn-bank-position = avec { $total } dans le tour
turn-bank-position-warned = avec { $total } dans le tour, juste après { $danger }
turn-bank-when-warned = N’encaisse que juste après { $danger } ; avant, lancer est sans risque.
turn-bank-when-safe = À partir de { $safety }, lancer est sans risque : n’encaisse alors que pour gagner.
turn-one-die-explain = Lance un dé, et ajoute sa face au total de ton tour. Puis choisis : relancer, ou encaisser ce total dans ton score et passer le dé.
turn-one-die-void = Si tu fais un { $dead }, c’est raté : le tour s’arrête, et ses points sont perdus.
turn-one-die-double = Un { $dead } n’ajoute rien, et tu peux encore lancer ou encaisser. Un deuxième { $dead } de suite est un raté : le tour s’arrête, et ses points sont perdus.
turn-one-die-penalty = Un { $dead } met fin au tour : tu encaisses le total du tour, moins une pénalité de { $penalty }. Un score ne descend jamais sous 0.
turn-one-die-points = Il n’y a pas de raté : un { $dead } compte comme toute autre face.
turn-one-die-endless = Sans raté possible, qui commence gagne. Limite les lancers par tour (max-rolls).
    .in-form = Sans raté possible, qui commence gagne. Fixe une limite sous « Lancers par tour ».
turn-two-dice = Un lancer vaut la somme des deux dés. Un seul { $dead } est un raté : le tour s’arrête, et ses points sont perdus. Deux { $dead } arrêtent le tour, et ramènent aussi ton score à 0.
turn-keep-explain =
    { $dice ->
        [one] Lance un dé, et garde-le.
        [2] Lance deux dés, et gardes-en un ou les deux. Si tu n’en gardes qu’un, relance l’autre, et garde-le.
       *[other] Lance { WORD($dice) } dés, et gardes-en au moins un. Relance les autres, et ainsi de suite jusqu’à avoir gardé les { WORD($dice) }. Un dé gardé n’est jamais relancé.
    }
turn-keep-other-moon = À bien des tables, « décrocher la lune » se dit de cinq 6. Ici, ce sont cinq 3, et la règle maison « Cinq 6 » dit ce que font cinq 6.
turn-keep-rule = Les { $face } valent { $points }.
turn-keep-rule-needed = Il te faut { $faces }.
turn-keep-working = Les dés { $dice } valent { $sum }.
turn-keep-working-needed = Avec { $faces }, les autres valent { $sum }.
turn-keep-lacking = Il fallait { $faces }.
turn-keep-needing = { $name } garde { $dice } : il manque encore { $faces }.
turn-keep-so-far =
    { $points ->
        [one] { $name } garde { $dice } : { $points } point jusqu’ici.
       *[other] { $name } garde { $dice } : { $points } points jusqu’ici.
    }
turn-keep-free-roll = { $name } prend le lancer gratuit, et devra garder au moins deux dés.
turn-keep-ask =
    { $least ->
        [0] { $name }, que gardes-tu parmi { $dice } ? (par exemple '{ $example }', ou 'keep all' pour tout ; 'keep none' ou f pour ton lancer gratuit)
       *[1] { $name }, que gardes-tu parmi { $dice } ? (par exemple '{ $example }', ou 'keep all' pour tout)
        [2] { $name }, quels dés gardes-tu, deux au moins, parmi { $dice } ? (par exemple '{ $example }', ou 'keep all' pour tout)
    }
turn-keep-position-free =
    { $least ->
        [0] { $position }, lancer gratuit en réserve
       *[1] { $position }, lancer gratuit déjà utilisé
        [2] { $position }, deux dés à garder de ce lancer gratuit
    }
turn-keep-position =
    { $count ->
        [0] sur le lancer { $roll }
       *[other] sur le lancer { $roll } après avoir gardé { $kept }
    }
turn-hold-explain-once =
    { $dice ->
        [one]
            { $boxes ->
                [yes] Lance un dé une fois, et remplis une case libre, même avec 0.
               *[no] Lance un dé une fois.
            }
       *[other]
            { $boxes ->
                [yes] Lance { WORD($dice) } dés une fois, et remplis une case libre, même avec 0.
               *[no] Lance { WORD($dice) } dés une fois.
            }
    }
turn-hold-explain =
    { $dice ->
        [one] Lance un dé jusqu’à { WORD($rolls) } fois.
       *[other] Lance { WORD($dice) } dés jusqu’à { WORD($rolls) } fois. Entre les lancers, garde ceux que tu veux ; un dé gardé peut être relancé plus tard.
    }
turn-hold-stand =
    { $dice ->
        [one] Après chaque lancer, tu peux en rester là, en gardant le dé.
       *[other] Après chaque lancer, tu peux en rester là, en gardant tout.
    }
turn-hold-fill =
    { $rolls ->
        [2] Après chaque lancer, tu peux remplir une case libre ; après le deuxième, tu le dois, même avec 0.
        [3] Après chaque lancer, tu peux remplir une case libre ; après le troisième, tu le dois, même avec 0.
       *[other] Après chaque lancer, tu peux remplir une case libre ; après le dernier, tu le dois, même avec 0.
    }
turn-hold-making = { $name } fait { $dice }, ce qui donne { $hand }.
turn-hold-ask-stand =
    { $rolls ->
        [one] { $name }, que gardes-tu parmi { $dice } (encore { $rolls } lancer) ? ('keep all' pour rester sur { $hand })
       *[other] { $name }, que gardes-tu parmi { $dice } (encore { $rolls } lancers) ? ('keep all' pour rester sur { $hand })
    }
turn-hold-ask-box =
    { $rolls ->
        [0] { $name }, quelle case remplis-tu ? (par exemple '{ $example }')
        [one] { $name }, que gardes-tu parmi { $dice } (encore { $rolls } lancer), ou quelle case remplis-tu ? (par exemple '{ $example }')
       *[other] { $name }, que gardes-tu parmi { $dice } (encore { $rolls } lancers), ou quelle case remplis-tu ? (par exemple '{ $example }')
    }
turn-hold-position =
    { $rolls ->
        [one] avec { $dice } et { $rolls } lancer restant
       *[other] avec { $dice } et { $rolls } lancers restants
    }
turn-yacht-classic = Les cases As à Six valent la somme des dés de cette face. Le full, trois dés d’une face et deux d’une autre, vaut la somme des cinq dés. Le carré vaut la somme de ses quatre dés. La petite suite (1 à 5) et la grande suite (2 à 6) valent 30. La case Chance vaut la somme des cinq dés. Le Yacht, cinq dés pareils, vaut 50.
turn-yacht-modern = Les cases As à Six valent la somme des dés de cette face, et donnent un bonus de 35 dès qu’elles totalisent 63. Le full (trois dés d’une face et deux d’une autre, ou cinq dés pareils) et le carré valent la somme des cinq dés. La petite suite, quatre dés qui se suivent, vaut 15, et la grande suite, cinq qui se suivent, 30. La case Chance vaut la somme des cinq dés. Le Yacht, cinq dés pareils, vaut 50.
turn-pick-explain =
    { $dice ->
        [one] Lance un dé. S’il marque, garde-le et ajoute-le au total de ton tour. Puis encaisse, ou relance-le.
        [2] Lance deux dés. Garde un ou deux dés qui marquent, et ajoute-les au total de ton tour. Puis encaisse, ou relance l’autre. Quand les deux ont marqué, relance les deux : c’est une main pleine. Les dés de lancers différents ne se combinent jamais.
       *[other] Lance { WORD($dice) } dés. Garde un ou plusieurs dés qui marquent, et ajoute-les au total de ton tour. Puis encaisse, ou relance les autres. Quand les { WORD($dice) } ont marqué, relance les { WORD($dice) } : c’est une main pleine. Les dés de lancers différents ne se combinent jamais.
    }
turn-pick-rule = Garde des dés qui marquent.
turn-pick-bust = Un lancer où rien ne marque est { $danger } : le tour finit sans points.
turn-pick-opening = La première fois, tu dois encaisser au moins { $least }.
turn-pick-must-roll = On n’encaisse pas sur une main pleine : il faut relancer.
turn-pick-keeps = { $name } garde { $dice } pour { $gain } : { $total } ce tour-ci.
turn-pick-hot-dice = Main pleine !
turn-pick-ask-keep = { $name }, que gardes-tu parmi { $dice } ? ('{ $best }' marque le plus, { $points })
turn-pick-ask =
    { $dice ->
        [one] { $name }, tu as { $total } ce tour-ci : lancer { $dice } dé (roll) ou encaisser (bank) ?
       *[other] { $name }, tu as { $total } ce tour-ci : lancer { $dice } dés (roll) ou encaisser (bank) ?
    }
turn-pick-ask-real =
    { $dice ->
        [one] { $name }, tu as { $total } ce tour-ci : tape { $dice } face, ou bank pour encaisser :
       *[other] { $name }, tu as { $total } ce tour-ci : tape { $dice } faces, ou bank pour encaisser :
    }
turn-pick-position-rolled = avec { $total } dans le tour, sur le lancer { $dice }
turn-pick-position =
    { $dice ->
        [one] avec { $total } dans le tour et { $dice } dé à lancer
       *[other] avec { $total } dans le tour et { $dice } dés à lancer
    }
turn-pick-when-to-bank = Cela vaut avec un ou deux dés à lancer ; avec plus, va plus loin.
turn-farkle-table = Un 1 vaut 100, et un 5 vaut 50. Trois 1 valent { $ones }, et un autre brelan 100 fois sa face.
    .straight = La suite de 1 à 6 vaut { $points }.
    .short-straight = La suite de 1 à 5, ou de 2 à 6, vaut { $points }.
    .three-pairs = Trois paires valent { $points }.
    .four-and-pair = Un carré et une paire valent { $points }.
    .two-triples = Deux brelans valent { $points }.
turn-farkle-line =
    .single = Chaque { $face }
    .three = Trois { $face }
    .alike =
        { $count ->
            [4] Carré
            [5] Cinq pareils
           *[6] Six pareils
        }
    .times = { $times } × le brelan
    .apart = { $points } en dés séparés
    .or-higher = ou de 2 à 6
