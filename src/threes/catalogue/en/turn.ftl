# Each kind of turn: how to play it, what a player did, the question for one who types the
# answer, and where they stood. Words in 'quotes' are moves, and stay English.

turn-title-roll-or-bank = roll or bank
turn-title-keep-one = keep at least one
turn-title-reroll = hold and re-roll
turn-title-keep-scoring = keep what scores, then roll or bank
turn-title-own = its own

## What a player must not roll. Other sentences have these as $danger.

# $word is what the game calls a bust.
turn-a-bust =
    { $word ->
       *[bust] a bust
        [farkle] a farkle
    }
turn-a-face =
    { $article ->
        [an] an { $face }
       *[a] a { $face }
        [none] “{ $face }”
    }
turn-bust-cry =
    { $word ->
       *[bust] Bust!
        [farkle] Farkle!
    }

## Any turn

turn-rolls = { $name } rolls { $dice }.
turn-rolls-to = { $name } rolls { $dice }: { $total } this turn.
turn-keeps =
    { $count ->
        [0] { $name } keeps none.
       *[other] { $name } keeps { $dice }.
    }
turn-chooses = { $name } chooses “{ $move }”.
turn-ask-move = { $name }, { $hand }: { $moves }?
turn-ask-faces-or-move =
    { $dice ->
        [one] { $name }, { $hand }: type the face, or { $moves }:
       *[other] { $name }, { $hand }: type the { $dice } faces, or { $moves }:
    }
turn-at-start = at the start of the turn
turn-with-parts = with { $parts }
turn-part-total = { $count } this turn
turn-part-kept =
    { $count ->
        [0] nothing kept
       *[other] { $dice } kept
    }
turn-part-roll =
    { $count ->
        [0] nothing rolled
       *[other] { $dice } rolled
    }
turn-part-rolls-left =
    { $count ->
        [one] { $count } roll left
       *[other] { $count } rolls left
    }
turn-weights = The die is not even. Its faces come up so: { $faces }.
turn-weight = { $face } { $weight } in { $sides }

## Roll or bank

turn-bank-explain =
    { $dice ->
        [one] Roll one die, and add the points to your turn total. Then choose: roll again, or bank the turn total into your score and pass the die.
       *[other] Roll { WORD($dice) } dice, and add the points to your turn total. Then choose: roll again, or bank the turn total into your score and pass the dice.
    }
turn-bank-rule =
    { $twice ->
        [yes] Don't roll { $danger } twice in a row!
       *[no] Don't roll { $danger }!
    }
turn-bank-max-rolls =
    { $rolls ->
        [one] The turn banks itself after { $rolls } roll.
       *[other] The turn banks itself after { $rolls } rolls.
    }
turn-bank-safety-turn = Once your turn total is { $safety } or more you are safe: a roll that would cost you points banks the whole turn total instead.
turn-bank-safety-score = Once your banked score is { $safety } or more you are safe: a roll that would cost you points banks the whole turn total instead.
turn-bank-warned =
    { $safe ->
        [yes] { $name } rolls { $dice }. Careful: another ends the turn!
       *[no] { $name } rolls { $dice }. Careful: another is a bust!
    }
turn-bank-ask = { $name }, you have { $total } this turn: roll or bank?
turn-bank-ask-real =
    { $dice ->
        [one] { $name }, you have { $total } this turn: type the face, or bank:
       *[other] { $name }, you have { $total } this turn: type the { $dice } faces, or bank:
    }
turn-bank-position = with { $total } this turn
turn-bank-position-warned = with { $total } this turn, just after { $danger }
turn-bank-when-warned = Bank only just after { $danger }; until then a roll is free.
turn-bank-when-safe = From { $safety } on a roll is free, so never bank there short of a win.

