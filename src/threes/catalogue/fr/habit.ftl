habit-times =
    { $count ->
        [1] une fois
        [2] deux fois
       *[other] { $count } fois
    }
habit-rolls-on = { $name } a relancé { habit-times } quand il valait mieux encaisser.
    .unnamed = avoir relancé { habit-times } quand il valait mieux encaisser
    .title = Relancer quand il vaut mieux encaisser
habit-banks-early = { $name } a encaissé { habit-times } quand il valait mieux relancer.
    .unnamed = avoir encaissé { habit-times } quand il valait mieux relancer
    .title = Encaisser quand il vaut mieux relancer
habit-keeps-many = { $name } a gardé trop de dés { habit-times }.
    .unnamed = avoir gardé trop de dés { habit-times }
    .title = Garder trop de dés
habit-keeps-few = { $name } a gardé trop peu de dés { habit-times }.
    .unnamed = avoir gardé trop peu de dés { habit-times }
    .title = Garder trop peu de dés
habit-wrong-dice = { $name } a gardé les mauvais dés { habit-times }.
    .unnamed = avoir gardé les mauvais dés { habit-times }
    .title = Garder les mauvais dés
habit-wastes-free-roll = { $name } a pris le lancer gratuit { habit-times } quand il valait mieux garder.
    .unnamed = avoir pris le lancer gratuit { habit-times } quand il valait mieux garder
    .title = Prendre le lancer gratuit quand il vaut mieux garder
habit-misses-free-roll = { $name } a gardé des dés { habit-times } quand le lancer gratuit valait mieux.
    .unnamed = avoir gardé des dés { habit-times } quand le lancer gratuit valait mieux
    .title = Garder des dés quand le lancer gratuit vaut mieux
habit-fills-early = { $name } a rempli une case { habit-times } quand il valait mieux relancer.
    .unnamed = avoir rempli une case { habit-times } quand il valait mieux relancer
    .title = Remplir une case quand il vaut mieux relancer
habit-rolls-again = { $name } a relancé { habit-times } quand il valait mieux remplir une case.
    .unnamed = avoir relancé { habit-times } quand il valait mieux remplir une case
    .title = Relancer quand il vaut mieux remplir une case
habit-wrong-box = { $name } a rempli la mauvaise case { habit-times }.
    .unnamed = avoir rempli la mauvaise case { habit-times }
    .title = Remplir la mauvaise case
habit-wrong-move = { $name } a choisi le mauvais coup { habit-times }.
    .unnamed = avoir choisi le mauvais coup { habit-times }
    .title = Choisir le mauvais coup
