# The terminal game's Players dialog. Line mode shares the question about ending.

players-add = Add a player
    .help = They take the last seat. Tab moves to the next field.
    .played-by = Played by
    .points = Starts with
    .usual = the usual score or chips
players-take-out = Take a player out
    .who = Who is leaving? Their turns stay on the scorecard.
players-rename = Change a name
    .who = Whose name?
    .to = What is { $name } to be called?
players-end = End the game
    .ask = End the game now?
    .no = No, play on
    .yes = Yes, end it
players-would-win =
    { $count ->
        [one] { $names } would win.
       *[other] { $names } would share the win.
    }
players-would-stop = { $names } would stop here.