turn-one-die-explain = Roll one die, and add its face to your turn total. Then choose: roll again, or bank the turn total into your score and pass the die.
turn-one-die-void = Roll a { $dead } and you bust: the turn ends, and its points are lost.
turn-one-die-double = A { $dead } adds nothing, and you may still roll or bank. A second { $dead } in a row is a bust: the turn ends, and its points are lost.
turn-one-die-penalty = A { $dead } ends the turn: you bank the turn total less a penalty of { $penalty }. A score never falls below 0.
turn-one-die-points = Nothing busts: a { $dead } scores like any other face.
# In a form, it quotes the label setting-max-rolls.
turn-one-die-endless = Nothing can bust, so the first player wins. Limit the rolls a turn (max-rolls).
    .in-form = Nothing can bust, so the first player wins. Set a limit under “Rolls a turn”.
turn-two-dice = A roll scores both dice. One { $dead } is a bust: the turn ends, and its points are lost. Two { $dead }s end the turn and also send your score back to 0.

## Keep at least one

turn-keep-explain =
    { $dice ->
        [one] Roll one die, and keep it.
        [2] Roll two dice and keep one or both. If you keep one, roll the other again, and keep it.
       *[other] Roll { WORD($dice) } dice and keep at least one. Roll the rest, and so on until all { WORD($dice) } are kept. A kept die is never rolled again.
    }
turn-keep-other-moon = Many tables say “shooting the moon” for five 6s. Here it means five 3s, and the house rule “Five 6s” says what five 6s do.
turn-keep-rule = { $face }s count { $points }.
turn-keep-rule-needed = You need { $faces }.
# Each follows a turn's score. $dice are as in "1 3 3 4 4", and $sum as in "1+0+0+4+4".
turn-keep-working = The dice { $dice } count { $sum }.
turn-keep-working-needed = With { $faces }, the rest count { $sum }.
turn-keep-lacking = The dice needed { $faces }.
turn-keep-needing = { $name } keeps { $dice }: still needing { $faces }.
turn-keep-so-far =
    { $points ->
        [one] { $name } keeps { $dice }: { $points } point so far.
       *[other] { $name } keeps { $dice }: { $points } points so far.
    }
turn-keep-free-roll = { $name } takes the free roll, and must then keep at least two dice.
# $least is how many dice must be kept: 0 while there is a free roll to take, and 2 just after it.
turn-keep-ask =
    { $least ->
        [0] { $name }, keep which of { $dice }? (as in '{ $example }' or 'keep all'; 'keep none' or f is your free roll)
       *[1] { $name }, keep which of { $dice }? (as in '{ $example }', or 'keep all')
        [2] { $name }, keep which two or more of { $dice }? (as in '{ $example }', or 'keep all')
    }
# $position is the next message.
turn-keep-position-free =
    { $least ->
        [0] { $position }, with a free roll in hand
       *[1] { $position }, with the free roll used
        [2] { $position }, with two to keep from this free roll
    }
turn-keep-position =
    { $count ->
        [0] rolled { $roll }
       *[other] rolled { $roll } after keeping { $kept }
    }

## Hold and re-roll

turn-hold-explain-once =
    { $dice ->
        [one]
            { $boxes ->
                [yes] Roll one die once, and fill one open box, even with 0.
               *[no] Roll one die once.
            }
       *[other]
            { $boxes ->
                [yes] Roll { WORD($dice) } dice once, and fill one open box, even with 0.
               *[no] Roll { WORD($dice) } dice once.
            }
    }
turn-hold-explain =
    { $dice ->
        [one] Roll one die up to { WORD($rolls) } times.
       *[other] Roll { WORD($dice) } dice up to { WORD($rolls) } times. Between rolls, keep any that you like; a kept die may be rolled again later.
    }
turn-hold-stand =
    { $dice ->
        [one] You may stand after any roll, by keeping it.
       *[other] You may stand after any roll, by keeping them all.
    }
turn-hold-fill =
    { $rolls ->
        [2] After any roll you may fill one open box, and after the second you must, even with 0.
        [3] After any roll you may fill one open box, and after the third you must, even with 0.
       *[other] After any roll you may fill one open box, and after the last you must, even with 0.
    }
