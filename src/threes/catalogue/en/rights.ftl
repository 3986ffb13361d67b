# Why a device may not do something at a web table.

rights-watching = You are watching, not playing.
rights-host-only = Only the host can do that.
rights-game-over = The game is over.

## Before the start

rights-started = The game has started. You can watch, or ask to join.
rights-entropy-once = Each player's device adds to the dice once.
rights-host-unseats = Only the host can unseat someone else.

## Asking for a seat, and handing one over. $name is the player whose seat it is.

rights-already-yours = That seat is already yours.
rights-already-asked = Someone is already asking for that seat.
rights-bots-seat = That seat is a bot's own.
rights-player-hands-over = Only a player can hand on someone else's seat.
rights-nobody-asks = Nobody is asking for { $name }'s seat now.
rights-may-answer = { $name } is here, and has a minute to answer.
rights-may-move = { $name } is here. A bot can stand in after a minute without a move.

## Comings and goings

rights-has-a-seat = You are in the game already. To bring in someone else, add a player.
rights-name-asked-for = Someone else is already asking to join as { $name }.
rights-nobody-joins = That request to join has already been answered.
rights-still-here = { $name } is here. Only they or the host can take them out of the game.
rights-lead-changed = The lead has just changed, so the game was not ended.
rights-secret-at-the-end = The secret is shown only when the game is over.
rights-secret-is-out = The dice's secret has been shown, so nothing can be taken back now.

## Moves and corrections

rights-moved-on = The table has moved on since then, so that was not done.
rights-whose-turn = It is { $name }'s turn.
rights-bot-stands-in = A bot is playing for { $name }: take the seat back first.
rights-only-players-hurry = Only a player in the game can speed up the bots.
rights-host-undoes = Only the host can take back someone else's entry.
rights-host-corrects = Only the host can correct someone else's turn.
rights-ask-the-host = Ask the host to make this correction.
