lobby-setting-off = Non
lobby-not-here = { $name } n’est pas à cette table.
lobby-full = La table est complète : elle a { $seats } places. Tu peux quand même regarder.
lobby-order-names-everyone = Dans l’ordre de jeu, chaque nom figure une fois.
lobby-head-start = Avance : { $points } pour { $name }
lobby-sitting-phone-each = Chacun son téléphone
lobby-sitting-one-phone = Un seul téléphone
lobby-sitting-real-dice = Vrais dés
lobby-hints = Avec conseils
lobby-chances = Chances affichées
lobby-claim-allowed = Tu joues sous le nom { $name }.
lobby-claim-joining = Demande envoyée pour entrer sous le nom { $name }. Quelqu’un doit l’accepter.
lobby-claim-refused = La réponse est non.
lobby-claim-refused-by = { $player } a dit non.
lobby-claim-nobody = Personne ici ne peut accepter. Demande à un joueur d’ouvrir la table, ou vois avec la personne à l’ordinateur du serveur.
lobby-claim-waiting = Demande envoyée pour jouer sous le nom { $name }. Elle doit être acceptée par { $people }.
lobby-other-device = { $name } sur son autre appareil
lobby-the-host = l’hôte
lobby-the-keeper = la personne à l’ordinateur du serveur
lobby-notice-game = Le jeu a été changé par { $by } : { $game }.
lobby-notice-rules = Les règles ont été changées par { $by }. Désormais : { $rules }.
lobby-notice-removed = { $name } n’est plus à la table : décision prise par { $by }.
lobby-notice-taken-out = { $name } n’est plus dans la partie : décision prise par { $by }.
lobby-notice-moved = La place où jouait { $name } a été donnée à un autre appareil par { $by }.
lobby-notice-bot = La place où jouait { $name } a été donnée à un robot par { $by }.
lobby-earlier-player = quelqu’un de la partie précédente
lobby-and-others =
    { $count ->
        [one] Et { $count } autre.
       *[other] Et { $count } autres.
    }
