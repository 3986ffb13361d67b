terminal-which-game = À quel Threes joues-tu ?
terminal-play-against = Défier { $face } { $name }
terminal-keep-score = Compter les points
    .about = Tu lances tes dés, et le programme compte.
    .again = { $game } : { $players }
terminal-set-up = Créer une partie
    .about = Choisis les joueurs et les règles maison.
terminal-go-on-with = Reprendre une partie : { $game }
terminal-resume = Reprendre
    .help = La partie la plus récente est en haut.
terminal-nothing-to-resume = Il n’y a pas de partie inachevée à reprendre.
terminal-not-listed = Hors liste : { $fault }
terminal-saved-game =
    { $game } · { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }{ $real ->
        [yes] { " " }· vrais dés
       *[no] { "" }
    }
terminal-how-to-play = Comment jouer : { $game }
terminal-welcome = Joue tel quel, ou modifie d’un clic ou avec Tab.
terminal-dice = Dés
    .program = le programme lance
    .real = vrais : on lance
terminal-order = Ordre
    .listed = de la liste
    .rolled = tiré au dé
terminal-highest-first = Le plus haut dé commence
terminal-rolls-for-order = { $place }. { $name } fait { $faces }
terminal-rolls-again = { $earlier }, puis { $face }
terminal-list-is-open = Choisis d’abord dans la liste ouverte, avec Entrée.
terminal-players = Joueurs
terminal-name = Nom
terminal-player-number = Personne { $number }
terminal-person = humain
terminal-bot = { $face } { $name } ({ $kind })
terminal-which-bot = Quel robot ?
terminal-add-person = + Personne
terminal-add-bot = + Robot
terminal-play-earlier = Jouer plus tôt
terminal-leave-table = Quitter la table
terminal-table-full = La table est complète : elle a { $seats } places.
terminal-table-empty = Il faut au moins un joueur.
terminal-head-start = Avance
terminal-head-starts = Avances…
terminal-make-fair = Équilibrer
terminal-making-fair = Calcul des avances les plus équitables…
terminal-wins = gagne { $chance }
terminal-about-chances = Chances en jouant au mieux, dans l’ordre de la liste. ≈ signale une estimation.
terminal-house-rules = Règles maison
terminal-no-house-rules = Ce jeu n’en a pas.
terminal-more-rules = Autres règles…
terminal-scoring-table = Barème
    .open = Barème…
    .about = Change la valeur d’une ligne.
    .help = ↑ ↓ : la ligne. Tape ses points ; Espace l’active ou la désactive.
terminal-start-from = Partir de
terminal-usual-rules = L’habituel
terminal-last-rules = Comme avant
terminal-off = non
terminal-on = oui
terminal-other = Autre…
    .heading = Autre
terminal-other-value = { $setting } : { $allowed }.
terminal-thinking = { $name } réfléchit…
terminal-tutor = Le tuteur
terminal-coach = Le coach
terminal-cannot-move = { $name } ne peut pas jouer.
terminal-no-such-face = Un dé montre de { $least } à { $most }, pas { $face }.
terminal-took-back = On a annulé { $what }.
terminal-corrected = On a corrigé « { $turn } ».
terminal-nothing-to-correct = Il n’y a pas de tour fini à corriger.
terminal-working-out-chances = Calcul des chances…
terminal-waiting = En attente : { $keys }
terminal-choose-first = Choisis d’abord avec ↑ ↓.
terminal-not-entered = Tapé d’avance, et non saisi
terminal-go-back = Non, revenir
terminal-save-it = Oui, valider
terminal-hint =
    { $unit ->
        [turns] Conseil : tours attendus par coup
        [score] Conseil : score attendu par coup
       *[win] Conseil : chances de gagner par coup
    }
terminal-best = idéal
terminal-play-it = Le jouer
terminal-go-on = Quand même : { $move }
terminal-tutor-says = L’avis du tuteur
terminal-take-advice = Suivre l’avis : { $move }
terminal-hand-over = Quelqu’un s’absente ? Confie sa place à un robot jusqu’à son retour.
terminal-who-plays-on = Qui prend le relais ?
terminal-options = Options
    .help = Espace ou un clic active ou désactive.
terminal-option-animation = Animation : les dés roulent
terminal-option-bar = Barre des chances : qui mène
terminal-option-tips = Astuces : chaque règle, une fois
terminal-option-tutor = Tuteur : revoir un coup coûteux
terminal-options-unsaved = Impossible de s’en souvenir pour la prochaine fois : { $reason }.
terminal-reading-games = Lecture des nouvelles parties : { $percent } %
terminal-grading-games = Analyse des nouvelles parties ({ $name }), une seule fois : { $percent } %
terminal-sheet-number = { $sheet } ({ $number } sur { $count })
terminal-sheet-game = Jeu
terminal-sheet-date = Date
    .none = aucune ; format 2026-05-03
    .unclear = day-first ou month-first
terminal-sheet-players = Joueurs
    .example = Anne, Léo
terminal-sheet-cells = Cellules
terminal-sheet-cells-unknown = à deviner
terminal-sheet-cells-turns = scores par tour
terminal-sheet-cells-totals = totaux cumulés
terminal-sheet-cells-games = une partie par ligne
terminal-sheet-rules = La feuille
terminal-sheet-skip = Ignorer celle-ci
terminal-sheet-add =
    { $games ->
        [0] Rien à ajouter
        [one] Ajouter { $games } partie
       *[other] Ajouter { $games } parties
    }
