# Reading a score sheet. $given is what a cell holds, already in quotes. $line is a row or a column:
# its heading in quotes, or else `sheet-line`. It always begins its sentence.

## Places

sheet-cell = Cell { $cell }
sheet-cell-in-file = { $file }, cell { $cell }
sheet-tab = { $file }, tab { $tab }
sheet-line = The line from { $first } to { $last }

## How to settle what a sheet leaves open: on the command line, and in a form

sheet-flag-game = Name it, as in --game push.
sheet-flag-cells = Say which, with --cells turns, --cells totals or --cells games.
sheet-flag-players = Name the players, as in --players Ann,Bob.
sheet-flag-date = Say which, with --date day-first or --date month-first.
sheet-field-game = Choose one.
sheet-field-cells = Say what the cells hold.
sheet-field-players = Name the players.
sheet-field-date = Say which comes first, the day or the month.
sheet-given-cells = cells must be turns, totals or games, not { $given }.
sheet-given-date = date must be 2026-05-03, day-first, month-first or none, not { $given }.

## The file

sheet-empty = It is empty.
sheet-other-format = Only CSV, TSV and .xlsx without a password can be read: save it as one of those.
sheet-too-large = It may be at most { $most } MB, and this is larger.
sheet-unpacks-too-large = It may unpack to at most { $most } MB, and this is larger.
sheet-odd-packing = It is packed in an unusual way: save it again.
sheet-damaged = It is damaged, cut short or locked with a password.
sheet-not-a-workbook = It is not a workbook that can be read: save it again, or as CSV.
sheet-too-much-text = Its cells hold far more text than a score sheet does.
sheet-too-many-cells = A sheet may have at most { $most } cells, and this has more.
sheet-long-cell = Row { $row } has a cell that is too long.
sheet-open-quote = This cell opens a quote that never closes.
sheet-several-games = It holds more than one game: import it, or save one of them by itself.
sheet-other-tab = Left out: { $fault }
sheet-is-a-record = { $file } is a record, so it is read under its own game and rules.
sheet-cannot-write = Cannot write { $file }: { $reason }.

## Which game it is

sheet-which-game = A score sheet does not say which game it is.
sheet-file-named-for = { $file } is named for { $game }, but is read as the game that was given.
sheet-tab-named-for = { $file } is named for { $game }, so it is read as that, under the usual rules.
sheet-no-points = { $game } has hands and no scores, so type it in as a record.
sheet-other-game = This is a game of { $named }, not { $game }.

## Dates

sheet-which-date = The date in { $given } may be { $dates }.
sheet-part-date = { $given } is not a whole date that is known, so it gives no date.
sheet-day =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
# A game in a list. $scores is as in "★Ann 12, Bob 14".
sheet-game-dated = { $date }: { $scores }
sheet-game-undated = Undated: { $scores }

## The layout

sheet-no-scores = There are no names here with scores under them or beside them.
sheet-which-way = The names may run along the top or down the side.
sheet-before-names = These figures come before the names. Give each game a tab or a file of its own.
sheet-stray-figure = { $first } is left out: it is not among the scores.
sheet-stray-figures = { $first } to { $last } is left out: it is not among the scores.
sheet-left-out =
    { $why ->
        [not-named] { $line } is left out: it is not among the players named.
        [names] { $line } is left out: it holds names, and no scores.
        [numbers] { $line } is left out: it numbers the rows.
        [subtotal] { $line } is left out: it adds up the rows before it.
        [ranks] { $line } is left out: it ranks the players.
        [no-round] { $line } is left out: it is not a round.
        [no-game] { $line } is left out: it is not a game.
       *[no-scores] { $line } is left out: it has no scores.
    }

## Who played

sheet-no-such-player = There are no scores under { $given }.
sheet-too-many-players = A game seats 1 to { $most } players, not { $count }.
sheet-nobodys-score = This score is under nobody's name.
sheet-numbers-rows = { $line } numbers the rows, so it is not taken for a player.
sheet-player-not-rounds = { $line } is taken for a player, not for the rounds.
sheet-may-be-player =
    { $but ->
        [numbers] { $line } may be a player, but its figures may be the rounds' numbers.
        [apart] { $line } may be a player, but stands apart, as if in another game.
       *[no-name] { $line } may be a player, but that is hardly a name.
    }
