# `threes solve` and `threes hint`, and the charts. Flags stay in English.

study-title =
    { $seats ->
        [one] { $game }, { $seats } player: { study-method }
       *[other] { $game }, { $seats } players: { study-method }
    }
study-method =
    { $method ->
        [exact] exact
       *[approximate] approximate
    }
study-fair-starts = The fairest head starts, by seat: { $starts }
study-seat-wins = Seat { $seat } wins { $chance }
study-mean-turns = Best play finishes in { $turns } turns on average.
study-mean-score = Best play scores { $score } on average.
study-mean-score-blind = Play for points alone scores { $score } on average.
study-unsettled = Not every value settled: the largest was still moving by { $change }.

## A race

study-bank-title =
    { $method ->
        [exact] The least turn total to bank
       *[approximate] The least turn total to bank, approximately
    }
study-bank-at = Bank at
study-you-have = You have { $score }
study-they-have = They have { $score }
study-to-win = to win
study-to-win-note =
    { $at_once ->
        [yes] 'To win': roll on until banking wins.
       *[no] 'To win': roll on until you are past the target.
    }
study-rolls-again = Well above that total, with the target in reach, it can be best to roll again.
study-your-score = Your score
study-their-score =
    { $rivals ->
        [one] Your opponent's score
       *[other] Each opponent's score
    }
study-turn-total = Turn total
study-turns-to-go = Turns to go
study-map-first-bank = Start banking at (blank: never)
study-map-rolls-again = Go back to rolling at (blank: never)
study-region-roll = Roll
study-region-depends = It depends on the dice
study-region-bank = Bank
study-region-target = At the target

## Rounds

# Each is a row of the next table, under "only 3s".
study-free-roll =
    { $two ->
        [yes] the same, taking the free roll
       *[no] the same, with it used
    }
study-dice-left = A turn's mean score, by the dice still to roll
    .kept = Kept so far
    .note = Choose the keep that leads to the best figure, allowing for what its dice count.
study-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
# The face that is best to keep fills the rest of a hand, as in "a 1, a 4 and 6s".
study-only-faces = only { $face }s
study-faces = { $face }s
study-playing-last = Playing last in a single round against one rival
    .mark = To beat
    .chance = You win
    .note = Play to the score that you need, even if that is worse on average.
study-round-and-place =
    { $place ->
        [first] Round { $number }, playing first
        [last] Round { $number }, playing last
       *[alone] Round { $number }
    }
study-rivals-have =
    { $rivals ->
        [one] Your opponent has { $score }.
       *[other] Each opponent has { $score }.
    }
study-score-against = Your score, against { $rivals }
study-never = never
study-turn-scores = A turn's score, played for the best mean ({ $mean })
study-turn-ranks = A hand's rank, played for the best mean ({ $mean })
study-chance = Chance
study-seat = Seat (dotted: an equal share)
study-win-chance = Win chance

## A scorecard

study-boxes = What each box is worth, left open
    .box = Box
    .points = Points
    .axis = What the box is worth, left open at the start (points)
    .note = That is what the mean final score would lose without the box, whose worth includes being a place for a bad hand. Early on, fill the box that falls least short of it.

## The chart of a review

study-review = The game, turn by turn ({ study-method })
study-review-axis =
    { $unit ->
       *[win] Win chance
        [turns] Mean turns
        [score] Mean final score
    }

## Flags and files

study-fair-and-head-start = --fair finds the head starts, so leave out --head-start.
study-record-and-flag = A record gives the whole position: leave out --{ $flag }.
study-record-of-another = That record is of { $recorded }, not { $game }.
study-bad-numbers = --{ $flag } takes whole numbers with commas between, not { $text }.
study-export-format = --export takes a .csv file, not { $file }.
study-exporting = Exporting
study-exported =
    { $rows ->
        [one] { $file } has { $rows } row.
       *[other] { $file } has { $rows } rows.
    }
study-plot-format = --plot takes a { $formats } file, not { $file }.
study-plot-needs-extra = --plot needs Matplotlib: install the extra, as in pip install '.[plot]'.
study-plotted = The chart is in { $file }.
study-no-folder = Cannot write { $file }: there is no such folder.
study-cannot-write = Cannot write { $file }: { $reason }.
