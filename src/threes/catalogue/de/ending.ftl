ending-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
ending-chips =
    { $count ->
        [one] { $count } Chip
       *[other] { $count } Chips
    }
ending-beaten = Schluss bei { $count }
ending-left = ausgestiegen
ending-no-turn = war nicht dran
ending-margin-lowest =
    { $gap ->
        [one] Nur { $gap } Punkt weniger als { $names }.
       *[other] { $gap } Punkte weniger als { $names }.
    }
ending-margin-highest =
    { $gap ->
        [one] Nur { $gap } Punkt vor { $names }.
       *[other] { $gap } Punkte vor { $names }.
    }
ending-margin-chips =
    { $gap ->
        [one] Nur { $gap } Chip mehr als { $names }.
       *[other] { $gap } Chips mehr als { $names }.
    }
ending-level = { $name } liegt am Ende gleichauf mit { $names }.
