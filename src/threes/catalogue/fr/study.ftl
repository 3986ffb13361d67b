study-title =
    { $seats ->
        [one] { $game }, { $seats } joueur : { study-method }
       *[other] { $game }, { $seats } joueurs : { study-method }
    }
study-method =
    { $method ->
        [exact] calcul exact
       *[approximate] calcul approché
    }
study-fair-starts = Les avances les plus équitables, par place : { $starts }
study-seat-wins = La place { $seat } gagne à { $chance }
study-mean-turns = En jouant au mieux, on finit en { $turns } tours en moyenne.
study-mean-score = En jouant au mieux, on marque { $score } en moyenne.
study-mean-score-blind = En ne visant que les points, on marque { $score } en moyenne.
study-unsettled = Toutes les valeurs ne sont pas stabilisées : la plus grande variation était encore de { $change }.
study-bank-title =
    { $method ->
        [exact] Le plus petit total de tour à encaisser
       *[approximate] Le plus petit total de tour à encaisser, environ
    }
study-bank-at = Encaisser à
study-you-have = Tu as { $score }
study-they-have = En face { $score }
study-to-win = au bout
study-to-win-note =
    { $at_once ->
        [yes] « Au bout » : relance jusqu’à pouvoir gagner en encaissant.
       *[no] « Au bout » : relance jusqu’à avoir passé l’objectif.
    }
study-rolls-again = Bien au-dessus de ce total, avec l’objectif à portée, il vaut parfois mieux relancer.
study-your-score = Ton score
study-their-score =
    { $rivals ->
        [one] Score de l’adversaire
       *[other] Score de chaque adversaire
    }
study-turn-total = Total du tour
study-turns-to-go = Tours restants
study-map-first-bank = Encaisser à partir de (vide : jamais)
study-map-rolls-again = Relancer de nouveau à partir de (vide : jamais)
study-region-roll = Lancer
study-region-depends = Cela dépend des dés
study-region-bank = Encaisser
study-region-target = Objectif atteint
study-free-roll =
    { $two ->
        [yes] idem, en prenant le lancer gratuit
       *[no] idem, une fois celui-ci utilisé
    }
study-dice-left = Score moyen d’un tour, selon les dés encore à lancer
    .kept = Déjà gardé
    .note = Garde les dés qui mènent au meilleur chiffre, en tenant compte de ce qu’ils valent.
study-dice =
    { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
study-only-faces = que des { $face }
study-faces = des { $face }
study-playing-last = Jouer en dernier, en une seule manche à deux
    .mark = À battre
    .chance = Tu gagnes
    .note = Vise le score qu’il te faut, même si c’est moins bon en moyenne.
study-round-and-place =
    { $place ->
        [first] Manche { $number }, tu joues en premier
        [last] Manche { $number }, tu joues en dernier
       *[alone] Manche { $number }
    }
study-rivals-have =
    { $rivals ->
        [one] Ton adversaire a { $score }.
       *[other] Chaque adversaire a { $score }.
    }
study-score-against = Ton score, contre { $rivals }
study-never = jamais
study-turn-scores = Score d’un tour, en visant la meilleure moyenne ({ $mean })
study-turn-ranks = Rang d’une main, en visant la meilleure moyenne ({ $mean })
study-chance = Probabilité
study-seat = Place (pointillés : une part égale)
study-win-chance = Chances de gagner
study-boxes = Ce que vaut chaque case encore libre
    .box = Case
    .points = Points
    .axis = Valeur de la case, libre au départ (points)
    .note = C’est ce que le score final moyen perdrait sans cette case, qui sert aussi à caser une mauvaise main. En début de partie, remplis la case où tu restes le moins en dessous de cette valeur.
study-review = La partie, tour par tour ({ study-method })
study-review-axis =
    { $unit ->
       *[win] Chances de gagner
        [turns] Nombre moyen de tours
        [score] Score final moyen
    }
study-fair-and-head-start = --fair calcule les avances : retire donc --head-start.
study-record-and-flag = Un relevé donne toute la situation : retire --{ $flag }.
study-record-of-another = Le jeu de ce relevé est { $recorded }, pas { $game }.
study-bad-numbers = --{ $flag } attend des nombres entiers séparés par des virgules, pas { $text }.
study-export-format = --export attend un fichier .csv, pas { $file }.
study-exporting = Exportation
study-exported =
    { $rows ->
        [one] { $file } a { $rows } ligne.
       *[other] { $file } a { $rows } lignes.
    }
study-plot-format = --plot attend un fichier { $formats }, pas { $file }.
study-plot-needs-extra = --plot a besoin de Matplotlib : installe l’option, par exemple avec pip install '.[plot]'.
study-plotted = Le graphique est dans { $file }.
study-no-folder = Impossible d’écrire { $file } : ce dossier n’existe pas.
study-cannot-write = Impossible d’écrire { $file } : { $reason }.
