# The end of a game.

## What stands beside each name.

ending-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
ending-chips =
    { $count ->
        [one] { $count } chip
       *[other] { $count } chips
    }
ending-beaten = stopped at { $count }
ending-left = left
ending-no-turn = had no turn

## By how much the winner won. $names came next.

ending-margin-lowest =
    { $gap ->
        [one] Just { $gap } point fewer than { $names }.
       *[other] { $gap } points fewer than { $names }.
    }
ending-margin-highest =
    { $gap ->
        [one] Just { $gap } point ahead of { $names }.
       *[other] { $gap } points ahead of { $names }.
    }
ending-margin-chips =
    { $gap ->
        [one] Just { $gap } chip more than { $names }.
       *[other] { $gap } chips more than { $names }.
    }
ending-level = { $name } finished level with { $names }.
