# Playing line by line. What a player types stays in English: yes, no, undo, hint, resume, last.

## Setting up

# $default is the answer that an empty line gives.
line-question = { $question } (Enter for { $default })
line-resume = resume: Go on with { $game }, for { $players }.
line-which-game = Which game?
line-played-lately = Those who have played lately: { $names }.
line-who-plays = Who is playing?
line-no-house-rules = none: The usual rules.
line-last-rules = last: As last time, { $game }.
line-house-rules = House rules, as 'name = value' with commas between?
line-not-a-house-rule = Write a house rule as 'name = value', not { $typed }.
line-given-twice = { $name } is given twice.
line-real-dice = Will you roll real dice?
line-roll-for-order = Roll a die for the order of play?
line-yes-or-no = Answer yes or no.

## Playing

line-title = { $game }: { $players }.
line-help = You can also type: hint, tutor (to be warned before a costly move), card (the scorecard), rules, leave (a bot takes your seat; or name one, as in 'leave medium'), join NAME, leave NAME, rename OLD NEW, end (to stop early), undo and correct (with real dice), help, quit. For roll, bank and hint, r, b and h will do.
line-turn = { $name }'s turn.
# As in "Scores: Ann 12, Bob 7."
line-standings = { $measure }: { $standings }.
line-to-move = { $name } to move.
# $words are the turn so far, as a record has it.
line-turn-unfinished = { $name }'s turn is unfinished: { $words }.
line-open-box = { $box } { $points }
line-open-boxes = Open boxes: { $boxes }.
line-towards-bonus = Towards the bonus: { $made } of { $needed }.
line-bot-plays-for = The { $kind } bot now plays for { $name }.
line-paused = Paused: the bots have made { $moves } moves with no winner.
# It stands in for a line that is too long to be read.
line-too-long = (a very long line)

line-tutor =
    { $on ->
        [yes] The tutor is on.
       *[no] The tutor is off.
    }
line-hint-or-again = Type hint to see it, or your move again to play it anyway.

## Comings and goings

line-how-to-join = Say who joins, as in 'join Cy', 'join Cy with 20' or 'join bot:easy'.
line-how-to-rename = Give the old name and the new one, as in 'rename Bob Robert'.
line-player-or-bot = Type '{ $name }: leaves' to take that player out, or 'leave bot:{ $kind }' to hand your own seat to a bot.
line-no-leading = The rules say who leads. Only a record can name someone else.
line-end-now = End the game now? Type yes, or press Enter for no.

## Slips

line-undo-if-slip = Type undo if that was a slip.
# $what is such as "Bob's bank of 11".
line-undo-would = Undo would take back { $what }.
line-undo-or-finish = Type undo to take back { $what }, or press Enter to finish.
line-how-to-correct = Give a turn's number and what it really was, as in '{ $example }'.
# $request asks for a turn, as in "What did Bob get in the roll-off?"
line-missing-turn = { $request } Type the turn, or press Enter to cancel.
line-save-anyway = Save it anyway? Type yes, or press Enter for no.
line-unchanged = Nothing was changed.
