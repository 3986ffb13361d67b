asking-title = Étudier une situation
asking-game = Jeu
asking-players = Joueurs
asking-welcome = Remplis ce que tu sais, puis Entrée. Tab passe à la suite.
asking-type-dice = Tape les dés, par exemple { $example }.
asking-thinking = Le coach réfléchit…
asking-answer = L’avis du coach
asking-player =
    { $place ->
        [1] Toi
        [2] { $players ->
                [2] L’adversaire
               *[other] Juste après toi
            }
       *[other] Place { $place }
    }
asking-round = Manche
    .help =
        { $chips ->
            [yes] Laquelle des { $rounds } manches est en cours ?
           *[no] Laquelle des { $rounds } manches est en cours ? Pour un barrage, décris une partie en une manche.
        }
asking-scores = Scores
    .help =
        { $rounds ->
            [yes] Compte tous les tours finis, même dans cette manche, mais pas ton tour en cours.
           *[no] Ne compte pas ton tour en cours.
        }
asking-stacks = Jetons
    .help = Ce qu’il reste à chacun, après la mise au pot.
asking-pot = Jetons au pot
asking-rolloff = Barrage contre
    .help = Seulement en cas d’égalité. Les champs suivants décrivent alors le barrage.
asking-farkles = Farkles de suite
asking-to-beat =
    { $hands ->
        [yes] Main à battre
       *[no] Score à battre
    }
    .help =
        { $hands ->
            [yes] La meilleure main de la manche jusqu’ici. Laisse vide si tu commences.
           *[no] Le meilleur score de la manche jusqu’ici. Laisse vide si tu commences.
        }
asking-tied = Joueurs qui l’ont
    .help = Laisse vide, sauf égalité en tête.
asking-after = Joueurs après toi
    .help = Combien jouent après toi dans cette manche ? 0 si personne.
asking-boxes = Cases déjà remplies
    .help = On suppose que les autres ont rempli les mêmes.
asking-upper = Points pour le bonus
    .help = Ce que tu as déjà dans les cases qui comptent pour le bonus.
asking-turn = Points du tour
    .help = Ce que tu as accumulé sans l’encaisser.
asking-kept = Dés déjà gardés
    .help = Ceux que tu as mis de côté avant ce lancer.
asking-roll = Dés lancés
    .help = Ceux parmi lesquels tu dois choisir.
asking-rolls = Lancers du tour
    .help = Combien de fois as-tu déjà lancé ?
asking-warned = Avertissement
    .tick = Mon dernier lancer en était un
asking-free-used = Lancer gratuit
    .tick = Je l’ai utilisé ce tour-ci
asking-keep-two = Ce lancer
    .tick = Il est gratuit : je dois garder deux dés
asking-no-number = « { $label } » demande un nombre entier, pas { $given }.
asking-all-filled = Si toutes les cases sont remplies, la partie est finie. Laisses-en au moins une libre.
asking-refusal-part =
    { $step ->
        [1] Ici, « { $part } » va de { $least } à { $most } : { $given } ne convient pas.
       *[other] Ici, « { $part } » va de { $least } à { $most }, par pas de { $step } : { $given } ne convient pas.
    }
asking-refusal-needs = Avec « { $name } », remplis aussi « { $needs } ».
asking-refusal-five-dice = « { $part } » demande les cinq dés.
asking-refusal-chips-alone = Pour jouer avec des jetons, il faut être au moins deux.
asking-refusal-give-rolls = Remplis aussi « { asking-rolls } ».
asking-refusal-give-to-beat = Quelqu’un a déjà joué dans cette manche : remplis « { asking-to-beat } ».
asking-refusal-none-worse = On ne peut pas faire pire, donc tous ceux qui ont joué ont ce résultat. Remplis « { asking-tied } ».
asking-refusal-turn-too-low = Avec ces dés de côté, « { asking-turn } » vaut au moins { $least }.
asking-refusal-dice-given = Les dés gardés et les dés lancés doivent faire { $dice } en tout, dont au moins un non gardé. Tu en as gardé { $kept } et lancé { $rolled }.
