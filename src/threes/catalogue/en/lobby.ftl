# Setting a web table, and who sits at it.

## The rules' form

lobby-setting-off = Off

## Seats

lobby-not-here = { $name } is not at this table.
lobby-full = The table is full: it seats { $seats }. You can still watch.
lobby-order-names-everyone = An order names every player once.

## Labels that sum a table up

lobby-head-start = Head start: { $points } for { $name }
lobby-sitting-phone-each = A phone each
lobby-sitting-one-phone = One phone
lobby-sitting-real-dice = Real dice
lobby-hints = Hints on
lobby-chances = Win chances shown

## A device asks for the seat of the player $name

lobby-claim-allowed = You are playing as { $name }.
lobby-claim-joining = Asked to join as { $name }. Waiting for a player to allow it.
lobby-claim-refused = The answer was no.
lobby-claim-refused-by = { $player } said no.
lobby-claim-nobody = Nobody who can allow it is here. Ask a player to open the table, or the person at the server's computer.
# $people is a list of names, and of the three that follow.
lobby-claim-waiting = Asked to play as { $name }. Waiting for { $people } to allow it.
lobby-other-device = { $name }'s other device
lobby-the-host = the host
lobby-the-keeper = the person at the server's computer

## What someone else has done. $by is a name, the host, the keeper, or an earlier player.

lobby-notice-game = The game was changed to { $game } by { $by }.
# $rules is a list of the labels that sum the table up.
lobby-notice-rules = The rules were changed by { $by }. Now: { $rules }.
lobby-notice-removed = { $name } was removed from the table by { $by }.
lobby-notice-taken-out = { $name } was taken out of the game by { $by }.
lobby-notice-moved = { $name }'s seat was given to another device by { $by }.
lobby-notice-bot = { $name }'s seat was given to a bot by { $by }.
lobby-earlier-player = a player of the last game

## After the first few of a score sheet's games or faults

lobby-and-others =
    { $count ->
        [one] And { $count } other.
       *[other] And { $count } others.
    }
