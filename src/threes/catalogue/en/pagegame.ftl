# The game in play, on the web page.

pagegame-the-dice = The dice
pagegame-your-turn = Your turn
    .spoken = Your turn.
pagegame-whose-turn = { $name }’s turn
    .spoken = { $name }’s turn.
pagegame-waiting-for = Waiting for { $name }
pagegame-choose-a-move = Choose a move
pagegame-boxes = Boxes
pagegame-moves = Moves
pagegame-join-in = Join in
pagegame-rematch = Rematch
pagegame-other-game = Other game
# Under what a turn made, such as "+12" or "Bust!".
pagegame-whose =
    { $ending ->
        [bust] { pagegame-lost }
        [wipeout] { pagegame-lost }
        [beaten] for { $name }, beaten
       *[other] for { $name }
    }
pagegame-lost =
    { $lost ->
        [0] { $name } lost the turn
       *[other] { $name } lost { $lost }
    }

## The players.

pagegame-scores = Scores
pagegame-you = you
pagegame-bot = bot
pagegame-bot-playing = bot playing
pagegame-away = away
pagegame-out = out
# After the number, in smaller letters.
pagegame-chips =
    { $chips ->
        [one] chip
       *[other] chips
    }

## The scorecard.

pagegame-scorecard = Scorecard
pagegame-turn = Turn
pagegame-tap-to-correct = Tap a score to correct it.
pagegame-bonus = Bonus
pagegame-head-start = Head start
pagegame-towards-bonus = { $made } of { $needed }
# For a screen reader. $turn is as in "Ann's turn 2".
pagegame-cell = { $turn }: { $text }. Correct
pagegame-would-be = would be { $points }
pagegame-wins-pot = wins { $pot }
pagegame-tie = tie
# The player added a chip for the roll-off.
pagegame-tie-paid = tie, paid 1

## Real dice.

pagegame-tap-your-roll = Tap your roll
pagegame-dice-to-tap =
    { $dice ->
        [one] { $dice } die to tap
       *[other] { $dice } dice to tap
    }
pagegame-table-changed = The table had just changed.
pagegame-enter-score = Enter the score
pagegame-undo = Undo
# $entry is faces, or the words of a move.
pagegame-undo-entry = Undo the { $entry }
pagegame-undo-box = Undo the box

## Giving a turn's score, and correcting a turn.

pagegame-correct = Correct { $turn }
pagegame-box = Box
pagegame-points = Points for the turn
# $made is as in "12" or "bust".
pagegame-stands-as = The card says { $made }. What was it?
pagegame-enter-dice = Enter the dice
pagegame-other-box = Change box
pagegame-next = Next
pagegame-back = Back
pagegame-cancel = Cancel
pagegame-correct-it = Correct it
pagegame-look-again = The game has moved on, so this has changed. Look again.
pagegame-save = Save
pagegame-saving = Saving…
pagegame-overdue = No answer yet. Leave this open, and it goes on when the connection is back.
pagegame-moved-on = The table has moved on from this turn. Close this and look.
pagegame-enter-anyway = Enter it anyway
