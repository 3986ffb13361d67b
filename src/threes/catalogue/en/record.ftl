# Reading and saving a record. A record is always in English, so whatever stands here as an example
# of one, such as 'keep 3 1' or 'game = push', is not translated. $given is what a person typed,
# already in quotes.

## The file

record-standard-input = standard input
record-too-large = A record or score sheet may be at most 5 MB, and this is larger.
record-not-text = This is not a text file, or it is damaged; is it binary?
record-cannot-read = Cannot read it: { $reason }.
record-too-long = The game is too long to add here, at over { $most } rolls and moves. Add it with threes import.

## Its settings

record-set-twice = { $given } is already set on line { $line }.
record-no-game = The game is not named: start with a line like 'game = push'.
record-no-players = No players are named: add a line like 'players = Ann, Bob'.
record-no-settings = There are no settings here, such as 'target = 150'.
record-turn-before-settings = Settings come first, then the turns.
record-setting-after-turn = Settings come first, before any turn.
record-bot-not-seated = bots names { $given }, who is not among the players.
record-bots = bots lists players once each, as in 'Bob: easy', not { $given }.
record-yes-or-no = { $setting } must be yes or no, not { $given }.
record-date = date is written as 2026-05-03 or 2026-05-03 19:30, not { $given }.
record-hexadecimal = { $setting } must be written in hexadecimal digits.
record-needs-commitment = { $setting } applies only with commitment.
record-seed = seed must be a whole number of at most 40 digits, not { $given }.
record-format = format must be a whole number from 1, not { $given }.
record-newer-format = This record is in format { $format }; it needs a newer Threes.

## Players' names

record-name-controls = A name may not hold control characters: { $given }.
record-name-length = A name must be 1 to { $most } characters long: { $given }.
record-name-punctuation = A name may not hold any of { $marks }: { $given }.
record-name-blank = A name must have a character that shows: { $given }.
record-name-twice = Two players are called { $given }.

## Its turns

record-not-a-turn = { $given } is neither a setting ('target = 150') nor a turn ('Ann: 6 1 bank').
record-not-seated = { $given } is not at this table, which seats { $players }.
record-game-over = The game is over, so no turn can follow.
record-out-of-turn = It is { $due }'s turn, not { $name }'s.
record-unfinished = { $name }'s turn is unfinished, but line { $line } goes on.
record-mark-too-late = '{ $mark }' goes before the choice that it marks, not after the turn.
record-mark-illegal = The mark names '{ $move }', which is not a move at that point.

## The words of a turn, in a record or at a prompt

record-after-end =
    { $over ->
        [game] The game ended with '{ $last }', so { $given } cannot follow.
        [beaten] The turn stopped as beaten with '{ $last }', so { $given } cannot follow.
       *[turn] The turn ended with '{ $last }', so { $given } cannot follow.
    }
record-program-rolls = The program rolls these dice, so faces and scores cannot be entered. Type a move, such as '{ $move }'.
record-no-move = Give a move.
record-several-moves = Give one move at a time.
record-not-a-score = { $given } is not a score.
record-unknown-own-move = { $given } is not a move. This game has { $moves }.
record-unknown-word = { $given } is not a move or a die.
record-nothing-to-keep = There are no dice to keep now.
# A word that means nothing alone.
record-bare-keep = Say which dice to keep, as in 'keep 3 1'.
record-bare-score = Say how many points, as in 'score 8'.
record-bare-box = Say which box, as in 'box full-house'.
record-bare-roll = Write the faces that were rolled, in place of 'roll'.

## Advice for someone who types a game in from paper

record-total-as-dice = '{ $total }' is read as the dice { $dice }. For a total, write 'score { $total }'.
record-write-score =
    { $box ->
        [yes] For a turn's total, write 'score { $total } box NAME'.
       *[no] For a turn's total, write 'score { $total }'.
    }
record-slashes = Put / between rolls.

## Saving

# $fault begins with a file's name.
record-passing-over = Passing over { $fault }
record-exists = { $file } already exists: resume it, or pick another name.
record-cannot-save = Cannot save to { $file }: { $reason }. Play goes on.
record-read-only = the file is read-only
record-overwritten = Another program wrote { $file }; saving to { $other }.
record-saved-again = Saved again, with every move, to { $file }.
