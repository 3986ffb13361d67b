record-standard-input = entrée standard
record-too-large = Un relevé ou une feuille de scores fait 5 Mo au plus, et ce fichier est plus gros.
record-not-text = Ce n’est pas un fichier texte, ou il est abîmé ; est-il binaire ?
record-cannot-read = Lecture impossible : { $reason }.
record-too-long = Avec plus de { $most } lancers et coups, la partie est trop longue pour être ajoutée ici. Ajoute-la avec threes import.
record-set-twice = { $given } est déjà défini à la ligne { $line }.
record-no-game = Le jeu n’est pas indiqué : commence par une ligne comme 'game = push'.
record-no-players = Les joueurs ne sont pas indiqués : ajoute une ligne comme 'players = Ann, Bob'.
record-no-settings = Il n’y a ici aucun réglage, comme 'target = 150'.
record-turn-before-settings = Les réglages viennent d’abord, puis les tours.
record-setting-after-turn = Les réglages viennent d’abord, avant le premier tour.
record-bot-not-seated = bots cite { $given }, qui n’est pas parmi les joueurs.
record-bots = bots cite chaque nom une fois, comme dans 'Bob: easy', et non { $given }.
record-yes-or-no = { $setting } doit valoir yes ou no, pas { $given }.
record-date = date s’écrit 2026-05-03 ou 2026-05-03 19:30, pas { $given }.
record-hexadecimal = { $setting } doit s’écrire en chiffres hexadécimaux.
record-needs-commitment = { $setting } ne s’applique qu’avec commitment.
record-seed = seed doit être un nombre entier de 40 chiffres au plus, pas { $given }.
record-format = format doit être un nombre entier à partir de 1, pas { $given }.
record-newer-format = Ce relevé est au format { $format } ; il lui faut un Threes plus récent.
record-name-controls = Un nom ne peut pas contenir de caractères de contrôle : { $given }.
record-name-length = Un nom doit compter de 1 à { $most } caractères : { $given }.
record-name-punctuation = Un nom ne peut contenir aucun des signes { $marks } : { $given }.
record-name-blank = Un nom doit avoir un caractère visible : { $given }.
record-name-twice = Deux personnes s’appellent { $given }.
record-not-a-turn = { $given } n’est ni un réglage ('target = 150') ni un tour ('Ann: 6 1 bank').
record-not-seated = { $given } n’est pas à cette table, où l’on trouve { $players }.
record-game-over = La partie est finie : aucun tour ne peut suivre.
record-out-of-turn = C’est à { $due } de jouer, pas à { $name }.
record-unfinished = { $name } n’a pas fini son tour, mais la ligne { $line } passe à la suite.
record-mark-too-late = '{ $mark }' se place avant le choix concerné, pas après le tour.
record-mark-illegal = La marque cite '{ $move }', qui n’est pas un coup possible à ce moment-là.
record-after-end =
    { $over ->
        [game] La partie a fini sur '{ $last }', donc { $given } ne peut pas suivre.
        [beaten] Le tour s’est arrêté, hors course, sur '{ $last }', donc { $given } ne peut pas suivre.
       *[turn] Le tour a fini sur '{ $last }', donc { $given } ne peut pas suivre.
    }
record-program-rolls = C’est le programme qui lance ces dés : on ne peut saisir ni faces ni scores. Tape un coup, comme '{ $move }'.
record-no-move = Indique un coup.
record-several-moves = Indique un seul coup à la fois.
record-not-a-score = { $given } n’est pas un score.
record-unknown-own-move = { $given } n’est pas un coup. Ce jeu propose { $moves }.
record-unknown-word = { $given } n’est ni un coup ni un dé.
record-nothing-to-keep = Il n’y a pas de dés à garder pour l’instant.
record-bare-keep = Indique les dés à garder, comme dans 'keep 3 1'.
record-bare-score = Indique combien de points, comme dans 'score 8'.
record-bare-box = Indique la case, comme dans 'box full-house'.
record-bare-roll = Écris les faces obtenues, à la place de 'roll'.
record-total-as-dice = '{ $total }' est lu comme les dés { $dice }. Pour un total, écris 'score { $total }'.
record-write-score =
    { $box ->
        [yes] Pour le total d’un tour, écris 'score { $total } box NAME'.
       *[no] Pour le total d’un tour, écris 'score { $total }'.
    }
record-slashes = Mets / entre les lancers.
record-passing-over = On laisse de côté { $fault }
record-exists = { $file } existe déjà : reprends cette partie, ou choisis un autre nom.
record-cannot-save = Impossible d’enregistrer dans { $file } : { $reason }. La partie continue.
record-read-only = le fichier est en lecture seule
record-overwritten = Un autre programme a modifié { $file } ; on enregistre dans { $other }.
record-saved-again = Partie de nouveau enregistrée, avec tous ses coups, dans { $file }.
