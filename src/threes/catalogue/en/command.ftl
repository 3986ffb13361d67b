# What the commands say for themselves. Commands and flags stay in English.

command-name-a-game = Name a game. One of: { $games }; or FILE.py, a game of your own.
command-rules-of-another = { $file } is for { $filed }, not { $game }.
command-several-games = --game names more than one game.
command-ended-too-soon = A file or an input ended too soon: { $cause }.

## Before and after a game

# The name of a person who has given none.
command-player = Player
command-not-a-bot = { $name } is seated as a person. For the bot, say bot:{ $name }.
command-saved = Saved to { $file }.
command-how-to-review = Luck or skill? '{ $command }' tells.
command-how-to-resume = '{ $command }' goes on.
command-unsaved = The game could not be saved. Copy this record to keep it:
