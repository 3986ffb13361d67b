# Why the rules refuse a move, a setting or a position.
# What stands in 'quotes', and the names of settings and flags, are typed, so they stay English.

## Any turn

refusal-game-over = The game is over.
refusal-face = A die shows { $faces }, not { $given }.
refusal-dice-count =
    { $due ->
        [one] This roll is of { $due } die, not { $given }.
       *[other] This roll is of { $due } dice, not { $given }.
    }
refusal-not-rolled =
    { $other ->
        [yes] There is no other { $face } to keep: the dice show { $dice }.
       *[no] There is no { $face } to keep: the dice show { $dice }.
    }
refusal-score-after-dice = A score stands for a whole turn, and this turn has dice already.
refusal-score = A turn scores { $scores }, not { $given }.
refusal-score-limits =
    { $step ->
        [1] A turn scores { $least } to { $most }, not { $given }.
       *[other] A turn scores a multiple of { $step }, from { $least } to { $most }; not { $given }.
    }
refusal-nothing-busts = Nothing busts in this game.
refusal-no-bust = Those dice do not bust: give the roll that did, or 'bust' alone.
refusal-unlikely = { $points } in one turn is very unlikely.
refusal-own-move = { $move } cannot come now. The move is { $moves }.

## Roll or bank

refusal-nothing-to-bank = A turn starts with a roll: there is nothing to bank yet.
refusal-roll-or-bank = There is no '{ $move }' in this game: roll or bank.
refusal-bust-keeps-points =
    { $safe ->
        [yes] This player is safe, so give the dice, or what the turn made, as in 'score 4'.
       *[no] A bust costs only the penalty here, so give the dice, or what the turn made, as in 'score 4'.
    }
refusal-cannot-score =
    { $rolls ->
        [0] A turn cannot score { $points } under these rules.
        [one] A turn cannot score { $points } in { $rolls } roll.
       *[other] A turn cannot score { $points } in { $rolls } rolls.
    }
refusal-ends-with-bank = It ends with 'bank', or a roll that busts.

## Keep at least one

refusal-roll-before-keeping = Roll first: there are no dice to keep from.
refusal-keep-one = Keep at least one die.
refusal-keep-one-first =
    { $free ->
        [yes] Keep at least one die before rolling again, or take the free roll with 'keep none'.
       *[no] Keep at least one die before rolling again.
    }
refusal-tie-carries = A tie carries the pot over, so only the last round has a roll-off.
refusal-keep-two = After a free roll, keep at least two dice.
refusal-free-roll-used =
    { $two ->
        [yes] A turn has only one free roll, and this was it: keep at least two dice.
       *[no] A turn has only one free roll, and it has been used: keep at least one die.
    }
refusal-free-roll-of-one = A free roll needs two dice or more: a lone last die keeps itself.
refusal-only-keep = There is no '{ $move }' in this game: keep at least one die of a roll.
refusal-ends-all-kept = It ends once every die is kept, as by 'keep all'.

## Hold and re-roll

refusal-roll-first = Roll first.
refusal-last-roll =
    That was the { $rolls ->
        [1] only
        [2] second
        [3] third
        [4] fourth
       *[5] fifth
    } roll: fill a box.
refusal-say-which = Say which dice you keep before rolling again, or 'keep none'.
refusal-keep-all =
    { $dice ->
        [1] Keeping the die leaves nothing to roll: fill a box.
        [2] Keeping both leaves nothing to roll: fill a box.
       *[other] Keeping all { WORD($dice) } leaves nothing to roll: fill a box.
    }
refusal-only-hold =
    { $boxes ->
        [yes] There is no '{ $move }' in this game: keep dice or fill a box.
       *[no] There is no '{ $move }' in this game: keep dice, or keep all to stand.
    }
refusal-no-box = There is no box { $box }.
refusal-boxes-are = The boxes are { $boxes }.
refusal-box-filled = The box { $box } is already filled.
refusal-name-the-box = Name the box too, as in '{ $example }'.
refusal-box-score = { $box } can score { $scores }, not { $given }.
refusal-hand-has-no-score = A hand has no score: give its dice, as in 'A A K 9 J keep all'.
refusal-ends-with-box = It ends with a box, as in '{ $example }'.
refusal-ends-standing =
    It ends with 'keep all', or the { $rolls ->
        [1] only
        [2] second
        [3] third
        [4] fourth
       *[5] fifth
    } roll.

