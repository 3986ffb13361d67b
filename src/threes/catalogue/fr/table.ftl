table-not-a-bots-turn = Ce n’est pas à un robot de jouer.
table-game-over = La partie est finie.
table-empty-entry = Saisis les faces obtenues, un coup, ou le score d’un tour.
table-real-dice = Ce sont de vrais dés : saisis les faces que tu as obtenues.
table-moved-on = La partie a avancé entre-temps, donc rien n’a été fait.
table-no-seat = Il n’y a pas de place { $number } à cette table.
table-unlikely = { $points } en un tour, c’est très improbable.
table-no-undo = On n’annule pas avec les dés du programme : ce qui est lancé est lancé.
table-nothing-to-undo = Il n’y a rien à annuler.
table-no-corrections = On ne corrige que les vrais dés : avec ceux du programme, ce qui est lancé est lancé.
table-no-turn = Il n’y a pas de tour { $number } à corriger.
table-bots-turn = C’est le programme qui lance pour un robot : ses tours ne se corrigent pas.
table-whole-turn =
    { $points ->
        [yes] Donne le tour entier, jusqu’au bout, ou juste son score.
       *[no] Donne le tour entier, jusqu’au bout, ou juste ses dés à la fin.
    }
table-cannot-swap = On ne peut pas échanger ces deux cases : le score de l’autre tour est impossible dans la case de celui-ci.
table-proof-none = Ce relevé n’a pas de preuve des dés : seuls les dés lancés par une table web en ont une.
table-proof-no-secret = Ce relevé n’a pas encore de secret : retélécharge-le à la fin de la partie.
table-proof-wrong-secret = Le secret ne correspond pas au sceau.
table-proof-unfinished = Le relevé s’arrête avant la fin de la partie : il manque des tours.
table-proof-bare-score = Le tour { $number } ({ $name }) est un simple score, sans dés à vérifier.
table-proof-wrong-roll = Le tour { $number } ({ $name }) a le lancer { $roll } ; le secret donne { $promised }.
