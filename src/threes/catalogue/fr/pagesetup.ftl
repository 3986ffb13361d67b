pagesetup-set-table = Créer la table
pagesetup-moment = Un instant
pagesetup-setting = On prépare la table…
pagesetup-sitting = Comment joue-t-on ?
pagesetup-choice-phone-each = Chacun son téléphone
    .help = Tout le monde entre en scannant un code.
pagesetup-choice-one-phone = Un seul téléphone
    .help = Fais-le passer, ou affronte des robots.
pagesetup-choice-real-dice = Vrais dés
    .help = Tu lances, et la page compte les points.
pagesetup-presets = Quelles règles ?
pagesetup-as-last-time = Comme avant
pagesetup-coach = Coach
pagesetup-choice-hints = Permettre les conseils
    .help = On peut demander le meilleur coup.
pagesetup-choice-chances = Montrer qui mène
    .help = Une barre des chances de chacun, coup par coup.
pagesetup-more-rules = Plus de règles
pagesetup-other = Autre
pagesetup-other-number = { $setting } : un autre nombre
pagesetup-bad-number =
    { $step ->
        [1] { $setting } : il faut un nombre entier de { $least } à { $most }.
       *[other] { $setting } : il faut un multiple de { $step }, de { $least } à { $most }.
    }
pagesetup-table = Barème
    .help = Tape tes propres points, ou décoche une ligne. Ses dés ne comptent alors que séparément.
pagesetup-line-off = Non
pagesetup-line-points = { $setting } : points
pagesetup-change = Jeu et règles
pagesetup-game = Jeu
pagesetup-use-rules = Prendre ces règles
pagesetup-blank-title = Grille : { $game }
pagesetup-blank = Grille vierge
pagesetup-name = Nom
pagesetup-head-start = Avance
pagesetup-back = Retour
pagesetup-print = Imprimer
