sheet-cell = Cellule { $cell }
sheet-cell-in-file = { $file }, cellule { $cell }
sheet-tab = { $file }, onglet { $tab }
sheet-line = La plage de { $first } à { $last }
sheet-flag-game = Indique-le, comme dans --game push.
sheet-flag-cells = Précise-le, avec --cells turns, --cells totals ou --cells games.
sheet-flag-players = Indique les joueurs, comme dans --players Ann,Bob.
sheet-flag-date = Précise-le, avec --date day-first ou --date month-first.
sheet-field-game = Choisis-en un.
sheet-field-cells = Précise ce que contiennent les cellules.
sheet-field-players = Indique les joueurs.
sheet-field-date = Précise ce qui vient d’abord, le jour ou le mois.
sheet-given-cells = cells doit valoir turns, totals ou games, pas { $given }.
sheet-given-date = date doit valoir 2026-05-03, day-first, month-first ou none, pas { $given }.
sheet-empty = C’est vide.
sheet-other-format = Seuls les CSV, TSV et .xlsx sans mot de passe sont lisibles : enregistre le fichier dans un de ces formats.
sheet-too-large = La limite est de { $most } Mo, et ce fichier est plus gros.
sheet-unpacks-too-large = La limite est de { $most } Mo après décompression, et ce fichier est plus gros.
sheet-odd-packing = Le fichier est compressé de façon inhabituelle : réenregistre-le.
sheet-damaged = Le fichier est abîmé, incomplet ou protégé par un mot de passe.
sheet-not-a-workbook = Ce n’est pas un classeur lisible : réenregistre-le, au besoin en CSV.
sheet-too-much-text = Ses cellules contiennent bien plus de texte qu’une feuille de scores.
sheet-too-many-cells = Une feuille a { $most } cellules au plus, et celle-ci en a davantage.
sheet-long-cell = La ligne { $row } a une cellule trop longue.
sheet-open-quote = Cette cellule ouvre un guillemet qui n’est jamais fermé.
sheet-several-games = Le fichier contient plusieurs parties : importe-le, ou enregistres-en une à part.
sheet-other-tab = Ignoré : { $fault }
sheet-is-a-record = { $file } est un relevé : il est lu avec son propre jeu et ses règles.
sheet-cannot-write = Impossible d’écrire { $file } : { $reason }.
sheet-which-game = Une feuille de scores ne dit pas de quel jeu il s’agit.
sheet-file-named-for = { $file } porte le nom du jeu { $game }, mais la lecture suit le jeu indiqué.
sheet-tab-named-for = { $file } porte le nom du jeu { $game } : la lecture suit donc ce jeu, avec les règles habituelles.
sheet-no-points = { $game } a des mains et pas de scores : saisis la partie sous forme de relevé.
sheet-other-game = Le jeu de cette partie est { $named }, pas { $game }.
sheet-which-date = La date dans { $given } peut se lire { $dates }.
sheet-part-date = { $given } n’est pas une date complète et reconnue : aucune date n’est retenue.
sheet-day =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
sheet-game-dated = { $date } : { $scores }
sheet-game-undated = Sans date : { $scores }
sheet-no-scores = Il n’y a ici aucun nom avec des scores dessous ou à côté.
sheet-which-way = Les noms peuvent être en haut ou sur le côté.
sheet-before-names = Ces nombres viennent avant les noms. Donne à chaque partie son onglet ou son fichier.
sheet-stray-figure = On ignore { $first }, qui ne fait pas partie des scores.
sheet-stray-figures = On ignore la plage de { $first } à { $last }, qui ne fait pas partie des scores.
sheet-left-out =
    { $why ->
        [not-named] { $line } ne compte pas : ce n’est pas un des joueurs indiqués.
        [names] { $line } ne compte pas : on y trouve des noms, et aucun score.
        [numbers] { $line } ne compte pas : ce sont les numéros des lignes.
        [subtotal] { $line } ne compte pas : c’est la somme des lignes précédentes.
        [ranks] { $line } ne compte pas : c’est le classement des joueurs.
        [no-round] { $line } ne compte pas : ce n’est pas une manche.
        [no-game] { $line } ne compte pas : ce n’est pas une partie.
       *[no-scores] { $line } ne compte pas : on n’y trouve aucun score.
    }
sheet-no-such-player = Il n’y a pas de scores sous { $given }.
sheet-too-many-players = Une partie compte de 1 à { $most } joueurs, pas { $count }.
sheet-nobodys-score = Ce score n’est sous aucun nom.
sheet-numbers-rows = { $line } numérote les lignes, et ne compte donc pas comme un joueur.
sheet-player-not-rounds = { $line } compte comme un joueur, pas comme les numéros des manches.
sheet-may-be-player =
    { $but ->
        [numbers] { $line } peut être un joueur, mais ses nombres peuvent être les numéros des manches.
        [apart] { $line } peut être un joueur, mais se trouve à l’écart, comme dans une autre partie.
       *[no-name] { $line } peut être un joueur, mais cela ne ressemble guère à un nom.
    }
