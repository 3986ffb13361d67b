story-bank = { $name } encaisse { $points }.
story-limit = { $name } fait { $dice } au dernier lancer, et encaisse { $points }.
story-safe = { $name } fait { $dice }, mais est à l’abri et encaisse { $points }.
story-bust =
    { $lost ->
        [0] { $name } fait { $dice }. { $cry } Seul le tour est perdu.
        [one] { $name } fait { $dice }. { $cry } { $lost } point perdu.
       *[other] { $name } fait { $dice }. { $cry } { $lost } points perdus.
    }
story-penalty = { $name } fait { $dice }. La pénalité retire { $lost } : le tour vaut { $points }.
story-wipeout =
    { $lost ->
        [one] { $name } fait { $dice }. Retour à zéro ! { $lost } point perdu.
       *[other] { $name } fait { $dice }. Retour à zéro ! { $lost } points perdus.
    }
story-third-farkle =
    { $did ->
        [roll] { $name } fait { $dice }. Troisième farkle de suite ! Cela coûte { $cost }.
       *[other] Troisième farkle de suite pour { $name } ! Cela coûte { $cost }.
    }
story-beaten =
    { $did ->
        [roll] { $name } fait { $dice } et se retrouve hors course : le tour s’arrête à { $points }.
        [keep] { $name } garde { $dice } et se retrouve hors course : le tour s’arrête à { $points }.
       *[other] { $name } est hors course : le tour s’arrête à { $points }.
    }
story-outright =
    { $did ->
        [roll] { $name } fait { $dice } et gagne la manche d’office !
        [keep] { $name } garde { $dice } et gagne la manche d’office !
       *[other] { $name } gagne la manche d’office !
    }
story-scores =
    { $did ->
        [roll] { $name } fait { $dice } et marque { $points }.
        [keep] { $name } garde { $dice } et marque { $points }.
       *[other] { $name } marque { $points }.
    }
story-has =
    { $did ->
        [roll] { $name } fait { $dice } et obtient { $hand }.
       *[stand] { $name } en reste là, avec { $hand }.
    }
story-scores-in = { $name } marque { $points } dans la case { $box }.
story-score-now = Score : { $score }.
story-bonus = { $name } gagne le bonus de { $points } !
story-settled-pot =
    { $pot ->
        [one] { $names } prend le pot de { $pot } jeton.
       *[other] { $names } prend le pot de { $pot } jetons.
    }
story-settled-carry =
    { $pot ->
        [one] { $names } sont à égalité : le pot de { $pot } jeton reste en jeu.
       *[other] { $names } sont à égalité : le pot de { $pot } jetons reste en jeu.
    }
story-settled-rolloff = { $names } sont à égalité, et jouent un barrage.
story-paid =
    { $count ->
        [one] { $names } ajoute un jeton : le pot passe à { $pot }.
       *[other] { $names } ajoutent un jeton par personne : le pot passe à { $pot }.
    }
story-cry-bank = { $points } de plus !
story-cry-wipeout = À zéro !
story-cry-penalty = Pénalité !
story-cry-beaten = Perdu !
story-cry-perfect = Parfait !
story-cry-outright = La manche !
story-cry-bonus = Bonus !
story-cry-pot =
    { $pot ->
        [one] { $pot } jeton !
       *[other] { $pot } jetons !
    }
story-cry-win =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } gagnent !
    }
story-cry-done = Terminé !
