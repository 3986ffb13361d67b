# What a table refuses to do, and what it queries.

## Moves

table-not-a-bots-turn = It is not a bot's turn.
table-game-over = The game is over.
table-empty-entry = Enter the faces rolled, a move, or a turn's score.
table-real-dice = These are real dice: enter the faces that you rolled.
table-moved-on = The game has moved on since then, so that was not done.
table-no-seat = There is no seat { $number } at this table.
table-unlikely = { $points } in one turn is very unlikely.

## Putting things right

table-no-undo = There is no undo on the program's dice: a roll is a roll.
table-nothing-to-undo = There is nothing to undo.
table-no-corrections = Only real dice can be corrected: on the program's, a roll is a roll.
table-no-turn = There is no turn { $number } to correct.
table-bots-turn = The program rolls for a bot, so its turns cannot be corrected.
table-whole-turn =
    { $points ->
        [yes] Give the whole turn, to its end, or just its score.
       *[no] Give the whole turn, to its end, or just the dice that it ended with.
    }
table-cannot-swap = Those two boxes cannot be swapped: the other turn's score is impossible in this one's box.

## Checking the proof of fair dice

table-proof-none = This record has no dice proof: only a web table's own dice have one.
table-proof-no-secret = This record has no secret yet: download it again when the game is over.
table-proof-wrong-secret = The secret does not match the commitment.
table-proof-unfinished = The record stops before the end of the game, so turns are missing.
table-proof-bare-score = Turn { $number } ({ $name }) is a bare score, with no dice to check.
table-proof-wrong-roll = Turn { $number } ({ $name }) has the roll { $roll }; the secret gives { $promised }.
