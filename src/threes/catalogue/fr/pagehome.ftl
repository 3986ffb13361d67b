pagehome-line-push = Lance tant que tu oses. Gare aux 3 !
pagehome-line-low = Garde les petits dés. Le plus bas gagne.
pagehome-play = Jouer
    .spoken = Jouer : { $game }
pagehome-against = avec { $name }
    .spoken = { $game } avec { $name } : changer d’adversaire
pagehome-which-opponent = Contre qui joues-tu ?
pagehome-set-up = Régler
    .spoken = Régler : { $game }
pagehome-default-name = Trèfle
pagehome-way-real-dice = Compter
    .help = avec de vrais dés
pagehome-way-phone-each = À plusieurs
    .help = chacun son mobile
pagehome-way-one-phone = À plusieurs
    .help = sur ce téléphone
pagehome-join = Rejoindre
pagehome-join-a-table = Rejoindre une table
pagehome-code = Les cinq lettres de la table
pagehome-go-to-table = Aller à la table
pagehome-no-code = Tape les cinq lettres de la table, ou colle son lien.
pagehome-more-games = Autres jeux
pagehome-which-game = Quel jeu ?
pagehome-what-next = Mêmes joueurs. On joue à quoi ?
pagehome-own-games = Tes propres jeux
pagehome-relatives = Les cousins
pagehome-back-to-game = Retour à ta partie
pagehome-your-tables = Tes tables
pagehome-other-tables = Autres tables de ce serveur
pagehome-earlier-tables = Tables précédentes
pagehome-table-won =
    { $count ->
        [one] { $names } a gagné
       *[other] { $names } ont gagné
    }
pagehome-no-players = Encore personne
pagehome-open = Ouvrir
pagehome-review = Analyse
