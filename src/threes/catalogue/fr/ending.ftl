ending-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
ending-chips =
    { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }
ending-beaten = arrêt à { $count }
ending-left = abandon
ending-no-turn = n’a pas joué
ending-margin-lowest =
    { $gap ->
        [one] Devant { $names }, avec juste { $gap } point de moins.
       *[other] Devant { $names }, avec { $gap } points de moins.
    }
ending-margin-highest =
    { $gap ->
        [one] Juste { $gap } point devant { $names }.
       *[other] { $gap } points devant { $names }.
    }
ending-margin-chips =
    { $gap ->
        [one] Juste { $gap } jeton d’avance sur { $names }.
       *[other] { $gap } jetons d’avance sur { $names }.
    }
ending-level = { $name } finit à égalité avec { $names }.
