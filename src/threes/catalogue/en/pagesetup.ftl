# Setting up a table on the web page.

pagesetup-set-table = Set the table
pagesetup-moment = One moment
pagesetup-setting = Setting the table…
pagesetup-sitting = How will you play?
pagesetup-choice-phone-each = A phone each
    .help = Everyone joins by scanning a code.
pagesetup-choice-one-phone = One phone
    .help = Pass it around, or play against bots.
pagesetup-choice-real-dice = Real dice
    .help = You roll, and the page keeps score.
pagesetup-presets = Which rules?
pagesetup-as-last-time = As last time
pagesetup-coach = Coach
pagesetup-choice-hints = Allow hints
    .help = Players may ask for the best move.
pagesetup-choice-chances = Show who is ahead
    .help = A bar of everyone's chances, move by move.

## House rules. $setting is the label of one.

pagesetup-more-rules = More rules
pagesetup-other = Other
pagesetup-other-number = { $setting }: another number
pagesetup-bad-number =
    { $step ->
        [1] { $setting } must be a whole number from { $least } to { $most }.
       *[other] { $setting } must be a multiple of { $step } from { $least } to { $most }.
    }

pagesetup-table = Scoring table
    .help = Type your own points, or untick a line. Its dice then score only as their parts.
pagesetup-line-off = Off
pagesetup-line-points = { $setting }: points

## Changing them in the lobby

pagesetup-change = Game and rules
pagesetup-game = Game
pagesetup-use-rules = Use these rules

## The blank scorecard

pagesetup-blank-title = { $game } scorecard
pagesetup-blank = Blank scorecard
pagesetup-name = Name
pagesetup-head-start = Head start
pagesetup-back = Back
pagesetup-print = Print
