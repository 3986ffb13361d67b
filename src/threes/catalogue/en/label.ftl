## Moves, as on a button or in a hint.

label-roll = Roll
label-stand = Stand
label-keep = Keep { $dice }
label-keep-none = Roll them all again
label-free-roll = Free roll
label-bank = Bank
label-bank-points = Bank { $points }
label-fill = Fill { $box }
label-score-in = Score { $points } in { $box }

## Which turn it is. These go inside other sentences, as $turn.

label-turn = { $name }'s turn { $number }
label-turn-unfinished = { $name }'s unfinished turn
label-turn-box = { $name }'s { $box }
label-turn-round = { $name }'s round { $number }
label-turn-rolloff = { $name }'s roll-off
# As in "Ann's turn 2: 7 (6 1 bank)".
label-turn-made = { $turn }: { $made }
label-turn-made-with = { $turn }: { $made } ({ $dice })

## House rules.

label-house-rule = { $setting }: { $value }
# LOWER, in any message but the page's, takes the capitals from a label.
label-house-choice = { $setting }: { LOWER($choice) }
label-for-player = { $name } { $value }
label-with-house-rules = { $game } ({ $rules })

## Headings in a menu of games.

label-games-threes = Two games are called Threes
label-games-relatives = Their relatives
label-games-own = Your own
label-also-called = Also called { $names }.

## The scorecard.

label-measure-chips = Chips
label-measure-scores = Scores
label-measure-hands = Hands
# A roll-off, in three letters or so.
label-row-tie = Tie
label-row-bonus = Bonus
label-row-head-start = Head start
label-row-joined = Joins with
label-out = out
# The column that tells what became of each round's pot.
label-pot = Pot
    .pot = { $pot } to { $name }
    .carry = { $pot } carried
    .rolloff = { $pot } tied
    .paid = { $pot } tied, once { $names } paid
# $word is what the game calls a bust.
label-cell-bust =
    { $word ->
       *[bust] bust
        [farkle] farkle
    }
label-cell-third-farkle = 3rd farkle
label-cell-towards = { $made }/{ $at }
label-cell-beaten = beaten
label-cell-outright = wins
label-cell-left = left
label-cell-uncounted = not counted
label-cell-chips =
    { $count ->
        [one] chip
       *[other] chips
    }
label-cell-with-note = { $text } ({ $note })

## What a player who types real dice is asked.

label-ask-faces =
    { $dice ->
        [one] { $name }, roll and type the face:
       *[other] { $name }, roll and type the { $dice } faces:
    }
# $example is the words to type, as in "score N".
label-ask-faces-or-score =
    { $dice ->
        [one] { $name }, roll and type the face, or the whole turn as '{ $example }':
       *[other] { $name }, roll and type the { $dice } faces, or the whole turn as '{ $example }':
    }
