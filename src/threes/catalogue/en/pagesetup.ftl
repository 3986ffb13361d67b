# Setting up a table on the web page.

pagesetup-set-table = Set the table

## House rules. $setting is the label of one.

pagesetup-other = Other
pagesetup-other-number = { $setting }: another number
pagesetup-bad-number =
    { $step ->
        [1] { $setting } must be a whole number from { $least } to { $most }.
       *[other] { $setting } must be a multiple of { $step } from { $least } to { $most }.
    }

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
