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

## Why the winner won. $names came next.

ending-margin-lowest =
    { $gap ->
        [one] Lowest wins: { $gap } point fewer than { $names }.
       *[other] Lowest wins: { $gap } points fewer than { $names }.
    }
ending-margin-highest =
    { $gap ->
        [one] Just { $gap } point ahead of { $names }.
       *[other] { $gap } points ahead of { $names }.
    }
ending-margin-chips =
    { $gap ->
        [one] Most chips wins: { $gap } chip more than { $names }.
       *[other] Most chips wins: { $gap } chips more than { $names }.
    }
ending-what-wins =
    { $measure ->
        [lowest] The lowest score wins.
       *[highest] The highest score wins.
        [hand] The best hand wins.
    }
ending-level-rolloff = { $name } was level with { $names }, so a roll-off decided it.
ending-level-first = { $name } is level with { $names }, but got there first.
