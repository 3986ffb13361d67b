coming-table-full = La table est complète : une partie a { $most } places au plus, départs compris.
coming-has-left = Cette personne a déjà quitté la partie.
coming-only-player = La seule personne en jeu ne peut pas partir : termine plutôt la partie.
coming-last-turns = Trop tard pour entrer : les derniers tours ont commencé.
coming-last-round = Trop tard pour entrer : la dernière manche a commencé.
coming-first-round-only = Trop tard pour entrer : avec une grille, on n’entre qu’à la première manche.
coming-no-points = Les mains ne sont pas des points : on entre dans ce jeu sans points.
coming-score = le score de départ
coming-stack = le nombre de jetons de départ
coming-cannot-lead = Cette personne ne peut pas commencer : cela ne se change que si personne n’a joué dans la manche.
coming-turn-after-leaving = { $name } a quitté la partie et ne joue donc plus.
coming-unreadable = { $given } ne permet pas d’entrer. Écris 'joins', ou 'joins with 20'.
coming-undo-join = l’arrivée ({ $name })
coming-undo-leave = le départ ({ $name })
coming-undo-lead = le choix de qui commence ({ $name })
coming-undo-gameover = l’arrêt de la partie
coming-undo-rename = le changement de nom ({ $was } en { $now })
coming-joins = { $name } rejoint la partie.
coming-leaves = { $name } a quitté la partie.
coming-leads = { $name } commence.
coming-renamed = { $was } s’appelle maintenant { $now }.
coming-taken-back = On a annulé { $what }.
coming-game-over = La partie est arrêtée avant la fin.
coming-wins-early =
    { $count ->
        [one] { $names } menait à l’arrêt de la partie, et gagne.
       *[other] { $names } étaient à égalité à l’arrêt de la partie, et partagent la victoire.
    }
coming-stops-early = { $names } s’arrête ici.
coming-wins-alone = { $name } gagne, car les autres ont quitté la partie.
