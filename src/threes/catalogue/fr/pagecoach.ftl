pagecoach-hint = Conseil
pagecoach-hint-card = Le conseil du coach
pagecoach-chances =
    { $unit ->
       *[win] Chances de gagner
        [turns] Tours attendus
        [score] Score attendu
    }
pagecoach-working = Calcul des chances…
pagecoach-think-again = Réfléchir
pagecoach-show-me = Montre-moi
pagecoach-anyway = Quand même
pagecoach-review = Chance ou talent ?
pagecoach-reviewing = Le coach analyse la partie…
pagecoach-whose = Pour qui ?
pagecoach-see-it = Voir
pagecoach-retry =
    { $count ->
        [one] Réessayer
       *[other] Réessayer ({ $count } coups)
    }
pagecoach-step-through = Revoir pas à pas
pagecoach-tap-chart = Touche la courbe pour voir un tour. Un rond signale une erreur.
pagecoach-tap-card = Touche un score pour voir ses coups.
pagecoach-cell = { $turn } : { $text }. Voir ses coups.
pagecoach-the-rest = Le jeu de chacun, et les chiffres
pagecoach-moves = Coup par coup
pagecoach-previous = Précédent
pagecoach-next = Suivant
pagecoach-done = Fini
pagecoach-try-of = Nouvel essai : { $number } sur { $count }
pagecoach-play-on = Rejouer d’ici
pagecoach-correct = Corriger ce tour
pagecoach-practice = Entraînement : ça ne compte pas.
