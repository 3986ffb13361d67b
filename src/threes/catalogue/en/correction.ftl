# Putting right a game that is played with real dice. $turn is as in "Ann's round 3".

## What undo would take back. Each stands inside a sentence, as in "Took back Bob's bank of 11."

correction-undo-roll = { $name }'s roll of { $dice }
correction-undo-keep = { $name }'s keep of { $dice }
correction-undo-keep-none = { $name }'s keep of no dice
correction-undo-bank = { $name }'s bank of { $points }
correction-undo-score = { $name }'s score of { $points }
correction-undo-box = { $name }'s { $points } in { $box }
correction-undo-bust = { $name }'s bust
correction-undo-turn = { $name }'s whole turn of { $made }
correction-undo-entry = { $name }'s entry of { $words }
correction-undo-correction = the correction of { $turn }
correction-undo-with-bots = { $what }, and the bot's moves since

## What a correction would change

# $was and $now are from the next two.
correction-rescored = { $turn } would be { $now } instead of { $was }.
correction-made-unfinished = unfinished
correction-made =
    { $ending ->
        [bust] a bust
        [safe] a safe { $points }
        [beaten] beaten at { $points }
        [penalty]
            { $points ->
                [one] { $points } point (a penalty)
               *[other] { $points } points (a penalty)
            }
       *[other]
            { $points ->
                [one] { $points } point
               *[other] { $points } points
            }
    }

correction-resettled = { $stage } would end differently.
# $outcome is a sentence.
correction-before = Before: { $outcome }
correction-now = Now: { $outcome }

correction-dropped =
    { $count ->
        [one] { $count } later turn would be dropped.
       *[other] { $count } later turns would be dropped.
    }
correction-dropped-named =
    { $count ->
        [one] { $count } later turn would be dropped: { $turns }.
       *[other] { $count } later turns would be dropped: { $turns }.
    }
correction-dropped-turn = { $turn } ({ $made })
correction-dropped-more = { $count } more

correction-chips =
    { $now ->
        [one] { $name } would have { $now } chip instead of { $was }.
       *[other] { $name } would have { $now } chips instead of { $was }.
    }
correction-score =
    { $now ->
        [one] { $name } would have { $now } point instead of { $was }.
       *[other] { $name } would have { $now } points instead of { $was }.
    }

correction-no-winner = { $was } would not have won yet: the game would go on.
correction-other-winner = { $now } would win instead of { $was }.
correction-winner = { $now } would win, and the game would be over.
