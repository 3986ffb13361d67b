# What surrounds a game on the web page: the menu, the seats and the connection.

## The menu

pageroom-rules = Rules
pageroom-keys = Keys: R rolls, B banks, 1 to 6 pick dice, K keeps, H hints, U undoes.
pageroom-menu = Menu
pageroom-table = Table { $code }
pageroom-choice-sound = Sound
    .help = Dice, busts and fanfares.
pageroom-choice-tutor = Tutor
    .help = Ask me to think again before a costly move.
pageroom-invite = Invite someone
pageroom-television = Television view
pageroom-leave-television = Leave the television view

## Seats

pageroom-seats = Seats
# $shared says whether other devices can come to the table.
pageroom-about-seats =
    { $shared ->
        [yes] A bot can stand in for anyone who leaves, and a seat can move to another device.
       *[no] A bot can stand in for anyone who leaves.
    }
pageroom-keeper = You run the server, so you can give any seat away. On the new phone, open this table and tap “{ pageroom-claim }”. Then allow it here.
pageroom-claim = I’m a player
pageroom-hand-claim = That’s me
pageroom-hand-bot = Let a bot play
pageroom-hand-player = Stop the bot
pageroom-claimed = Another device asks to play as { $name }.
pageroom-allow = Allow
pageroom-refuse = No
pageroom-away = { $name } is away.
pageroom-stalled = { $name } has not moved for a minute.
pageroom-stand-in = A bot is playing for { $name }.
pageroom-take-back = Take the seat back
pageroom-watching = You are watching.
pageroom-next-game = Next: { $game }.
pageroom-join-rematch = Join the rematch

## The connection

pageroom-finding = Finding the table…
pageroom-unreachable = Cannot reach the table. Still trying…
pageroom-reconnecting = Reconnecting… The game is saved.
pageroom-not-connected = Not connected. Try again in a moment.
pageroom-thinking = The coach is thinking…
pageroom-still-sending = The last entry is still on its way.
pageroom-too-late = The turn had ended.
pageroom-moved-on = The table had moved on.
# This follows the reason. $entries are dice and moves, as a record has them.
pageroom-not-entered = Not entered: { $entries }.

## Fair dice

pageroom-fair-dice = Fair dice
pageroom-about-fair-dice = The server sealed a secret before anyone sat down, and each player’s device then stirred in randomness of its own. Every die comes from that mix.
pageroom-seal = The seal (commitment), as this device first saw it
pageroom-seal-changed = The seal on the dice has changed. Do not trust them.
pageroom-randomness = This device’s randomness
pageroom-no-randomness = Not in this game’s dice.
pageroom-devices = Devices that added some
pageroom-secret = The secret
pageroom-secret-later = Shown when the game is over.
pageroom-verify = To check every die, download the record and run { $command } on it.
