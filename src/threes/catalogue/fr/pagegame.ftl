pagegame-the-dice = Les dés
pagegame-your-turn = À toi
    .spoken = À toi de jouer.
pagegame-whose-turn = À { $name }
    .spoken = À { $name } de jouer.
pagegame-waiting-for = On attend { $name }
pagegame-choose-a-move = Choisis un coup
pagegame-boxes = Cases
pagegame-moves = Coups
pagegame-join-in = Rejoindre
pagegame-rematch = Revanche
pagegame-other-game = Autre jeu
pagegame-whose =
    { $ending ->
        [bust] { pagegame-lost }
        [wipeout] { pagegame-lost }
        [beaten] pour { $name }, hors course
       *[other] pour { $name }
    }
pagegame-lost =
    { $lost ->
        [0] { $name } perd le tour
       *[other] { $name } perd { $lost }
    }
pagegame-scores = Scores
pagegame-you = toi
pagegame-bot = robot
pagegame-bot-playing = un robot joue
pagegame-away = ailleurs
pagegame-out = à sec
pagegame-chips =
    { $chips ->
        [one] jeton
       *[other] jetons
    }
pagegame-scorecard = Grille
pagegame-turn = Tour
pagegame-tap-to-correct = Touche un score pour le corriger.
pagegame-bonus = Bonus
pagegame-head-start = Avance
pagegame-towards-bonus = { $made } sur { $needed }
pagegame-cell = { $turn } : { $text }. Corriger
pagegame-would-be = ferait { $points }
pagegame-wins-pot = gagne { $pot }
pagegame-tie = égalité
pagegame-tie-paid = égalité, mise 1
pagegame-tap-your-roll = Saisis ton lancer
pagegame-dice-to-tap =
    { $dice ->
        [one] { $dice } dé à saisir
       *[other] { $dice } dés à saisir
    }
pagegame-table-changed = La table venait de changer.
pagegame-enter-score = Saisir le score
pagegame-undo = Annuler
pagegame-undo-entry = Annuler { $entry }
pagegame-undo-box = Annuler la case
pagegame-correct = Corriger « { $turn } »
pagegame-box = Case
pagegame-points = Points du tour
pagegame-stands-as = La grille indique { $made }. C’était quoi ?
pagegame-enter-dice = Saisir les dés
pagegame-other-box = Autre case
pagegame-next = Suivant
pagegame-back = Retour
pagegame-cancel = Annuler
pagegame-correct-it = Corriger
pagegame-look-again = La partie a avancé, donc ceci a changé. Regarde à nouveau.
pagegame-save = Valider
pagegame-saving = Envoi…
pagegame-overdue = Pas encore de réponse. Laisse ceci ouvert : tout reprendra au retour de la connexion.
pagegame-moved-on = La table n’en est plus à ce tour. Ferme ceci et regarde.
pagegame-enter-anyway = Saisir quand même
