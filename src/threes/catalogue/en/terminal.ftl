# The terminal game's screens and dialogs. Line mode shares some of these sentences.

## The first screen

terminal-which-game = Which Threes do you play?
# A button has 26 columns with its key, and the line beside it has 50.
terminal-play-against = Play { $face } { $name }
terminal-keep-score = Keep score
    .about = You roll your own dice, and this adds up.
    .again = { $game }: { $players }
terminal-set-up = Set up a game
    .about = Choose the players and the house rules.
terminal-go-on-with = Go on with a saved game of { $game }
terminal-resume = Resume a game
    .help = The latest is first.
terminal-nothing-to-resume = There is no unfinished game to resume.
# $fault says which saved game could not be read, and why.
terminal-not-listed = Not listed: { $fault }
terminal-saved-game =
    { $game } · { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }{ $real ->
        [yes] { " " }· real dice
       *[no] { "" }
    }
terminal-how-to-play = How to play { $game }

## Setting up

terminal-welcome = Start as it is, or click or Tab to change anything.
terminal-dice = Dice
    .program = the program rolls
    .real = real: we roll our own
terminal-order = Order
    .listed = as listed
    .rolled = by a die roll
terminal-highest-first = The highest roll goes first
terminal-rolls-for-order = { $place }. { $name } rolls { $faces }
# Players who tie roll again, as in "4, then 6".
terminal-rolls-again = { $earlier }, then { $face }
terminal-list-is-open = Choose from the open list first, with Enter.

terminal-players = Players
terminal-name = Name
# The name that is suggested for a person.
terminal-player-number = Player { $number }
terminal-person = person
terminal-bot = { $face } { $name } ({ $kind })
terminal-which-bot = Which kind of bot?
terminal-add-person = + Person
terminal-add-bot = + Bot
terminal-play-earlier = Play earlier
terminal-leave-table = Leave the table
terminal-table-full = The table is full: it seats { $seats }.
terminal-table-empty = A game needs at least one player.

terminal-head-start = Head start
terminal-head-starts = Head starts…
terminal-make-fair = Make it fair
terminal-making-fair = Looking for the fairest head starts…
terminal-wins = wins { $chance }
terminal-about-chances = The chances are for best play, in the order listed. ≈ marks an estimate.

terminal-house-rules = House rules
terminal-no-house-rules = This game has none.
terminal-more-rules = More rules…
terminal-scoring-table = Scoring table
    .open = Scoring table…
    .about = Change what any line scores.
    .help = ↑ ↓ choose a line. Type its points; Space switches it off or on.
terminal-start-from = Start from
terminal-usual-rules = The usual
terminal-last-rules = As last time
terminal-off = off
terminal-on = on
# The last entry of a list, which asks for a value to be typed.
terminal-other = Other…
    .heading = Other
terminal-other-value = { $setting }: { $allowed }.

## During a game

terminal-thinking = { $name } is thinking…
terminal-tutor = The tutor
terminal-coach = The coach
terminal-cannot-move = { $name } cannot move.
terminal-no-such-face = A die shows { $least } to { $most }, not { $face }.
# $what is such as "Bob's bank of 11", and $turn such as "Ann's turn 2".
terminal-took-back = Took back { $what }.
terminal-corrected = Corrected { $turn }.
terminal-nothing-to-correct = There is no finished turn to correct.
terminal-working-out-chances = Working out the chances…

# Keys that were pressed before the table could take them.
terminal-waiting = Waiting: { $keys }
terminal-choose-first = First choose with ↑ ↓.
terminal-not-entered = Typed ahead, and not entered

terminal-go-back = No, go back
terminal-save-it = Yes, save it

terminal-hint =
    { $unit ->
        [turns] Hint: expected turns of each move
        [score] Hint: expected score of each move
       *[win] Hint: win chance of each move
    }
terminal-best = best
terminal-play-it = Play it
terminal-go-on = Go on: { $move }
terminal-tutor-says = The tutor says
terminal-take-advice = Take the advice: { $move }

terminal-hand-over = Someone away? Hand their seat to a bot, and back again later.
terminal-who-plays-on = Who plays on?

terminal-options = Options
    .help = Space or a click switches one on and off.
terminal-option-animation = Animation: the dice tumble
terminal-option-bar = Win-chance bar: who is ahead, live
terminal-option-tips = Tips: each rule is explained once
terminal-option-tutor = Tutor: rethink a costly move
# $reason is in the operating system's words.
terminal-options-unsaved = Cannot remember this for next time: { $reason }.

## Waiting for the history

terminal-reading-games = Reading new games: { $percent }%
terminal-grading-games = Going over { $name }'s new games, once: { $percent }%

## A score sheet that is being added

terminal-sheet-number = { $sheet } ({ $number } of { $count })
terminal-sheet-game = Game
terminal-sheet-date = Date
    .none = none; type as 2026-05-03
    .unclear = day-first or month-first
terminal-sheet-players = Players
    .example = Ann, Bob
terminal-sheet-cells = Cells
terminal-sheet-cells-unknown = work it out
terminal-sheet-cells-turns = each turn's score
terminal-sheet-cells-totals = running totals
terminal-sheet-cells-games = a game on each row
terminal-sheet-rules = The sheet's
terminal-sheet-skip = Leave this one out
terminal-sheet-add =
    { $games ->
        [0] Nothing to add yet
        [one] Add { $games } game
       *[other] Add { $games } games
    }
