## What each built-in bot is like, in a menu.

bot-easy = Plays sensibly, with many small slips.
bot-medium = Plays well, with a few small slips.
bot-optimal = Plays to win, as well as the game can be played.
bot-average = Plays for the best mean result, blind to opponents.
bot-folk = Follows the folk advice.
bot-hold = Banks once the turn total reaches { $total }.
bot-random = Picks any legal move.
bot-own = Your own strategy.

## Refusals. A bot's kind, such as hold-20, is typed the same in every language.

bot-hold-limits = hold-N takes N from 1 to { $most }, not { $given }.
# $given is already in quotes.
bot-unknown = { $game } has no bot { $given }. Its bots are { $kinds }.
