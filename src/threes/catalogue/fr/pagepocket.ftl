pagepocket-bar = Jeu hors ligne
pagepocket-fetching-table = Chargement du jeu…
pagepocket-fetching-coach = Chargement des robots et des conseils…
pagepocket-fetching-rest = Chargement du reste, pour jouer hors ligne…
pagepocket-stopped = Le téléchargement s’est arrêté : il manque encore un bout de Threes.
pagepocket-no-signal = Y a-t-il du réseau ?
pagepocket-wrong-file = Le fichier { $file } du site manque, ou vient de changer.
pagepocket-go-on = Reprendre le chargement
pagepocket-part-missing = Il faut pour cela un bout de Threes qui n’est pas encore là. Réessaie quand il y aura du réseau.
pagepocket-starting = On sort les dés…
pagepocket-ready = Tout est prêt pour jouer hors ligne.
pagepocket-add-to-home = Ajoute Threes à ton écran d’accueil, sinon le navigateur pourrait l’effacer.
pagepocket-online-only = Ce navigateur ne peut pas garder Threes, ou manque de place. Il faudra du réseau.
pagepocket-new-version = Une nouvelle version de Threes est prête.
pagepocket-update = Mettre à jour
pagepocket-offline =
    { $ready ->
        [yes] ✓ Disponible hors ligne
       *[no] Non disponible hors ligne
    }
pagepocket-storage =
    Tes parties sont gardées dans ce navigateur, sur cet appareil seulement. { $persisted ->
        [yes] Il a accepté de ne pas les effacer, mais vider ses données de site les supprimerait.
       *[no] Il peut les effacer, et Threes avec, s’il manque de place ; Safari le fait après une semaine sans visite. Pour l’éviter, ajoute Threes à ton écran d’accueil, et ouvre-le de là une fois avec du réseau.
    } Pour ne pas risquer de perdre une partie, exporte-la depuis l’historique.
pagepocket-licences = Licences
pagepocket-insecure = Un navigateur ne garde Threes que depuis une adresse https://.
    .title = Adresse non sécurisée
pagepocket-too-old = Threes en demande un plus récent. Mets à jour le navigateur, ou iOS sur un iPhone.
    .title = Ce navigateur est trop ancien
pagepocket-already-open = Threes est ouvert dans un autre onglet ou une autre fenêtre. On ne peut jouer qu’à un endroit à la fois.
    .title = Déjà ouvert
    .action = Jouer plutôt ici
pagepocket-opened-elsewhere = Threes a été ouvert dans un autre onglet ou une autre fenêtre. Tes parties sont enregistrées.
    .title = Ouvert ailleurs
    .action = Reprendre ici
pagepocket-full = Il n’y a plus de place : la dernière action n’a pas été enregistrée, et ne compte pas. Tout ce qui précède est conservé. Libère de la place sur cet appareil, puis continue.
    .title = Stockage plein
    .action = Retour à l’accueil
pagepocket-unsaved = Le stockage du navigateur a échoué ({ $cause }) : la dernière action n’a pas été enregistrée, et ne compte pas. Tout ce qui précède est conservé. Réessaie.
    .title = Non enregistré
    .action = Retour à l’accueil
pagepocket-crashed = Tes parties sont conservées. Si cela se reproduit, il faut peut-être mettre à jour le navigateur. ({ $cause })
    .title = Threes s’est arrêté
    .action = Retour à l’accueil
pagepocket-fault = Threes lui-même a eu un problème. Tes parties sont conservées.
