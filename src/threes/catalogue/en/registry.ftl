# Finding a game by its name, or loading one from a file. $given is already in quotes.

registry-no-game = There is no game { $given }. The games are { $games }. To load a game of your own, give its file, as in --game FILE.py.
registry-did-you-mean = There is no game { $given }. Did you mean { $games }? To load a game of your own, give its file, as in --game FILE.py.
registry-which = More than one game goes by { $given }. Which do you mean: { $games }?
registry-titled = { $name } ({ $title })
# $fault is in English, for the game's programmer.
registry-ill-formed = The game { $name } is installed, but it is not well formed. { $fault }
registry-raised = The game { $name } is installed, but loading it raised { $fault }.
registry-not-a-file = A game of your own is in a file such as big_pig.py, not { $given }.
registry-several = { $file } has { $games }: name one, as in FILE.py:{ $first }.
registry-none-so-named = { $file } has no game { $given }.
registry-none = { $file } has no game: define a subclass of threes.Rules.
