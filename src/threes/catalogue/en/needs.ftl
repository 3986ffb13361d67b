# What the player to move must score in this turn. $rival is the player to beat.
# $prize is what that would do: win the game, take the pot, pass $rival, or finish a race.

# $bound is `just` where no score is better.
needs-points =
    { $name } needs { $bound ->
        [less] { $points } or less
       *[more] { $points } or more
        [just] { $points }
    } { $prize ->
       *[win] to win.
        [pot] for the pot.
        [pass] to beat { $rival }.
        [finish] to reach the finish.
    }
# $hand is as in "a pair, A A K J 9".
needs-hand = { $name } needs to beat { $hand }.
needs-outright = { $name } needs { $points }, which wins at once.
needs-to-bank =
    { $prize ->
       *[win] { $name } can bank now and win!
        [pot] { $name } can bank now and take the pot!
        [pass] { $name } can bank now and beat { $rival }.
        [finish] { $name } can bank now and reach the finish.
    }
needs-nothing =
    { $prize ->
       *[win] { $name } is sure to win!
        [pot] { $name } is sure to take the pot!
        [pass] { $name } is sure to beat { $rival }.
        [finish] { $name } is sure to reach the finish.
    }
needs-too-much = { $name } can't catch { $rival } now.

## $tie is what an equal score would do. The first follows one of the sentences above.

needs-tie =
    { $tie ->
        [rolloff] { $points } means a roll-off.
        [carry] { $points } leaves the pot for next round.
        [share] { $points } shares the win.
       *[level] { $points } ties.
        [loses] A tie is not enough.
    }
# $score is points, or a hand.
needs-a-tie =
    { $tie ->
        [rolloff] { $name } needs { $score } for a roll-off.
        [carry] { $name } needs { $score } to leave the pot for next round.
        [share] { $name } needs { $score } to share the win.
       *[level] { $name } needs { $score } to tie with { $rival }.
    }
