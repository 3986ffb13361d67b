# The web page's first screen, and the list of games behind it.

## The two games of Threes

pagehome-line-push = Roll as long as you dare. Beware of 3s!
pagehome-line-low = Keep the low dice. The lowest total wins.
pagehome-play = Play
    .spoken = Play { $game }
# $name is a bot's. A tap chooses another.
pagehome-against = with { $name }
    .spoken = { $game } with { $name }: choose another opponent
pagehome-which-opponent = Who will you play?
pagehome-set-up = Set up
    .spoken = Set up { $game }
# A player who has not yet given a name.
pagehome-default-name = Lucky

## Playing with others

pagehome-way-real-dice = Keep score
    .help = with real dice
pagehome-way-phone-each = Play together
    .help = a phone each
pagehome-way-one-phone = Play together
    .help = pass this phone
pagehome-join = Join
pagehome-join-a-table = Join a table
pagehome-code = The table’s five letters
pagehome-go-to-table = Go to the table
pagehome-no-code = Type the table’s five letters, or paste its link.

## Every game

pagehome-more-games = More games
pagehome-which-game = Which game?
pagehome-what-next = Same players. What next?
pagehome-own-games = Your own games
pagehome-relatives = The relatives

## Earlier tables

pagehome-back-to-game = Back to your game
pagehome-your-tables = Your tables
pagehome-other-tables = Other tables on this server
pagehome-earlier-tables = Earlier tables
# $count is the number of winners.
pagehome-table-won = { $names } won
pagehome-no-players = No players yet
# What a tap on a table does.
pagehome-open = Open
pagehome-review = Review
