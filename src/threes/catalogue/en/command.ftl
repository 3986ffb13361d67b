# What the commands say for themselves. Commands and flags stay in English.

command-name-a-game = Name a game. One of: { $games }; or FILE.py, a game of your own.
command-several-games = --game names more than one game.
command-ended-too-soon = A file or an input ended too soon: { $cause }.
command-no-language = Threes has no language { $given }. It has { $languages }.
command-solving = Solving

## Before and after a game

# The name of a person who has given none.
command-player = Player
command-not-a-bot = { $name } is seated as a person. For the bot, say bot:{ $name }.
command-saved = Saved to { $file }.
command-how-to-review = Luck or skill? '{ $command }' tells.
command-how-to-resume = '{ $command }' goes on.
command-unsaved = The game could not be saved. Copy this record to keep it:

## `threes rules`

command-games = Game
    .dice = Dice
    .turn = A turn
    .aim = To win
    .settings = House rules
command-for-rules = For a game's rules: { $commands }.
# A game, a bot or a choice, and a sentence about it.
command-described = { $name }: { $about }
command-house-rules = House rules
# $help is a sentence, and $allowed is such as "a whole number from 1 to 6".
command-setting = { $name }: { $help } Takes { $allowed }.
# $needs is such as "bust = penalty", and $values are those that need nothing.
command-not-with = Not with { $other }.
command-only-with = Only with { $needs }.
command-others-only-with = Apart from { $values }, only with { $needs }.
