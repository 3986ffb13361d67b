# What a key does, in the terminal game's footer. A row of them must fit 80 columns.

keys-a-player = A player
keys-add = Add
keys-ask = Ask
keys-back = Back
keys-choose = Choose
keys-correct = Correct
keys-delete = Delete
keys-export = Export
keys-go-on-with-it = Go on with it
keys-hint = Hint
keys-history = History
keys-import = Import
keys-import-nothing = Import nothing
keys-menu = Menu
keys-merge-names = Merge names
keys-next-field = Next field
keys-open = Open
keys-opponent = Opponent
keys-options = Options
keys-players = Players
keys-puzzle = Puzzle
keys-quit = Quit
keys-resume = Resume
keys-review = Review
keys-rules = Rules
keys-skip = Skip
keys-start = Start
keys-stats = Stats
keys-undo = Undo
keys-undo-a-merge = Undo a merge

# On a dialog's buttons.

keys-cancel = Cancel
keys-close = Close
keys-done = Done
keys-ok = OK
