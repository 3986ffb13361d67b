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
lobby-claim-refused = The answer was no.
lobby-claim-refused-by = { $player } said no.
lobby-claim-nobody = Nobody who can allow it is here. Ask a player to open the table, or the person at the server's computer.
# $people is a list of names, and of the three that follow.
lobby-claim-waiting = Asked to play as { $name }. Waiting for { $people } to allow it.
lobby-other-device = { $name }'s other device
lobby-the-host = the host
lobby-the-keeper = the person at the server's computer

## After the first few of a score sheet's games or faults

lobby-and-others =
    { $count ->
        [one] And { $count } other.
       *[other] And { $count } others.
    }
