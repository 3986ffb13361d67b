# The web page's past games, imports and puzzles.

pagehistory-places = Past games
pagehistory-place-history = History
pagehistory-place-stats = Players
pagehistory-place-puzzle = Puzzles
pagehistory-looking = Looking through the games…
pagehistory-grading = The coach is going over the games. That is done only once.

## The list

pagehistory-player = Player
pagehistory-everyone = Everyone
pagehistory-start-a-game = Start a game
pagehistory-earlier = Earlier games
pagehistory-unfinished = { $when } · Unfinished
pagehistory-left-out = Left out
pagehistory-export-csv = Export all as CSV
pagehistory-export-records = Export all records

## One game

pagehistory-go-on-real = Go on, with real dice
pagehistory-delete = Delete
pagehistory-ask-delete = Delete this game?
pagehistory-about-delete = { $game }: { $result }. It leaves the statistics too.
pagehistory-keep-it = Keep it
pagehistory-delete-it = Delete it

## Statistics

pagehistory-game = Game
pagehistory-every-game = Every game
pagehistory-practise = Practise on puzzles

## Merging names

pagehistory-merge-names = Merge names
pagehistory-about-merge = For someone who has played under two names. No game is changed.
# The labels of two lists of names, one above the other.
pagehistory-merge-from = Count the games of
pagehistory-merge-into = as those of
pagehistory-choose-name = Choose a name
pagehistory-choose-both = Choose both names first.
pagehistory-merge = Merge
pagehistory-merged = { $name } counts as { $into }.
pagehistory-unmerge = Undo
    .spoken = Undo: { $name }

## Importing

pagehistory-import = Import
pagehistory-about-import = A score sheet has a column for each player, saved as CSV, TSV or .xlsx. You see it as it is read before it is added. Records of games, and a .zip of them, can be imported too.
pagehistory-choose-files = Choose files
pagehistory-too-large = The page takes files of at most { $megabytes } MB.
pagehistory-unreadable = The file cannot be read. Save it to this device, and choose it again.
pagehistory-reading = Reading…
pagehistory-nothing-yet = There is no game to import yet.
pagehistory-import-games =
    { $count ->
        [1] Import the sheet
       *[other] Import { $count } games
    }

## Questions about a score sheet

pagehistory-wanted = Import this one
pagehistory-which-game = Which game is this a sheet of?
pagehistory-choose = Choose…
pagehistory-date = Date
pagehistory-which-order = Which comes first in its dates?
    .day-first = The day: 03/04 is 3 April
    .month-first = The month: 03/04 is 4 March
pagehistory-layout = Players and cells
pagehistory-who = Who played?
    .example = Ann, Bob
pagehistory-which-cells = What do the cells hold?
    .turns = Each turn’s score: 8, 4, 11
    .totals = Running totals: 8, 12, 23
    .games = A whole game on each row
pagehistory-guess = Work it out

## Puzzles

# The label of a list of players.
pagehistory-puzzler = For
pagehistory-newcomer = A newcomer
pagehistory-finding-puzzle = Finding a puzzle…
pagehistory-question = { $name }, what now?
pagehistory-skip = Skip
pagehistory-next-puzzle = Next puzzle
