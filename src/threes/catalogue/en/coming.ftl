# Comings and goings: someone joins, leaves or is renamed, or the game is ended early.

## Refusals

coming-table-full = The table is full: a game has { $most } seats at most, counting those who left.
coming-has-left = That player has already left.
coming-only-player = The only player cannot leave: end the game instead.
coming-last-turns = Nobody can join now: the last turns have begun.
coming-last-round = Nobody can join now: the last round has begun.
coming-first-round-only = Nobody can join now: a scorecard is joined only in the first round.
coming-no-points = Hands are not points, so a player joins this game with none.
coming-score = a new player's score
coming-stack = a new player's stack
coming-cannot-lead = That player cannot begin now: only a round that nobody has played can change its leader.
coming-turn-after-leaving = { $name } has left, and so has no more turns.
coming-unreadable = { $given } is no way to join. Write 'joins', or 'joins with 20'.

## What undo would take back. Each stands inside a sentence, as in "Took back Cy's joining."

coming-undo-join = { $name }'s joining
coming-undo-leave = { $name }'s leaving
coming-undo-lead = { $name }'s going first
coming-undo-gameover = the ending of the game
coming-undo-rename = the change of name from { $was } to { $now }

## What everyone is told

coming-joins = { $name } joins the game.
coming-leaves = { $name } has left the game.
coming-leads = { $name } goes first.
coming-renamed = { $was } is now called { $now }.
# $what is one of the phrases for undo, above.
coming-taken-back = Took back { $what }.
coming-game-over = The game is ended early.
coming-wins-early =
    { $count ->
        [one] { $names } wins, being ahead when the game was ended.
       *[other] { $names } share the win, being level when the game was ended.
    }
coming-stops-early = { $names } stops here.
coming-wins-alone = { $name } wins, as everyone else has left.
