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
hint-free-roll = Take your free roll
hint-keep-and-roll = Keep the { $faces } and roll the other { WORD($rest) }
hint-keep-leaving =
    { $rest ->
        [one] Keep the { $faces }, leaving { $rest } die
       *[other] Keep the { $faces }, leaving { $rest } dice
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
        [one] Roll again: banking now loses, and you need { $points } more point.
       *[other] Roll again: banking now loses, and you need { $points } more points.
    }
hint-why-hot-dice = Roll: hot dice must be rolled again.
hint-why-no-risk = Roll again: this roll cannot cost you anything.
hint-why-raise-bar = Roll again: a higher bar is harder for the others to pass.
hint-why-near-win = Roll again: you are only { hint-points } from winning.
hint-why-near-target = Roll again: you are only { hint-points } from the target.
hint-why-behind = Roll again: banking would leave you { hint-points } behind, so take the risk.
hint-why-be-bold = Roll again: against these scores, being bold wins more often.
hint-why-worth-risk =
    { $about ->
        [yes] Roll again: the risk is about { $times } in { $out-of }, which is worth it with { hint-points } at stake.
       *[no] Roll again: the risk is { $times } in { $out-of }, which is worth it with { hint-points } at stake.
    }

## Why to make any other move.

hint-why-forced = { $move }: there is nothing to choose.
hint-why-box-for-total = { $move } for { hint-points }: that leaves you the best total on average.
hint-why-box-to-win = { $move } for { hint-points }: against these scores, that wins most often.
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
