puzzle-finding = Recherche d’un défi
puzzle-finding-now = Recherche d’un défi…
puzzle-for-whom = Des défis pour qui ?
    .about = Les défis d’une personne viennent de ses propres erreurs.
    .newcomer = Quelqu’un de nouveau
puzzle-from-own-game = { $rules }, d’après une partie jouée par { $name } ({ $when }).
puzzle-from-undated-game = { $rules }, d’après une partie jouée par { $name }.
puzzle-from-folk-game = { $rules }, d’après une partie où une vieille recette a échoué.
puzzle-from-random-game = { $rules }, d’après une partie jouée au hasard.
puzzle-player = Camille
puzzle-rival = Adversaire
puzzle-to-move = À { $name } de jouer : { $position }.
puzzle-question = Quel est le meilleur coup ?
puzzle-or-skip = Ou tape skip pour passer, quit pour quitter.
puzzle-answer = La réponse
puzzle-right = Bravo !
puzzle-wrong = Pas tout à fait.
puzzle-player-chose = Dans la partie, { $name } a choisi « { $move } ».
puzzle-folk-chose = La vieille recette dit « { $move } ».
puzzle-random-chose = Le hasard avait choisi « { $move } ».
puzzle-nearby =
    { $own ->
        [yes] Les dés de ce tour ont été changés : ici, l’habitude qui t’a coûté cher dans cette partie est la bonne.
       *[no] Les dés de ce tour ont été changés : ici, l’habitude qui a échoué dans cette partie est la bonne.
    }
puzzle-comes-back =
    { $days ->
        [0] Ce défi reviendra, pour un nouvel essai.
        [one] Ce défi revient dans { $days } jour.
       *[other] Ce défi revient dans { $days } jours.
    }
puzzle-solved = Défis réussis : { $solved } sur { $count }
puzzle-solved-in-all = Défis réussis : { $solved } sur { $count }.
puzzle-next = Défi suivant
puzzle-stop = Arrêter
puzzle-no-more-own = Il n’y a plus d’erreur nette à proposer dans les parties jouées par { $name }. Fais une partie, et reviens.
puzzle-no-more = Il n’y a plus d’erreur nette à proposer. Fais une partie, et reviens.
puzzle-unknown = Il n’y a pas de défi { $id }.
puzzle-not-a-move = Ce coup n’est pas possible ici. Essaie par exemple '{ $move }'.
