# Each rule, explained once as it first comes up. A child should be able to read every one.
# $danger is as in "a 3" or "a farkle", and $faces as in "a 1 and a 4".

tip-real-dice = Roll your own dice, then enter what they show.

## Keeping dice

tip-keep-any = Choose the dice that you want to keep.
tip-keep-one = Keep at least one die from every roll. Then roll the rest.
tip-free-roll = Bad dice? Once a turn you may take a free roll and keep none. Then you must keep two.
tip-keep-two = That was your free roll. Now keep at least two dice.
tip-kept-stay = Dice that you have kept stay kept. You can't roll them again.
tip-odd-face =
    { $best ->
        [yes] Every { $face } counts { $points }, so it is the best die to keep.
       *[no] Every { $face } counts { $points }.
    }
tip-needed = You must keep { $faces } before your other dice count.
tip-hold = Keep the dice that you like, and roll the others again.
tip-stand = Happy with your dice? Stand, and your turn ends with them.
tip-boxes = End your turn by choosing a box. You can use each box only once.

## Rolling on, or banking

tip-bank = Bank to add these points to your score and end your turn. Or roll again for more.
tip-bust = Roll { $danger } and you lose this turn's points.
tip-bust-twice = Roll { $danger } twice in a row and you lose this turn's points.
tip-penalty = Roll { $danger } and your turn ends. It also costs you { $penalty }.
# $count is how many rolls wipe a player out, and $dice is one of them, as in "1 1".
tip-wipeout =
    { $count ->
        [one] Roll { $dice } and you lose your whole score!
       *[other] Some rolls, such as { $dice }, lose you your whole score!
    }
tip-safe = You are safe now. If you roll { $danger }, you still keep your points.
tip-max-rolls =
    { $rolls ->
        [one] You get one roll in each turn.
       *[other] You get { WORD($rolls) } rolls in each turn. Then your points are banked.
    }
tip-keep-scoring = Only some dice score. Keep at least one of those.
tip-nothing-scores = If you roll and no die scores, that is { $danger }. You lose this turn's points.
tip-hot-dice = Hot dice! Every die scored, so you may roll them all again.
tip-hot-dice-must = Hot dice! Every die scored, so you must roll them all again before you can bank.
tip-opening = To get started, you must make { $least } in one turn. Until then you can't bank.

## The match

tip-pot = Everyone puts one chip in the pot. Whoever wins the round takes them all.
tip-rolloff = A tie! Those who tied each play one more turn. That is a roll-off.
tip-ante = A roll-off costs each player in it one more chip, if they have one.
tip-totals = Your scores are added up over { $rounds } rounds.
tip-beaten = Your turn stops as soon as you can't catch the leader.
tip-lead =
    { $lead ->
       *[rotate] You take turns to start a round.
        [winner] Whoever wins a round starts the next one.
        [loser] Whoever does worst in a round starts the next one.
        [same] The same player starts every round.
    }
tip-last-turn = Someone has reached { $target }. This is your last turn to beat them.
tip-bonus =
    { $count ->
        [one] Score { $at } in the first box, and you get { $bonus } more.
       *[other] Make the first { WORD($count) } boxes add up to { $at }, and you get { $bonus } more.
    }
