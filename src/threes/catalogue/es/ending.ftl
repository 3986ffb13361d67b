ending-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
ending-chips =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
ending-beaten = paró en { $count }
ending-left = se fue
ending-no-turn = no tuvo turno
ending-margin-lowest =
    { $gap ->
        [one] Solo { $gap } punto menos que { $names }.
       *[other] { $gap } puntos menos que { $names }.
    }
ending-margin-highest =
    { $gap ->
        [one] Solo { $gap } punto más que { $names }.
       *[other] { $gap } puntos más que { $names }.
    }
ending-margin-chips =
    { $gap ->
        [one] Solo { $gap } ficha más que { $names }.
       *[other] { $gap } fichas más que { $names }.
    }
ending-level = { $name } terminó igual que { $names }.
