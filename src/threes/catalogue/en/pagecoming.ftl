# Comings and goings on the web page: joining late, leaving, changing a name and ending early.

pagecoming-cancel = Cancel
pagecoming-name = Name

## A player adds someone

pagecoming-add = Add a player
pagecoming-who = Who is joining?
pagecoming-a-person = A person
pagecoming-a-bot = { $face } { $name }: { $about }
pagecoming-starting-scores = Score to start with
pagecoming-starting-chips = Chips to start with
pagecoming-usual-start = Leave this empty for the usual start.
pagecoming-add-them = Add to the game
pagecoming-own-phone = A person added here plays on this phone. To use their own, they open table { $code } and tap “{ pagecoming-ask }”.

## Someone asks from their own phone

pagecoming-ask = Ask to join
pagecoming-about-asking = The game has begun. Any player can let you in.
pagecoming-asks = { $name } asks to join the game.

## Leaving

pagecoming-leave = Someone is leaving
pagecoming-who-leaves = Who is leaving?
pagecoming-about-leaving = Their score stays on the card, but they take no more turns and cannot win.
pagecoming-last-one-wins = That leaves one player, who wins.
pagecoming-leave-them = Leave the game
pagecoming-go-on-without = Go on without them
pagecoming-taken-out = { $name } is no longer in this game. You can stay and watch.
# Under the name of a player who has gone.
pagecoming-left = left

## On the scorecard

# The row for the score or stack with which a latecomer began.
pagecoming-joined = Joins with
pagecoming-uncounted = not counted

## Names

pagecoming-rename = Change a name
pagecoming-whose-name = Whose name?
pagecoming-new-name = New name
pagecoming-rename-them = Change the name

## Ending early

pagecoming-end = End the game
pagecoming-end-now = End the game now?
pagecoming-would-win =
    { $count ->
        [one] { $names } is ahead, and would win.
       *[other] { $names } are level, and would share the win.
    }
pagecoming-whole-rounds = The round that is being played would not count.
pagecoming-keep-playing = Keep playing
pagecoming-secret-waits = The game was stopped early, and that can still be undone. Showing the secret makes the ending final, as a rematch does.
pagecoming-show-secret = Show the secret
