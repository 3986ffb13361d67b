players-add = Ajouter quelqu’un
    .help = Son tour vient en dernier. Tab passe au champ suivant.
    .played-by = Qui joue
    .points = Au départ
    .usual = score ou jetons habituels
players-take-out = Retirer quelqu’un
    .who = Qui s’en va ? Ses tours restent sur la grille.
players-rename = Changer un nom
    .who = Quel nom ?
    .to = Quel nouveau nom pour { $name } ?
players-end = Terminer la partie
    .ask = Terminer la partie maintenant ?
    .no = Non, continuer
    .yes = Oui, terminer
players-would-win =
    { $count ->
        [one] { $names } gagnerait.
       *[other] { $names } partageraient la victoire.
    }
players-would-stop = { $names } s’arrêterait ici.
