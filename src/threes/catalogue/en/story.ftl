# What happens as a turn ends. $dice are faces, as in "3 1 5".

story-bank = { $name } banks { $points }.
story-limit = { $name } rolls { $dice }, the last roll, and banks { $points }.
story-safe = { $name } rolls { $dice }, but is safe and banks { $points }.
# $cry is a sentence of its own, such as "Bust!".
story-bust =
    { $lost ->
        [0] { $name } rolls { $dice }. { $cry } Nothing lost but the turn.
        [one] { $name } rolls { $dice }. { $cry } { $lost } point lost.
       *[other] { $name } rolls { $dice }. { $cry } { $lost } points lost.
    }
story-penalty = { $name } rolls { $dice }. The penalty takes { $lost }, so the turn makes { $points }.
story-wipeout =
    { $lost ->
        [one] { $name } rolls { $dice }. Wiped out! { $lost } point lost.
       *[other] { $name } rolls { $dice }. Wiped out! { $lost } points lost.
    }

## $did is what ended the turn: a roll, a keep, a stand, or something else.

story-third-farkle =
    { $did ->
        [roll] { $name } rolls { $dice }. A third farkle in a row! That costs { $cost }.
       *[other] A third farkle in a row for { $name }! That costs { $cost }.
    }
story-beaten =
    { $did ->
        [roll] { $name } rolls { $dice } and is beaten, so the turn stops at { $points }.
        [keep] { $name } keeps { $dice } and is beaten, so the turn stops at { $points }.
       *[other] { $name } is beaten, so the turn stops at { $points }.
    }
story-outright =
    { $did ->
        [roll] { $name } rolls { $dice } and wins the round at once!
        [keep] { $name } keeps { $dice } and wins the round at once!
       *[other] { $name } wins the round at once!
    }
story-scores =
    { $did ->
        [roll] { $name } rolls { $dice } and scores { $points }.
        [keep] { $name } keeps { $dice } and scores { $points }.
       *[other] { $name } scores { $points }.
    }
# $hand is as in "a pair, A A K J 9".
story-has =
    { $did ->
        [roll] { $name } rolls { $dice } and has { $hand }.
       *[stand] { $name } stands, and has { $hand }.
    }
story-scores-in = { $name } scores { $points } in { $box }.

## What follows from it.

story-score-now = Score: { $score }.
story-bonus = { $name } earns the bonus of { $points }!
story-settled-pot =
    { $pot ->
        [one] { $names } takes the pot of { $pot } chip.
       *[other] { $names } takes the pot of { $pot } chips.
    }
story-settled-carry =
    { $pot ->
        [one] { $names } tie, so the pot of { $pot } chip carries over.
       *[other] { $names } tie, so the pot of { $pot } chips carries over.
    }
story-settled-rolloff = { $names } tie, and roll off.
# It follows that, where a roll-off costs a chip. $names are those who had one.
story-paid =
    { $count ->
        [one] { $names } adds a chip, so the pot is { $pot }.
       *[other] { $names } each add a chip, so the pot is { $pot }.
    }

## A word or two to shout, in large letters.

story-cry-bank = Banked { $points }!
story-cry-wipeout = Wiped out!
story-cry-penalty = Penalty!
story-cry-beaten = Beaten!
story-cry-perfect = Perfect!
story-cry-outright = Round won!
story-cry-bonus = Bonus!
story-cry-pot =
    { $pot ->
        [one] { $pot } chip!
       *[other] { $pot } chips!
    }
story-cry-win =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
story-cry-done = Finished!
