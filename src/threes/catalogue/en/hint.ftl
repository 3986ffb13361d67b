# A hint: the best move with its reason, and what each move is worth.

hint-game-over = The game is over, so there is no move to advise.
hint-move = Move
hint-unit =
    { $unit ->
       *[win] Win chance
        [turns] Expected turns
        [score] Expected score
    }
hint-unit-note =
    { $unit ->
        [turns] Values are the mean number of turns for the whole game; fewer is better.
       *[score] Values are the mean final score.
    }
hint-others =
    { $count ->
        [one] { $count } other move is no better.
       *[other] { $count } other moves are no better.
    }
hint-approximate = These values are approximate (≈).

## Parts of the sentences below, which share their facts.

hint-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# $what is one-face, or else the game's name. $article is what goes before $face in English.
hint-danger =
    { $what ->
        [one-face]
            { $article ->
                [an] an { $face }
               *[a] a { $face }
                [none] “{ $face }”
            }
        [farkle] a farkle
       *[other] a bust
    }
hint-roll =
    { $until ->
        [0] Roll again
       *[other] Roll on until you have { hint-about }{ $until } this turn
    }
hint-about =
    { $exact ->
       *[yes] { "" }
        [no] ≈
    }
# The $mean of a turn's score or, on a $card, of the final total.
hint-averages =
    { $card ->
        [yes] leads to an average total of { $mean }
       *[no] averages { $mean }
    }

## Each of these is an $other move, which is set beside the best.

hint-keeping-only = keeping only { $faces }
hint-keeping-too = keeping { $faces } too

## Each of these is a $move, as is a button's label.

hint-keep-all =
    { $dice ->
        [one] Keep it
       *[other] Keep them all
    }
hint-keep-none =
    { $dice ->
        [one] Roll it again
       *[other] Roll them all again
    }
hint-fill = { $move } for { hint-points }
hint-free-roll = Take your free roll
hint-keep-and-roll = Keep { $faces } and roll the other { WORD($rest) }
hint-keep-leaving =
    { $rest ->
        [one] Keep { $faces }, leaving { $rest } die
       *[other] Keep { $faces }, leaving { $rest } dice
    }

## Why to bank.

hint-why-bank-wins = Bank: that wins the game!
hint-why-bar-high-enough = Bank your { hint-points }: the bar is high enough, and raising it is not worth the risk.
hint-why-safe-for-good = Bank your { hint-points }: then you are safe for the rest of the game.
hint-why-third-farkle = Bank: a third farkle in a row would lose this turn, and { hint-points } of your score too.
hint-why-play-safe = Bank your { hint-points }: against these scores, playing safe wins more often.
hint-why-not-worth-risk = Bank your { hint-points }: another roll is not worth the risk of { hint-danger }.
hint-why-too-much-to-risk = Bank your { hint-points }: that is too much to risk on { hint-danger }.

## Why to roll.

hint-why-must-roll = Roll: there is nothing to choose yet.
hint-why-need-more =
    { $points ->
        [one] { hint-roll }: banking now loses, and you need { $points } more point.
       *[other] { hint-roll }: banking now loses, and you need { $points } more points.
    }
hint-why-pass-tie = Roll again: that wins more often than a tie.
hint-why-hot-dice = Roll: hot dice must be rolled again.
hint-why-no-risk = { hint-roll }: this roll cannot cost you anything.
hint-why-raise-bar = { hint-roll }: a higher bar is harder for the others to pass.
hint-why-near-win = Roll again: you are only { hint-points } from winning.
hint-why-near-target = { hint-roll }: you are only { hint-points } from the target.
hint-why-behind = { hint-roll }: banking would leave you { hint-points } behind, so take the risk.
hint-why-be-bold = { hint-roll }: against these scores, being bold wins more often.
hint-why-worth-risk =
    { $about ->
        [yes] { hint-roll }: the risk is about { $times } in { $out-of }, which is worth it with { hint-points } at stake.
       *[no] { hint-roll }: the risk is { $times } in { $out-of }, which is worth it with { hint-points } at stake.
    }

## Why to make any other move.

hint-why-forced = { $move }: there is nothing to choose.
hint-why-any-move = { $move }: here, any move does as well.
hint-why-box-for-total = { $move }: that leaves you the best total on average.
hint-why-box-to-win = { $move }: against these scores, that wins most often.
hint-why-sure-win =
    { $exact ->
       *[yes] { $move }: then nobody can beat you.
        [no] { $move }: then you are all but sure to win.
    }
