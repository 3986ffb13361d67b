# A review that is stepped through.

## What a player takes away.

walk-habit =
    { $count ->
        [one] One thing to change
       *[other] One habit to change
    }
# $where is as in "Turn 3, on 12 against 20, with 9 this turn".
walk-example =
    { $count ->
        [one] It was “{ $move }” ({ $where }).
       *[other] The worst was “{ $move }” ({ $where }).
    }
walk-advice = The coach says: { $advice }
walk-turning-point = The turning point
# $turn is as in "Bob's turn 3".
walk-swing =
    { $unit ->
       *[win] { $own ->
                [yes] { $turn } took the chance of winning from { $before } to { $after }.
               *[no] { $turn } took { $name }'s chance of winning from { $before } to { $after }.
            }
        [turns] { $turn } took the turns expected from { $before } to { $after }.
        [score] { $turn } took the score expected from { $before } to { $after }.
    }
walk-swing-chosen = That was more the choices than the dice.

## One move.

walk-title = { $stage }: { $name }
walk-no-choice = There was nothing to choose here.
walk-no-such-move = This game has no such move.
walk-played =
    { $name } chose “{ $move }”: { $grade ->
       *[best] the best move
        [fine] very nearly the best
        [slip] a slip
        [mistake] a mistake
        [blunder] a big mistake
    }.
walk-tried =
    { $grade ->
        [best] Yes! That is the best move.
        [fine] Yes, that is very nearly the best.
       *[other] Not quite.
    }
# Beside a move in the list. $role is played, tried or other.
walk-remark =
    { $role ->
        [played]
            { $best ->
                [yes] best, played
               *[no] played
            }
        [tried]
            { $best ->
                [yes] best, your try
               *[no] your try
            }
       *[other] best
    }

## In the terminal.

# Under the chart. A dot there marks each of the player's mistakes.
walk-pointer = ▲ { $turn } · • a mistake
walk-practice-title = Practice: { $title }
walk-key-turn = Turn
walk-key-open = See it
walk-key-retry = Try again
walk-key-figures = Figures
walk-key-player = Player
walk-key-previous = Previous
walk-key-next = Next
walk-key-play-on = Play on from here

walk-practice-not-imported = A practice game counts for nothing, so it is not imported.
