felt-keep-the = Garder le { $face }
felt-rolled = Lancer : { $face }
felt-this-turn = { $points } ce tour
    .caption = ce tour
felt-gain = +{ $points }
felt-a-win = Gagné
felt-hot-dice = Main pleine !
felt-at-stake =
    { $safe ->
        [yes] à l’abri
       *[no] en jeu
    }
felt-lost = perdu
felt-banked = encaissé
felt-needed-die = ✓
felt-need = Il faut { $faces }
felt-still-needs = Il manque { $faces }
felt-so-far = { $points } jusqu’ici
    .caption = jusqu’ici
felt-points-so-far =
    { $points ->
        [one] { $points } point jusqu’ici
       *[other] { $points } points jusqu’ici
    }
felt-points-with-these =
    { $points ->
        [one] { $points } point avec ça
       *[other] { $points } points avec ça
    }
felt-with-these = { $points } ce tour, avec ça
felt-rolls-left =
    { $rolls ->
        [0] Plus de lancer
        [one] Encore { $rolls } lancer
       *[other] Encore { $rolls } lancers
    }
    .counted =
        { $rolls ->
            [one] Reste { $rolls } lancer
           *[other] Reste { $rolls } lancers
        }
felt-hand-made = { $hand }.
felt-invite =
    { $rolls ->
        [one] Encore { $rolls } lancer. Touche les dés à garder.
       *[other] Encore { $rolls } lancers. Touche les dés à garder.
    }
    .short =
        { $rolls ->
            [one] { $rolls } lancer. Touche pour garder.
           *[other] { $rolls } lancers. Touche pour garder.
        }
felt-worth =
    { $count ->
        [one] { $dice } vaut { $points }.
       *[other] { $dice } valent { $points }.
    }
felt-or-fewer = Ou gardes-en moins.
felt-must-score = Tout dé gardé doit marquer.
    .short = Tout dé gardé doit marquer
felt-roll-dice =
    { $dice ->
        [one] Lancer { $dice } dé
       *[other] Lancer { $dice } dés
    }
felt-roll-some = Lancer { $dice }
felt-roll-all = Lancer les { $dice }
felt-roll-again =
    { $rolls ->
        [0] Relancer
       *[other] Lancer (reste { $rolls })
    }
felt-reroll = Relancer
felt-reroll-dice =
    { $dice ->
        [one] Relancer { $dice } dé
       *[other] Relancer { $dice } dés
    }
felt-keep = Garder
felt-keep-none = Aucun dé
felt-keep-for = Garder +{ $points }
felt-keep-and-roll = Garder, lancer { $dice }
    .short = Garde, lance { $dice }
felt-keep-and-finish = Garder et finir
felt-tap-to-keep = Touche les dés à garder
felt-tap-two = Touche au moins deux dés
felt-pick-all = Tous
felt-best-pick = Le mieux +{ $points }
felt-stand-on = Rester à { $points }
felt-choose-a-box = Choisis la case
felt-score = Marquer { $points }
felt-win-the-round = Manche gagnée
felt-then-two = puis garde 2 dés
felt-to-open = ouvre à { $points }
felt-must-roll = Main pleine : il faut relancer.
    .short = relance !
felt-keeping = garde { $dice }
felt-ask-roll = Appuie sur Espace pour lancer.
felt-ask-faces =
    { $dice ->
        [one] Lance { $dice } dé et tape sa face.
       *[other] Lance { $dice } dés et tape leurs faces.
    }
felt-ask-move =
    { $faces ->
        [yes] Tape le lancer suivant, ou choisis un coup.
       *[no] Choisis un coup : un clic, ou sa touche.
    }
felt-ask-bank-to-win = Encaisse, et tu gagnes !
felt-ask-roll-or-bank =
    { $real ->
        [yes] Tape le lancer suivant, ou encaisse pour avoir { $score }.
       *[no] Relance, ou encaisse pour avoir { $score }.
    }
felt-ask-roll-for-lead =
    { $real ->
        [yes] Tape le lancer suivant : encore { $points } pour passer en tête.
       *[no] Relance : encore { $points } pour passer en tête.
    }
felt-careful = Attention : ne refais pas { $danger } !
felt-opening = Il faut { $points } ou plus pour ouvrir.
felt-ask-keep-any = Clique ou tape les dés à garder.
felt-ask-keep-one =
    { $least ->
        [0]
            Garde un dé : clique, ou tape son chiffre.
            Ou F pour ton seul lancer gratuit.
       *[1]
            Garde au moins un dé.
            Clique dessus, ou tape son chiffre.
        [2]
            Lancer gratuit : garde au moins deux dés.
            Clique dessus, ou tape leurs chiffres.
    }
felt-ask-keep-scoring =
    Clique ou tape des dés qui marquent.
    Ou A pour tous ceux qui marquent.
felt-ask-keep-or-stand =
    Clique ou tape les dés à garder, et lance.
    Ou reste sur cette main.
felt-ask-keep-or-box =
    Clique ou tape les dés à garder, et lance.
    Ou choisis une case avec ↑ ↓.
felt-ask-box = Choisis une case avec ↑ ↓, ou d’un clic.