## Keep what scores

refusal-keep-scoring = Keep at least one die that scores.
refusal-keep-scoring-first = First keep at least one die that scores.
refusal-only-scoring = There is no '{ $move }' in this game: keep what scores, or roll or bank.
refusal-idle-dice =
    { $count ->
        [one] Every die kept must count, and of { $kept }, the { $idle } does not score.
       *[other] Every die kept must count, and of { $kept }, the { $idle } do not score.
    }
refusal-hot-dice = Hot dice must be rolled again before you can bank: the game is played with 'hot-dice = must'.
refusal-opening = A first bank must be at least { $least }, not { $given }.
refusal-ends-without-score = It ends with 'bank', or a roll in which nothing scores.

## Whose turn it is

refusal-rolloff-first = The players who tied roll off first.
refusal-set-lead = For another order, set 'lead' to same, winner, loser or rotate.
refusal-played-with = It is played with '{ $setting }'.
refusal-played-with-both = It is played with '{ $first }' and '{ $second }'.

## Settings

refusal-seats = A game seats 1 to { $most } players, not { $given }.
refusal-no-setting = { $game } has no setting { $name }.
refusal-settings-are = Its settings are { $names }.
refusal-value = { $name } must be { $allowed }, not { $given }.
refusal-needs = { $name } applies only with { $needs }.
refusal-not-with = { $name } does not apply with { $other }. Leave out one of them.
refusal-no-names = There are no names here, so give { $name } by seat, as in 0,20.
refusal-names-stranger = { $name } names { $player }, who is not among the players.
refusal-names-twice = { $name } names { $player } twice.
refusal-one-each =
    { $name } has { $numbers ->
        [one] { $numbers } number
       *[other] { $numbers } numbers
    } for { $players ->
        [one] { $players } player
       *[other] { $players } players
    }: give one each, as in 0,20.
refusal-finish-endless = finish = { $finish } needs a turn that must end, and no roll busts.
refusal-head-start = A head-start must be less than the target of { $target }, not { $given }.
refusal-chips-alone = chips needs at least two players.

## A position that is described

refusal-cannot-arise = That position cannot arise.
refusal-no-part = A position in { $game } has no { $part }; nor have its rules. It has { $parts }.
refusal-part =
    { $step ->
        [1] In this position { $part } must be { $least } to { $most }, not { $given }.
       *[other] In this position { $part } must be { $least } to { $most } in steps of { $step }, not { $given }.
    }
# Two such parts.
refusal-each-score = each score
refusal-each-stack = each stack
refusal-movers-score = the mover's score
refusal-dice-given =
    { $dice ->
        [one] There is { $dice } die, which is not kept; not { $kept } kept and { $rolled } rolled.
       *[other] There are { $dice } dice, with at least one not kept; not { $kept } kept and { $rolled } rolled.
    }
refusal-give-rolls = With max-rolls, give rolls too: how many were made this turn.
refusal-total = No rolls make a turn total of { $total } under these rules.
refusal-total-in-rolls =
    { $rolls ->
        [one] { $rolls } roll cannot make a turn total of { $total }.
       *[other] { $rolls } rolls cannot make a turn total of { $total }.
    }
refusal-turn-too-low =
    { $dice ->
        [one] With { $dice } die kept, turn is at least { $least }.
       *[other] With { $dice } dice kept, turn is at least { $least }.
    }
refusal-nothing-scores = Nothing scores in { $dice }, so the turn is over.
refusal-no-total = A turn of this game has no total.
refusal-roll-ends-turn = That roll ends the turn.
refusal-already-beaten = With those dice kept, the turn would have stopped as beaten.
refusal-no-turn-to-come = A player who has banked the target has no turn to come.
refusal-give-to-beat = Someone has played this round already, so give to-beat.
refusal-too-few-played = There are too few players for { $holders } of them to hold the score to beat.
refusal-no-totals = scores applies only where totals decide the game. For chips, give stacks.
refusal-none-worse = No turn is worse than that, so all who have played hold it: give tied.
refusal-outright-to-beat = A score of { $points } wins at once, so it is never to beat.
refusal-no-bonus = upper applies only where there is a bonus.
refusal-five-dice = { $part } is five dice, as in A,A,K,9,J; not { $given }.