# $hand is all the faces, with those that were kept.
turn-hold-making = { $name } rolls { $dice }, making { $hand }.
turn-hold-ask-stand =
    { $rolls ->
        [one] { $name }, keep which of { $dice } ({ $rolls } roll left)? ('keep all' stands on { $hand })
       *[other] { $name }, keep which of { $dice } ({ $rolls } rolls left)? ('keep all' stands on { $hand })
    }
turn-hold-ask-box =
    { $rolls ->
        [0] { $name }, fill a box? (as in '{ $example }')
        [one] { $name }, keep which of { $dice } ({ $rolls } roll left), or fill a box? (as in '{ $example }')
       *[other] { $name }, keep which of { $dice } ({ $rolls } rolls left), or fill a box? (as in '{ $example }')
    }
turn-hold-position =
    { $rolls ->
        [one] holding { $dice }, with { $rolls } roll left
       *[other] holding { $dice }, with { $rolls } rolls left
    }

turn-yacht-classic = Ones to sixes score the sum of that face. Full house, three of one face and two of another, scores all five dice. Four of a kind scores those four. Little straight (1 to 5) and big straight (2 to 6) score 30. Choice scores all five dice. Yacht, five alike, scores 50.
turn-yacht-modern = Ones to sixes score the sum of that face, and earn a bonus of 35 as soon as they total 63. Full house (three of one face and two of another, or five alike) and four of a kind score all five dice. Little straight, any four in a row, scores 15, and big straight, five in a row, 30. Choice scores all five dice. Yacht, five alike, scores 50.

## Keep what scores

turn-pick-explain =
    { $dice ->
        [one] Roll one die. If it scores, keep it and add it to your turn total. Then bank, or roll it again.
        [2] Roll two dice. Keep one or both that score, and add them to your turn total. Then bank, or roll the other. When both have scored, roll both again: that is hot dice. Dice of different rolls never combine.
       *[other] Roll { WORD($dice) } dice. Keep one or more that score, and add them to your turn total. Then bank, or roll the rest. When all { WORD($dice) } have scored, roll all { WORD($dice) } again: that is hot dice. Dice of different rolls never combine.
    }
turn-pick-rule = Keep dice that score.
turn-pick-bust = A roll in which nothing scores is { $danger }: the turn ends with nothing.
turn-pick-opening = Your first bank must be at least { $least }.
turn-pick-must-roll = You cannot bank on hot dice: you must roll them again.
turn-pick-keeps = { $name } keeps { $dice } for { $gain }: { $total } this turn.
turn-pick-hot-dice = Hot dice!
turn-pick-ask-keep = { $name }, keep which of { $dice }? ('{ $best }' scores most, { $points })
turn-pick-ask =
    { $dice ->
        [one] { $name }, you have { $total } this turn: roll { $dice } die or bank?
       *[other] { $name }, you have { $total } this turn: roll { $dice } dice or bank?
    }
turn-pick-ask-real =
    { $dice ->
        [one] { $name }, you have { $total } this turn: type { $dice } face, or bank:
       *[other] { $name }, you have { $total } this turn: type { $dice } faces, or bank:
    }
turn-pick-position-rolled = with { $total } this turn, and { $dice } rolled
turn-pick-position =
    { $dice ->
        [one] with { $total } this turn and { $dice } die to roll
       *[other] with { $total } this turn and { $dice } dice to roll
    }
turn-pick-when-to-bank = That is with one or two dice to roll; with more, go further.

turn-farkle-table = A 1 scores 100, and a 5 scores 50. Three 1s score { $ones }, and three of another face 100 times the face.
    .straight = 1 to 6 scores { $points }.
    .short-straight = 1 to 5, or 2 to 6, scores { $points }.
    .three-pairs = Three pairs score { $points }.
    .four-and-pair = Four alike and a pair score { $points }.
    .two-triples = Two threes of a kind score { $points }.
# The lines of the table as it is drawn, and the notes beside them.
turn-farkle-line =
    .single = Each { $face }
    .three = Three { $face }s
    .alike =
        { $count ->
            [4] Four alike
            [5] Five alike
           *[6] Six alike
        }
    .times = { $times } × three alike
    .apart = { $points } as single dice
    .or-higher = or 2 to 6
