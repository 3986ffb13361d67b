pagecoming-cancel = Annuler
pagecoming-name = Nom
pagecoming-add = Ajouter quelqu’un
pagecoming-who = Qui arrive ?
pagecoming-a-person = Une personne
pagecoming-a-bot = { $face } { $name } : { $about }
pagecoming-starting-scores = Score de départ
pagecoming-starting-chips = Jetons de départ
pagecoming-usual-start = Laisse vide pour le départ habituel.
pagecoming-add-them = Ajouter à la partie
pagecoming-own-phone = Une personne ajoutée ici joue sur ce téléphone. Pour jouer sur le sien, elle ouvre la table { $code } et touche « { pagecoming-ask } ».
pagecoming-ask = Demander à jouer
pagecoming-about-asking = La partie a commencé. N’importe quel joueur peut te faire entrer.
pagecoming-asks = { $name } demande à rejoindre la partie.
pagecoming-leave = Quelqu’un s’en va
pagecoming-who-leaves = Qui s’en va ?
pagecoming-about-leaving = Son score reste sur la grille, mais cette personne ne joue plus et ne peut pas gagner.
pagecoming-last-one-wins = Il ne restera qu’une personne, qui gagnera.
pagecoming-leave-them = Quitter la partie
pagecoming-go-on-without = Continuer sans
pagecoming-taken-out = { $name } n’est plus dans cette partie. Tu peux rester pour regarder.
pagecoming-left = abandon
pagecoming-joined = Entre avec
pagecoming-uncounted = non compté
pagecoming-rename = Changer un nom
pagecoming-whose-name = Quel nom ?
pagecoming-new-name = Nouveau nom
pagecoming-rename-them = Changer le nom
pagecoming-end = Terminer la partie
pagecoming-end-now = Terminer la partie maintenant ?
pagecoming-would-win =
    { $count ->
        [one] { $names } est en tête, et gagnerait.
       *[other] { $names } sont à égalité, et partageraient la victoire.
    }
pagecoming-whole-rounds = La manche en cours ne compterait pas.
pagecoming-keep-playing = Continuer
pagecoming-secret-waits = La partie a été écourtée, et cela peut encore s’annuler. Montrer le secret rend la fin définitive, tout comme une revanche.
pagecoming-show-secret = Montrer le secret
