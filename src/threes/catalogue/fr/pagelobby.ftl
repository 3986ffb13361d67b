pagelobby-change = Changer
    .spoken = Changer de jeu ou de règles
pagelobby-your-name = Ton nom
pagelobby-sit = S’asseoir
pagelobby-next-player = Nom suivant
pagelobby-add = Ajouter
pagelobby-share = Ajouter quelqu’un
    .spoken = Ajouter quelqu’un qui partage cet appareil
pagelobby-regulars = Ont déjà joué
pagelobby-seat = Installer { $name }
pagelobby-same-players = Les mêmes que la dernière fois
pagelobby-add-bot = Ajouter un robot
pagelobby-roll-for-order = Tirer l’ordre
pagelobby-goes-first = { $name } commence !
pagelobby-move-up = Faire monter { $name }
pagelobby-remove = Retirer { $name }
pagelobby-start = Commencer
pagelobby-start-anyway = Jouer quand même
pagelobby-not-here = Pas encore là : { $names }.
pagelobby-sit-or-watch = Assieds-toi, ou reste pour regarder.
pagelobby-waiting-for = { $name } va lancer la partie…
pagelobby-waiting-for-host = L’hôte va lancer la partie…
pagelobby-nobody = Personne n’a pris place
pagelobby-only-bots = Seuls des robots joueraient, et tu regarderais.
pagelobby-sit-first = M’asseoir d’abord
pagelobby-watch = Lancer et regarder
pagelobby-invite = Invite les autres
pagelobby-qr = QR code pour rejoindre cette table
pagelobby-scan = Scanne ceci, ou va sur { $link }
pagelobby-code = Code de la table
pagelobby-copy = Copier le lien
pagelobby-copied = Copié
pagelobby-only-here = Seul cet ordinateur peut rejoindre la table. Pour les téléphones, relance avec { $command }
pagelobby-head-starts = Avances et chances
pagelobby-about-head-starts = Les points de départ, et les chances si tout le monde joue au mieux.
pagelobby-estimate = ≈ signale une estimation.
pagelobby-has-head-start = avance { $points }
pagelobby-head-start-for = Avance pour { $name }
pagelobby-chance-for = Chances pour { $name }
pagelobby-bad-head-start =
    { $step ->
        [1] Pour { $name }, l’avance doit être un nombre entier de { $least } à { $most }.
       *[other] Pour { $name }, l’avance doit être un multiple de { $step }, de { $least } à { $most }.
    }
pagelobby-weighing = Calcul des avances équitables…
pagelobby-even-out = Équilibrer les places
pagelobby-points-for = { $points } pour { $name }
pagelobby-fairest =
    { $approximate ->
        [yes] À peu près équitable : { $starts }.
       *[no] Le plus équitable : { $starts }.
    }
pagelobby-fairest-none =
    { $approximate ->
        [yes] À peu près équitable : aucune avance.
       *[no] Le plus équitable : aucune avance.
    }
