# Asking about any position: the blanks of its form, which a child should be able to fill in.

asking-title = Ask about any position
asking-game = Game
asking-players = Players
asking-welcome = Fill in what you know, and press Enter. Tab moves on.
asking-type-dice = Type the dice, as in { $example }.
asking-thinking = The coach is thinking…
asking-answer = The coach says

# The others are in their order of play, after the one who asks.
asking-player =
    { $place ->
        [1] You
        [2] { $players ->
                [2] The other player
               *[other] Next to play
            }
       *[other] Player { $place }
    }

asking-round = Round
    .help =
        { $chips ->
            [yes] Which of the { $rounds } rounds is being played?
           *[no] Which of the { $rounds } rounds is being played? Ask about a roll-off as a game of one round.
        }
asking-scores = Scores
    .help =
        { $rounds ->
            [yes] Count every finished turn, this round’s too, but not the turn that you are in.
           *[no] Leave out the turn that you are in.
        }
asking-stacks = Chips
    .help = What each player has left, after paying into the pot.
asking-pot = Chips in the pot
asking-rolloff = A roll-off against
    .help = Only if the round was tied. The blanks below are then about the roll-off.
asking-farkles = Farkles in a row
asking-to-beat =
    { $hands ->
        [yes] Hand to beat
       *[no] Score to beat
    }
    .help =
        { $hands ->
            [yes] The best hand so far this round. Leave it empty if you go first.
           *[no] The best score so far this round. Leave it empty if you go first.
        }
asking-tied = Players who have it
    .help = Leave it empty unless the best are tied.
asking-after = Players still to go
    .help = How many play after you in this round? 0 if you are last.
asking-boxes = Boxes already filled
    .help = The others are taken to have filled the same ones.
asking-upper = Points to the bonus
    .help = What you have so far in the boxes that count towards it.
asking-turn = Points this turn
    .help = What you have gathered, and not yet banked.
asking-kept = Dice already kept
    .help = Those that you set aside before this roll.
asking-roll = Dice just rolled
    .help = Those that you must choose from.
asking-rolls = Rolls this turn
    .help = How many times have you rolled so far?
asking-warned = Warning
    .tick = My last roll was a warning
asking-free-used = Free roll
    .tick = I have used it this turn
asking-keep-two = This roll
    .tick = It is the free one: I must keep two

asking-no-number = “{ $label }” needs a whole number, not { $given }.
asking-all-filled = With every box filled, the game is over. Leave at least one open.

## Each takes the place of the refusal that it is named for, which speaks of flags.

asking-refusal-part =
    { $step ->
        [1] Here “{ $part }” must be { $least } to { $most }, not { $given }.
       *[other] Here “{ $part }” must be { $least } to { $most } in steps of { $step }, not { $given }.
    }
asking-refusal-needs = With “{ $name }”, fill in “{ $needs }” too.
asking-refusal-five-dice = “{ $part }” needs all five dice.
asking-refusal-chips-alone = A game for chips needs at least two players.
asking-refusal-give-rolls = Fill in “{ asking-rolls }” too.
asking-refusal-give-to-beat = Someone has played this round already, so fill in “{ asking-to-beat }”.
asking-refusal-none-worse = No turn is worse than that, so all who have played have it. Fill in “{ asking-tied }”.
asking-refusal-turn-too-low = With those dice set aside, “{ asking-turn }” must be at least { $least }.
asking-refusal-dice-given = The dice kept and the dice rolled must make { $dice } in all, with at least one not kept. You have { $kept } kept and { $rolled } rolled.
