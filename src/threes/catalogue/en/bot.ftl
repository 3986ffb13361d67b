## Each built-in bot has an animal's face, and a line for a child that begins with its strength.
## A second, third or fourth of a kind at one table has a name of its own. Names are short, and
## have none of , ; : = #

# A mouse.
bot-easy = Easy. Still learning, so makes mistakes.
    .name = Pip
    .second = Squeak
    .third = Crumb
    .fourth = Nibbles
# A fox.
bot-medium = Medium. Clever, but slips now and then.
    .name = Rusty
    .second = Dash
    .third = Socks
    .fourth = Copper
# An owl.
bot-optimal = Hardest. Knows all the odds.
    .name = Hoot
    .second = Sage
    .third = Blink
    .fourth = Talon
# A tortoise.
bot-average = Hard. Plays well, but never looks at your score.
    .name = Moss
    .second = Pebble
    .third = Plod
    .fourth = Shelly
# A bear.
bot-folk = Fairly easy. Sticks to the old rules of thumb.
    .name = Bramble
    .second = Honey
    .third = Maple
    .fourth = Paws
# A hamster.
bot-hold = Medium. Stops once a turn is worth { $total }.
    .name = Peanut
    .second = Acorn
    .third = Biscuit
    .fourth = Cheeks
# A monkey.
bot-random = Easiest. Just guesses!
    .name = Bongo
    .second = Mango
    .third = Coco
    .fourth = Ziggy
bot-own = Your own strategy.
# In the history, for a bot whose name a person has too.
bot-namesake = { $name } (bot)

## Refusals. A bot's kind, such as hold-20, is typed the same in every language.

bot-hold-limits = hold-N takes N from 1 to { $most }, not { $given }.
# $given is already in quotes.
bot-unknown = { $game } has no bot { $given }. Its bots are { $kinds }.
