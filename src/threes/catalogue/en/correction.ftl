# Putting right a game that is played with real dice. $turn is as in "Ann's round 3".

## What undo would take back. Each stands inside a sentence, as in "Took back Bob's bank of 11."

correction-undo-roll = { $name }'s roll of { $dice }
correction-undo-keep = { $name }'s keep of { $dice }
correction-undo-keep-none = { $name }'s keep of no dice
correction-undo-bank = { $name }'s bank of { $points }
correction-undo-score = { $name }'s score of { $points }
correction-undo-box = { $name }'s { $points } in { $box }
# $made is "bust", or the game's own word for one.
correction-undo-bust = { $name }'s { LOWER($made) }
correction-undo-turn = { $name }'s whole turn of { LOWER($made) }
correction-undo-entry = { $name }'s entry of { $words }
correction-undo-correction = the correction of { $turn }
correction-undo-with-bots = { $what }, and the bot's moves since
# $what is one of those.
correction-undo-button = Undo { $what }

## The question's title, and its table of before and after

correction-title = Correct { $turn }?
correction-before = Before
correction-after = After
correction-turn-of = { $name }'s turn
correction-in-box = { $points } in { $box }
correction-unfinished = unfinished
correction-chips = { $name }'s chips
correction-total = { $name }'s total
correction-winner = Winner
correction-winners = { $names }
correction-no-winner = nobody yet
# A row of that table, where no table can be drawn.
correction-row = { $what }: { $was } before, { $now } after.

## What else would change. $first is a turn.

correction-settled-pot = { $names } now takes the pot of round { $round }.
correction-settled-carry = { $names } now tie round { $round }, so its pot is carried over.
correction-settled-rolloff = { $names } now tie round { $round }, and roll off.
correction-swapped = { $name }'s { $one } and { $other } are swapped.
correction-rescored =
    { $count ->
        [one] { $first } now comes out differently.
       *[other] { $count } later turns now come out differently, from { $first } on.
    }
correction-dropped-rolloff = The roll-off of round { $round } no longer counts.
correction-dropped =
    { $count ->
        [one] { $first } no longer counts.
       *[other] { $count } later turns no longer count, from { $first } on.
    }
# $what is as in "Cy's joining".
correction-lost = This takes back { $what }.

## Asking for a turn that the corrected game lacks

correction-needs-turn = This calls for a turn that is not in the game yet, such as a roll-off.
correction-ask-tie = { $names } now tie round { $round }. What did { $name } get in the roll-off?
correction-ask-rolloff = There is now a roll-off. What did { $name } get in it?
correction-ask-round = { $name } now has a turn in round { $round }. What did { $name } get?
correction-ask-turn = { $name } now has another turn. What did { $name } get?
correction-ask-rest = { $name }'s turn no longer ends with { $dice }. What was the whole turn?
