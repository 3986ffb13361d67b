# The web page's lobby, before a game starts.

pagelobby-change = Change
    .spoken = Change the game or rules

## Sitting down

pagelobby-your-name = Your name
pagelobby-sit = Sit down
pagelobby-next-player = Next player
pagelobby-add = Add
pagelobby-share = Add someone
    .spoken = Add someone who shares this device
pagelobby-regulars = Played before
pagelobby-seat = Seat { $name }
pagelobby-same-players = The same players as last time
pagelobby-add-bot = Add a bot
pagelobby-roll-for-order = Roll for order
pagelobby-goes-first = { $name } goes first!
pagelobby-move-up = Move { $name } up
pagelobby-remove = Remove { $name }

## Starting

pagelobby-start = Start the game
pagelobby-start-anyway = Start anyway
pagelobby-not-here = Not here yet: { $names }.
pagelobby-sit-or-watch = Sit down, or stay to watch.
pagelobby-waiting-for = Waiting for { $name } to start…
pagelobby-waiting-for-host = Waiting for the host to start…
pagelobby-nobody = Nobody has sat down
pagelobby-only-bots = Only bots would play, and you would watch.
pagelobby-sit-first = Sit down first
pagelobby-watch = Start and watch

## Inviting

pagelobby-invite = Invite the others
pagelobby-qr = QR code for joining this table
pagelobby-scan = Scan this, or go to { $link }
pagelobby-code = Table code
pagelobby-copy = Copy the link
pagelobby-copied = Copied
pagelobby-only-here = Only this computer can join. For phones, restart with { $command }

## Head starts

pagelobby-head-starts = Head starts and chances
pagelobby-about-head-starts = Points to begin with, and the chance if all play their best.
pagelobby-estimate = ≈ marks an estimate.
# Under a player's name.
pagelobby-has-head-start = head start { $points }
pagelobby-head-start-for = Head start for { $name }
pagelobby-chance-for = Chance for { $name }
pagelobby-bad-head-start =
    { $step ->
        [1] { $name }’s head start must be a whole number from { $least } to { $most }.
       *[other] { $name }’s head start must be a multiple of { $step } from { $least } to { $most }.
    }
pagelobby-weighing = Working out the fair head starts…
pagelobby-even-out = Even out the seats
# $starts is a list of these.
pagelobby-points-for = { $points } for { $name }
pagelobby-fairest =
    { $approximate ->
        [yes] About fair: { $starts }.
       *[no] Fairest: { $starts }.
    }
pagelobby-fairest-none =
    { $approximate ->
        [yes] About fair: no head starts.
       *[no] Fairest: no head starts.
    }
