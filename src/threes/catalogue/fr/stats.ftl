stats-unknown = –
stats-estimate = ≈{ $figure }
stats-share = { NUMBER($share, style: "percent") }
stats-pair = { $one } contre { $other }
stats-pair-wins = { $one } – { $other }
stats-players = Joueurs
stats-head-to-head = Face à face
stats-by-game = Par jeu
stats-column =
    .player = Nom
    .pair = Duel
    .against = Contre
    .game = Jeu
    .played = Jouées
    .won = Gagnées
    .lost = Perdues
    .wins = Victoires
    .likely = Juste part
    .streak = Série max
    .best-turn = Tour record
stats-everyone =
    { $games ->
        [0] Tout le monde
        [one] Tout le monde : { $games } partie finie
       *[other] Tout le monde : { $games } parties finies
    }
stats-nothing-yet = Aucune partie n’est encore finie.
stats-tonight-title =
    { $games ->
        [one] Ce soir, après { $games } partie
       *[other] Ce soir, après { $games } parties
    }
stats-tonight =
    { $games ->
        [one] Ce soir, après { $games } partie : { $wins }.
       *[other] Ce soir, après { $games } parties : { $wins }.
    }
stats-wins-tonight = { $name } { $wins }
stats-won =
    { $wins ->
        [one] { $name } a gagné { $wins } partie sur { $games }.
       *[other] { $name } a gagné { $wins } parties sur { $games }.
    }
stats-alone =
    { $games ->
        [one] { $games } partie en solo, sans personne à battre.
       *[other] { $games } parties en solo, sans personne à battre.
    }
stats-left =
    { $games ->
        [one] Ni victoire ni défaite : { $games } partie quittée avant la fin.
       *[other] Ni victoire ni défaite : { $games } parties quittées avant la fin.
    }
stats-unfinished =
    { $games ->
        [one] { $games } partie inachevée ne compte pas.
       *[other] { $games } parties inachevées ne comptent pas.
    }
stats-streak = { $name } a gagné les { $wins } dernières parties.
stats-streak-over = { $name } a battu { $rival } les { $wins } dernières fois.
stats-longest-streak = Sa meilleure série : { $wins } victoires de suite.
stats-likely =
    { $exact ->
        [yes] Pour { $name }, la juste part des victoires est d’environ { $wins }.
       *[no] Pour { $name }, la juste part des victoires est estimée à { $wins }.
    } Cela tient compte de l’ordre de jeu et des avances, comme si tout le monde jouait parfaitement.
stats-luck =
    .untold = Il faut au moins { $least } parties pour distinguer la chance du talent.
    .within = Tout écart peut n’être dû qu’à la chance.
    .above = { $name } a gagné plus que la chance ne le permet d’habitude.
    .below = { $name } a gagné moins que la malchance ne l’explique d’habitude.
stats-drawn = Une partie gagnée par une troisième personne, ou partagée entre les deux, n’est ni gagnée ni perdue.
stats-perfect-turns =
    { $count ->
        [1] C’est arrivé une fois.
        [2] C’est arrivé deux fois.
       *[other] C’est arrivé { $count } fois.
    }
stats-tenths = { NUMBER($wins, minimumFractionDigits: 1) }
stats-split = La chance ou les choix ?
stats-split-some =
    { $games ->
        [one] Le coach a analysé { $games } partie, et { $name } en a gagné { $wins }.
       *[other] Le coach a analysé { $games } parties, et { $name } en a gagné { $wins }.
    }
stats-split-seats = Victoires attendues d’après les places : { $wins }.
stats-split-dice =
    { $way ->
        [gain] Les dés en ont ajouté { $wins }.
        [loss] Les dés en ont retiré { $wins }.
       *[none] Les dés se sont équilibrés.
    }
stats-split-own =
    { $way ->
        [loss] Les choix faits par { $name } en ont coûté { $wins }.
       *[none] Les choix faits par { $name } n’ont presque rien coûté.
    }
stats-split-others =
    { $way ->
        [gain] Les choix des autres en ont ajouté { $wins }.
        [loss] Les choix des autres en ont retiré { $wins }.
       *[none] Les choix des autres n’ont presque rien changé.
    }
stats-split-end =
    { $wins ->
        [one] Cela fait { $wins } victoire.
       *[other] Cela fait { $wins } victoires.
    }
stats-split-end-in-parts = Cela fait { $wins } en tout, une victoire partagée comptant pour une fraction, et une partie écourtée pour les chances du moment.
stats-split-no-dice = Un tour saisi sans ses dés compte comme de la chance.
stats-progress = Progrès
stats-progress-in = Progrès : { $title }
stats-not-graded = Le coach n’a pas encore de choix à examiner. Il lui faut une partie avec ses dés, pas seulement ses scores.
stats-chart = Niveau sur 100 : plus c’est haut, mieux c’est
stats-skill-scale = Le niveau mesure les choix, pas la chance. Toujours jouer le meilleur coup donne 100, et jouer au hasard 0.
stats-left-out = Les choix faits avec l’aide du coach et les tours sans dés ne comptent pas.
stats-skill = { $name } a un niveau de { $skill } sur 100.
stats-skill-none =
    { $exact ->
        [yes] Jusqu’ici, { $name } a fait moins bien qu’en jouant au hasard.
       *[no] Jusqu’ici, d’après l’estimation du coach, { $name } a fait moins bien qu’en jouant au hasard.
    }
stats-skill-below =
    { $exact ->
        [yes] sous 0
       *[no] sans doute sous 0
    }
stats-skill-basis =
    Cela repose sur { $choices } choix en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
stats-trend =
    .better = En progrès : { $before } dans les premières parties, et { $after } depuis.
    .worse = En baisse : { $before } dans les premières parties, et { $after } depuis.
    .steady = Pas de changement net : { $before } dans les premières parties, et { $after } depuis.
stats-trend-needs-games = Il faut au moins { $least } parties pour voir s’il y a du progrès.
stats-trend-needs-choices = Il faut encore quelques parties pour voir s’il y a du progrès.
stats-habit = Un point à travailler : { $habit }
stats-grading = Analyse des nouvelles parties, une seule fois
stats-whose = Les résultats de qui ?
stats-nobody = Il n’y a encore personne à choisir.
stats-merge = Fusionner quel nom ?
    .about = Pour une personne qui a joué sous deux noms. Cela peut s’annuler.
stats-merge-into = Avec lequel ?
    .about = Les parties jouées par { $name } compteront pour…
stats-unmerge = Annuler quelle fusion ?
    .choice = { $name }, qui compte comme { $into }