# $formula is one of those below: how a column could have been worked out from the others.
sheet-worked-out = { $line } is left out: it is { $formula }.
sheet-may-be-worked-out = { $line } may be a player, but its figures look like { $formula }.
sheet-player-not-formula = { $line } is taken for a player, not for { $formula }.
sheet-formula-sum = the others' sum
sheet-formula-difference = the others' difference
sheet-formula-average = the others' average
sheet-formula-running = a running total
sheet-formula-best = the lowest or highest score
sheet-formula-margin = the winner's margin
sheet-formula-winner = the winner's number
sheet-formula-rank = a rank
sheet-formula-wins = a count of wins

## Rounds, totals and whole games

sheet-rounds-or-games = Each row may be a round, or a whole game.
sheet-read-as-rounds = The rows have one date, so they are read as rounds of one game.
sheet-read-as-games = Each row is read as a whole game, of those who have a score in it.
sheet-game-or-total = { $line } may be a game or a total: give it a date, or a label.
sheet-not-round-or-total = { $line } is neither a round nor a total.
sheet-read-as-total = { $line } is read as the total.
sheet-adds-up = { $line } adds up the others, so it is read as the total.
sheet-read-as-round = { $line } is read as a round, and not as the total.
sheet-may-be-round =
    { $but ->
        [near-total] { $line } may be a round, but it looks like the others' total, which is { $sums }.
        [repeat] { $line } may be a round, but it may be the total of the one before.
        [ranks] { $line } may be a round, but it ranks the players.
        [subtotal] { $line } may be a round, but it adds up the rows before it.
       *[total] { $line } may be a round, but it looks like the others' total.
    } Number the rounds, and head any total 'Total'.
sheet-round-twice = Round { $round } is here twice. Give each game a tab, a file or a date of its own.
sheet-round-missing = There is no round { $round }.
sheet-needs-turns = A row can be a whole game only if that game is of one round. A longer one needs its turns.
sheet-one-round-only = A row can be a whole game only if that game is of one round.
sheet-wrong-winner = By these scores, { $given } did not win at { $game }.
sheet-tied = The game at { $cell } is tied, so it is left unfinished.

## Turns' scores, or running totals

sheet-never-fall = These may be running totals, as they never fall.
sheet-turns-or-totals = Nobody's figure ever falls, so these may be turns' scores or running totals.
sheet-read-as-turns = Nobody's figure ever falls, but they are read as turns' scores, not running totals.
sheet-may-be-totals = The cells may be running totals, and not turns' scores.
sheet-wrong-total =
    { $by ->
        [turns] { $name }'s total is { $total }, but as turns' scores the cells add up to { $due }.
        [totals] { $name }'s total is { $total }, but the last running total is { $last }.
        [rules] { $name }'s total is { $total }, but the rules make it { $due }.
       *[either] { $name }'s total is { $total }, but the cells add up to { $due }, and the last is { $last }.
    }
sheet-goes-from = { $name } goes from { $was } to { $now }.
sheet-third-farkle =
    { $cost ->
        [0] Only a third farkle in a row takes points away, and here none is due.
       *[other] This is a third farkle in a row, which costs { $cost }.
    }

## One cell

sheet-no-saved-value = This formula has no saved value: save the file from a spreadsheet.
sheet-not-a-score = { $given } is not a score.
sheet-not-a-score-in = { $given } is not a score in { $game }.
sheet-unlikely = Cell { $cell }: { $why }
sheet-not-whole = A score is a whole number, not { $given }.
sheet-point-or-thousands = { $written } may be { $small } or { $small }000: write it without the point.

## The order of play

sheet-rolloff-due = The round before this was tied, so a row headed 'Roll-off' must come first.
sheet-no-tie = There is no tie to roll off here.
sheet-game-over = The game is over before this turn.
sheet-no-turn = { $name } has no turn here.
sheet-gap = { $name } has no score here, but the game goes on.
sheet-write-zero = For a turn with nothing, write 0.
sheet-write-left = If { $name } left the game, write 'left'.
sheet-leaving-ends-game = If { $name } had left, the game would have ended here.
sheet-starts-late = { $name }'s column starts here, as if they joined.
sheet-joins = { $name }'s column starts at { $cell }, so { $name } joins the game there.
sheet-joins-with = { $name }'s column starts at { $cell }, so { $name } joins the game there, with { $points }.
sheet-leaves = { $name }'s column is empty from { $cell }, so { $name } leaves the game there, and cannot win.
sheet-needs-box = In { $game }, each row is headed by a box, such as { $box }.
sheet-box-out-of-turn = { $name } has filled a box out of turn: { $due } has too few. For a box with nothing, write 0.
sheet-wrong-bonus = { $name }'s bonus is { $earned } under these rules, not { $written }.
