# What every screen of the web page needs. The page loads `common.ftl` and each `page*.ftl`.

page-name = Threes
# The browser's tab.
page-title = { $screen } · Threes
page-loading = One moment…
page-close = Close
page-ok = OK
# With an unfinished game.
page-go-on = Go on
page-try-again = Try again
page-back-to-start = Back to the start
page-download-record = Download the record
page-print-scorecard = Print a blank scorecard
page-how-to-play = How to play
page-house-rules = House rules
page-summary = Rules and way of play
page-players = Players
# Under a die that is picked. There is room for a few letters only.
page-keep = keep

## When something is wrong

page-problem = No dice
page-unreachable = Cannot reach the server. Is it running, on this Wi-Fi?
page-whole-number = Type a whole number.
page-language-missing = That language is not here yet. Try again when there is a connection.
page-needs-javascript = Threes needs JavaScript to be switched on.
page-too-old = This browser is too old for Threes. Update it, or try another.

## Handing over a file

page-file-ready = Your file is ready
page-share-file = Save or share it
