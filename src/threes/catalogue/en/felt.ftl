# The dice on the felt, and the buttons under them. A `.short` form is for the terminal game,
# where two buttons and their keys share 44 columns, unless a comment says otherwise.

## For a screen reader. $face is as in "3" for the first, and "a 3" for the second.

felt-keep-the = Keep the { $face }
felt-rolled = Rolled { $face }

## Large figures, and what they are.

felt-this-turn = { $points } this turn
    .caption = this turn
felt-gain = +{ $points }
felt-a-win = A win
felt-hot-dice = Hot dice!
felt-at-stake =
    { $safe ->
        [yes] safe
       *[no] at risk
    }
felt-lost = lost
felt-banked = banked

## How the turn stands. $faces is as in "a 1 and a 4".

# Small, on a die that a hand must have, in place of what it counts.
felt-needed-die = ✓
felt-need = Need { $faces }
felt-still-needs = Still needs { $faces }
felt-so-far = { $points } so far
    .caption = so far
felt-points-so-far =
    { $points ->
        [one] { $points } point so far
       *[other] { $points } points so far
    }
felt-points-with-these =
    { $points ->
        [one] { $points } point with these
       *[other] { $points } points with these
    }
felt-with-these = { $points } this turn, with these
felt-rolls-left =
    { $rolls ->
        [0] No rolls left
        [one] { $rolls } roll left
       *[other] { $rolls } rolls left
    }
    .counted =
        { $rolls ->
            [one] { $rolls } roll left
           *[other] { $rolls } rolls left
        }
felt-hand-made = { $hand }.
# The short form follows a hand's name, on a phone.
felt-invite =
    { $rolls ->
        [one] { $rolls } roll left. Tap dice to keep them.
       *[other] { $rolls } rolls left. Tap dice to keep them.
    }
    .short =
        { $rolls ->
            [one] { $rolls } roll left. Tap to keep.
           *[other] { $rolls } rolls left. Tap to keep.
        }
# $dice are faces, as in "1 5 5", and $count is how many.
felt-worth =
    { $count ->
        [one] { $dice } scores { $points }.
       *[other] { $dice } score { $points }.
    }
felt-or-fewer = Or tap fewer dice.
felt-must-score = Every die kept must score.
    .short = Every die kept must score

## Buttons. $dice is how many.

felt-roll-dice =
    { $dice ->
        [one] Roll { $dice } die
       *[other] Roll { $dice } dice
    }
felt-roll-some = Roll { $dice }
felt-roll-all = Roll all { $dice }
# $rolls is 0 where a turn has no limit.
felt-roll-again =
    { $rolls ->
        [0] Roll again
       *[other] Roll ({ $rolls } left)
    }
felt-reroll = Re-roll
felt-reroll-dice =
    { $dice ->
        [one] Re-roll { $dice } die
       *[other] Re-roll { $dice } dice
    }
felt-keep = Keep
felt-keep-none = Keep none
felt-keep-for = Keep +{ $points }
felt-keep-and-roll = Keep, and roll { $dice }
    .short = Keep, roll { $dice }
felt-keep-and-finish = Keep and finish
felt-tap-to-keep = Tap the dice to keep
felt-tap-two = Tap two dice or more to keep
felt-pick-all = Pick all
felt-best-pick = Best pick +{ $points }
felt-stand-on = Stand on { $points }
felt-choose-a-box = Choose a box
felt-score = Score { $points }

## Under a button's label.

felt-win-the-round = Win the round
felt-then-two = then keep two
felt-to-open = { $points } to open
felt-must-roll = Hot dice must be rolled again.
    .short = must roll
# $dice are faces.
felt-keeping = keep { $dice }

## What the terminal game asks, in at most three lines of 44 columns. $real: with real dice.

felt-ask-roll = Press Space to roll.
felt-ask-faces =
    { $dice ->
        [one] Roll { $dice } die and type the face.
       *[other] Roll { $dice } dice and type the faces.
    }
felt-ask-move =
    { $faces ->
        [yes] Type the next roll, or choose a move.
       *[no] Choose a move: click it, or press its key.
    }
felt-ask-bank-to-win = Bank now, and you win!
felt-ask-roll-or-bank =
    { $real ->
        [yes] Type the next roll, or bank and have { $score }.
       *[no] Roll again, or bank and have { $score }.
    }
felt-ask-roll-for-lead =
    { $real ->
        [yes] Type the next roll: you need { $points } more to take the lead.
       *[no] Roll again: you need { $points } more to take the lead.
    }
felt-careful = Careful: not { $danger } again!
felt-opening = Your first bank must be { $points } or more.
felt-ask-keep-any = Click or type the dice to keep.
# $least is how many dice must be kept: 0 while there is a free roll to take.
felt-ask-keep-one =
    { $least ->
        [0]
            Keep a die: click it, or type its number.
            Or press F for your one free roll.
       *[1]
            Keep at least one die.
            Click it, or type the number that it shows.
        [2]
            After a free roll, keep at least two dice.
            Click them, or type their numbers.
    }
felt-ask-keep-scoring =
    Keep dice that score: click or type them.
    Or press A for all that do.
felt-ask-keep-or-stand =
    Click or type the dice to keep, and roll.
    Or stand on this hand.
felt-ask-keep-or-box =
    Click or type the dice to keep, and roll.
    Or choose a box with ↑ ↓.
felt-ask-box = Choose a box with ↑ ↓, or click it.