hint-why-no-win =
    { $exact ->
       *[yes] { $move }: a win is out of reach, so play for a good score.
        [no] { $move }: a win is all but out of reach, so play for a good score.
    }
hint-why-scores-most = { $move }: that scores most.
hint-why-more-dice = { $move }: more dice to roll are worth more than the points left.
hint-why-may-bank = { $move }: then you may bank, but with them all you must roll again.
hint-why-fewer-points = { $move }: here, fewer points win more often.
hint-why-free-roll = { $move }: on average, new dice beat these, even though you must then keep two.
hint-why-best-chance = { $move }: that gives you the best chance of winning.
hint-why-to-win =
    { $hands ->
        [yes] { $move }: that is your best chance of the hand you need to win.
       *[no] { $move }: that is your best chance of the score you need to win.
    }
hint-why-for-score =
    { $lowest ->
        [yes] { $move }: on average, that leaves the lowest score.
       *[no] { $move }: on average, that leaves the highest score.
    }
hint-why-averages = { $move }: that { hint-averages }; { $other } gives { $theirs }.
# Here $mean and $theirs are chances. $hand is a kind of hand, as in "Full house".
hint-why-beats = { $move }: the chance of beating the best hand so far is { $mean }; { $other } gives { $theirs }.
hint-why-reaches = { $move }: the chance of “{ $hand }” or better is { $mean }; { $other } gives { $theirs }.
hint-why-take-tie-rolloff = { $move }: that ties, and a roll-off is your best chance.
hint-why-take-tie-carry = { $move }: that ties and carries the pot over, which is your best chance.
hint-why-take-tie-so-far = { $move }: that ties the best so far, which is your best chance.

## Remarks, which follow a reason. $doing is the $other move, to begin a sentence.

hint-why-tie-rolloff = { $doing } ties, and you would roll off.
hint-why-tie-carry = { $doing } ties, and the pot would carry over.
hint-why-tie-so-far = { $doing } only ties the best so far.
hint-why-starts-at = From this position, banking starts at { hint-about }{ $points }.
hint-why-starts-after-warning = When the next roll could bust, banking starts at { hint-about }{ $points }.
# Here $points is the number of dice.
hint-why-dice-risk =
    { $points ->
        [one] With { $points } die
       *[other] With { $points } dice
    }, the risk is { $about ->
        [yes] about { $times }
       *[no] { $times }
    } in { $out-of }.
hint-why-beside = That { hint-averages }; { $other } gives { $theirs }.
hint-why-better-mean = { $doing } has the better average, { $theirs } against { $mean }, but wins less often here.

## The rules to remember, and why a position is an exception.

hint-why-rule-keep-pace = Rule to remember: bank at 18, plus one for every 10 points behind, or less one for every 10 ahead.
hint-why-rule-roll-to-win = Rule to remember: once either of you has 75, roll on to win.
hint-why-rule-threes-first = Rule to remember: keep the 3s, or else the lowest die.
hint-why-rule-small-rest = Rule to remember: keep the 3s or the lowest die, and the rest too if it is one or two dice under 4.
hint-why-rule-playing-last = Rule to remember: playing last, keep everything as soon as that wins, and never when it loses.
hint-why-rule-take-most = Rule to remember: take the most points; but from five or six dice that score under 300, keep just one.
hint-why-rule-bank-by-dice = Rule to remember: bank 300 with three dice or fewer to roll, 1,000 with four, and 3,000 with more.
hint-why-except-close = This is a narrow exception: { $other } is nearly as good.
hint-why-except-far = This is an exception: with { hint-points } still to go, you would bust too often.
hint-why-except-scores = This is an exception: against these scores, { $other } wins less often.
hint-why-except-later = This is an exception: with these scores, the time to bank comes later than the rule says.
hint-why-except-sooner = This is an exception: with these scores, the time to bank comes sooner than the rule says.
hint-why-except-keeps-few = This is an exception: here, the extra dice are worth more kept than rolled again.
hint-why-except-keeps-many = This is an exception: here, it pays to have more dice to roll.
hint-why-except-wrong-dice = This is an exception: here, { $other } does worse on average.
hint-why-except-banks-early = This is an exception: here, another roll gains more than it risks.
hint-why-except-rolls-on = This is an exception: here, another roll risks more than it gains.