sheet-worked-out = { $line } ne compte pas : c’est { $formula }.
sheet-may-be-worked-out = { $line } peut être un joueur, mais ses nombres semblent être { $formula }.
sheet-player-not-formula = { $line } compte comme un joueur, pas comme { $formula }.
sheet-formula-sum = la somme des autres
sheet-formula-difference = la différence des autres
sheet-formula-average = la moyenne des autres
sheet-formula-running = un total cumulé
sheet-formula-best = le score le plus bas ou le plus haut
sheet-formula-margin = l’écart de la victoire
sheet-formula-winner = le numéro de qui a gagné
sheet-formula-rank = un classement
sheet-formula-wins = un compte de victoires
sheet-rounds-or-games = Chaque ligne peut être une manche, ou une partie entière.
sheet-read-as-rounds = Les lignes ont la même date : elles sont lues comme les manches d’une partie.
sheet-read-as-games = Chaque ligne est lue comme une partie entière, entre ceux qui y ont un score.
sheet-game-or-total = { $line } peut être une partie ou un total : donne-lui une date ou un titre.
sheet-not-round-or-total = { $line } n’est ni une manche ni un total.
sheet-read-as-total = { $line } compte comme le total.
sheet-adds-up = { $line } fait la somme des autres, et compte donc comme le total.
sheet-read-as-round = { $line } compte comme une manche, pas comme le total.
sheet-may-be-round =
    { $but ->
        [near-total] { $line } peut être une manche, mais ressemble au total des autres, qui est { $sums }.
        [repeat] { $line } peut être une manche, ou le total de la précédente.
        [ranks] { $line } peut être une manche, mais classe les joueurs.
        [subtotal] { $line } peut être une manche, mais fait la somme des lignes précédentes.
       *[total] { $line } peut être une manche, mais ressemble au total des autres.
    } Numérote les manches, et intitule tout total 'Total'.
sheet-round-twice = La manche { $round } figure deux fois. Donne à chaque partie son onglet, son fichier ou sa date.
sheet-round-missing = Il n’y a pas de manche { $round }.
sheet-needs-turns = Une ligne ne peut être une partie entière que si elle se joue en une manche. Sinon, il faut ses tours.
sheet-one-round-only = Une ligne ne peut être une partie entière que si elle se joue en une manche.
sheet-wrong-winner = D’après ces scores, { $given } n’a pas gagné au jeu { $game }.
sheet-tied = La partie en { $cell } est à égalité : elle reste donc inachevée.
sheet-never-fall = Ce sont peut-être des totaux cumulés, car ils ne baissent jamais.
sheet-turns-or-totals = Aucun nombre ne baisse jamais : ce sont des scores par tour ou des totaux cumulés.
sheet-read-as-turns = Aucun nombre ne baisse jamais, mais ils sont lus comme des scores par tour, pas des totaux cumulés.
sheet-may-be-totals = Les cellules sont peut-être des totaux cumulés, et non des scores par tour.
sheet-wrong-total =
    { $by ->
        [turns] { $name } a un total de { $total }, mais comme scores par tour, les cellules font { $due }.
        [totals] { $name } a un total de { $total }, mais le dernier total cumulé est { $last }.
        [rules] { $name } a un total de { $total }, mais les règles donnent { $due }.
       *[either] { $name } a un total de { $total }, mais les cellules font { $due }, et la dernière vaut { $last }.
    }
sheet-goes-from = { $name } passe de { $was } à { $now }.
sheet-third-farkle =
    { $cost ->
        [0] Seul un troisième farkle de suite retire des points, et ce n’est pas le cas ici.
       *[other] C’est un troisième farkle de suite, qui coûte { $cost }.
    }
sheet-no-saved-value = Cette formule n’a pas de valeur enregistrée : enregistre le fichier depuis un tableur.
sheet-not-a-score = { $given } n’est pas un score.
sheet-not-a-score-in = { $given } n’est pas un score du jeu { $game }.
sheet-unlikely = Cellule { $cell } : { $why }
sheet-not-whole = Un score est un nombre entier, pas { $given }.
sheet-point-or-thousands = { $written } peut valoir { $small } ou { $small }000 : écris-le sans séparateur.
sheet-rolloff-due = La manche précédente a fini à égalité : il faut d’abord une ligne intitulée 'Roll-off'.
sheet-no-tie = Il n’y a pas d’égalité à départager ici.
sheet-game-over = La partie est finie avant ce tour.
sheet-no-turn = { $name } n’a pas de tour ici.
sheet-gap = { $name } n’a pas de score ici, mais la partie continue.
sheet-write-zero = Pour un tour sans points, écris 0.
sheet-write-left = Si { $name } a quitté la partie, écris 'left'.
sheet-leaving-ends-game = Si { $name } avait quitté la partie, elle aurait fini ici.
sheet-starts-late = Pour { $name }, la colonne commence ici, comme pour une arrivée en cours de partie.
sheet-joins = { $name } rejoint la partie en { $cell }, car sa colonne commence là.
sheet-joins-with = { $name } rejoint la partie en { $cell }, avec { $points }, car sa colonne commence là.
sheet-leaves = { $name } quitte la partie en { $cell }, car sa colonne est vide à partir de là, et ne peut pas gagner.
sheet-needs-box = Dans le jeu { $game }, chaque ligne porte le nom d’une case, comme { $box }.
sheet-box-out-of-turn = { $name } a rempli une case hors de son tour : { $due } en a trop peu. Pour une case sans points, écris 0.
sheet-wrong-bonus = Avec ces règles, { $name } a un bonus de { $earned }, pas { $written }.
