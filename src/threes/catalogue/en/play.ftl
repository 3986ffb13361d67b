# The terminal game's table.

play-rematch = Rematch
# It opens the rematch's set-up.
play-change = Change
play-hurry = Hurry
play-hand-on = Hand the seat on
play-try-again = Try again
play-only-result = Only the result
play-whose-turn = { $name }'s turn
play-game-over = Game over
play-solving = Solving these rules: { $percent }%
play-no-hint-now = A hint is for when a person is to move.
play-leave = Leave the game?
    .why = This game could not be saved, so leaving loses its latest moves.
    .stay = Stay
    .leave = Leave

## Under a die, in seven letters at most.

play-die-held = keep
play-die-kept = kept
play-die-scores = scores

## The players and the scorecard.

play-players = Players
play-race = Race to { $target }
play-all-in = all in
play-card = Scorecard
play-card-of-pots = ● won the pot, = tied
play-card-seats = ← → { $first }–{ $last } of { $seats }
play-card-beaten = ✗ beaten
play-card-paid = ○ tied and paid
play-card-uncounted = ( ) not counted
play-card-more = PgUp

## Real dice. $what is one of the two that follow, or as in "Bob's bank of 11".

play-undo-would = U takes back { $what }.
play-last-pick = the last pick of dice
play-last-face = the { $face } just entered
play-box-first = First choose the box, with ↑ ↓ or a click.
play-ask-score = What did { $name } score this turn?
play-ask-box-score = What did { $name } score in { $box }?
play-not-a-score = A score is a whole number, not { $given }.
play-correct = Correct a turn
    .choose = Choose the turn with ↑ ↓. Later turns are kept.
    .accept = Enter it again
    .other-box = Put it in another box
    .swap = { $box } (swap the two)
    .heading = Correcting { $turn }: enter it as it really was.
    .was = The scorecard has { $turn }.
    .cleared = The faces { $faces } would be cleared: enter them again.
