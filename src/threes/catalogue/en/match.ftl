# Each kind of match: how it is won, how it stands, and who won it.
# $best is what wins a round: the `lowest` score, the `highest`, or the best `hand`.
# $hand is where the turn stood, as in "with 12 this turn".

## Rows of a card

match-turn = Turn { $number }
match-round = Round { $number }
match-rolloff = Roll-off
match-bonus = Bonus
match-total = Total
match-chips-row = Chips

## Any match

match-aim =
    { $best ->
        [lowest] lowest total
       *[highest] highest total
        [hand] best hand
    }
match-round-of = Round { $number } of { $rounds }.
# $count is how many have won.
match-wins-total =
    { $count ->
        [one] { $names } wins
       *[other] { $names } share the win
    } { $best ->
        [lowest] with the lowest total, { $points }!
       *[highest] with the highest total, { $points }!
    }
match-finishes =
    { $points ->
        [one] { $name } finishes with { $points } point!
       *[other] { $name } finishes with { $points } points!
    }
match-head-start =
    { $lowest ->
        [yes] Head start: { $starts }. A head start comes off the total.
       *[no] Head start: { $starts }.
    }
match-start-for = { $points } for { $name }
match-seat = seat { $seat }

## A race

match-race-aim =
    { $finish ->
        [first] first to the target
       *[other] highest past the target
    }
match-race-goal =
    { $finish ->
       *[first] First to { $target } wins.
        [round] Race to { $target }, then finish the round.
        [last-turn] Race to { $target }, then one last turn each.
        [alone] Reach { $target } as fast as you can.
    }
match-race-explain =
    { $finish ->
       *[first] The first player to bank { $target } wins. Points not yet banked win nothing.
        [round] Once a player has banked { $target }, the seats after them play, so that all have had equal turns. Then the highest score wins, and of equal scores the one reached first. You may roll on past the target to raise the bar.
        [last-turn] Once a player has banked { $target }, every other player has one more turn. Then the highest score wins, and of equal scores the one reached first. You may roll on past the target to raise the bar.
    }
match-race-explain-no-bank =
    { $finish ->
       *[first] The first player to reach { $target } wins.
        [round] Once a player has reached { $target }, the seats after them play, so that all have had equal turns. Then the highest score wins, and of equal scores the one reached first.
        [last-turn] Once a player has reached { $target }, every other player has one more turn. Then the highest score wins, and of equal scores the one reached first.
    }
match-race-sheet = Write each player's running total. The target is { $target }.
match-race-last-turn = Last turn!
match-race-farkles = Your third farkle in a row costs you { $points }, though never more than you have, and the count starts again. A turn entered as 0 is a farkle.
match-race-on-two = Two farkles in a row: a third costs { $points }!
match-race-position-on-two = after two farkles, { $hand }
match-race-position = on { $score } against { $rival }, { $hand }
match-race-position-alone = on { $score }, { $hand }
match-race-bar = { $name } has { $bar }, the score to beat. One last turn for { $names }!
# `sooner` is for the first to have made a score that another then equalled.
match-race-wins =
    { $why ->
       *[first] { $name } wins with { $points }, the first to reach { $target }!
        [highest] { $name } wins with the highest score, { $points }!
        [sooner] { $name } wins with { $points }, by getting there first!
    }
match-race-alone =
    { $turns ->
        [one] { $name } finishes in { $turns } turn!
       *[other] { $name } finishes in { $turns } turns!
    }

## Rounds

match-goal =
    { $best ->
        [lowest] Lowest total wins.
       *[highest] Highest total wins.
        [hand] Best hand wins.
    }
match-goal-pot =
    { $best ->
        [lowest] Lowest total takes the pot.
       *[highest] Highest total takes the pot.
        [hand] Best hand takes the pot.
    }
match-one-round =
    { $best ->
        [lowest] Everyone takes one turn, and the lowest score wins.
       *[highest] Everyone takes one turn, and the highest score wins.
        [hand] Everyone takes one turn, and the best hand wins.
    }
match-totals =
    { $best ->
        [lowest] The lowest total after { $rounds } rounds wins. A tie for it is rolled off: one more turn for each tied player.
       *[highest] The highest total after { $rounds } rounds wins. A tie for it is rolled off: one more turn for each tied player.
    }
match-stack =
    { $chips ->
        [one] Everyone starts with { $chips } chip.
       *[other] Everyone starts with { $chips } chips.
    }
match-pot =
    { $best ->
        [lowest] Each round, everyone who has a chip puts one in the pot and plays, and the lowest score takes the pot.
       *[highest] Each round, everyone who has a chip puts one in the pot and plays, and the highest score takes the pot.
        [hand] Each round, everyone who has a chip puts one in the pot and plays, and the best hand takes the pot.
    }
match-ties-rolloff = A tie is rolled off: one more turn for each tied player.
match-ties-ante = A tie is rolled off: each tied player adds a chip to the pot, if they have one, and takes one more turn.
match-ties-carry = A tie leaves the pot for the next round, which everyone in this one plays; a tie in the last round is rolled off: one more turn for each tied player.
match-most-chips =
    { $rounds ->
        [one] Most chips after { $rounds } round wins, or sooner if one player holds them all.
       *[other] Most chips after { $rounds } rounds wins, or sooner if one player holds them all.
    }
match-lead-rotates = The lead moves one seat on each round, because playing last can be an advantage.
match-sheet =
    { $best ->
        [hand] Write each hand. A roll-off breaks a tie.
       *[other] A roll-off breaks a tie, and is not added to the total.
    }
match-sheet-chips =
    { $best ->
        [hand] Write each hand, and ring the one that takes the pot. Only chips decide the game.
       *[other] Write each score, and ring the one that takes the pot. Only chips decide the game.
    }
match-in-rolloff = Roll-off.
match-in-pot = Pot: { $pot }.
match-plays-again = { $name } starts this round, so plays again.
match-position = { $hand }, with { $score } to beat
match-banked-position = on { $score } against { $rival }, { match-rounds-to-come }, { $hand }
match-banked-position-alone = on { $score }, { match-rounds-to-come }, { $hand }
match-rounds-to-come =
    { $later ->
        [0] no round to come
        [one] { $later } round to come
       *[other] { $later } rounds to come
    }
match-wins-chips =
    { $count ->
        [one] { $names } wins with the most chips, { $chips }!
       *[other] { $names } share the win with the most chips, { $chips } each!
    }
match-wins-hand =
    { $alone ->
        [yes] { $name } finishes with { $hand }!
       *[no] { $name } wins with the best hand: { $hand }!
    }
match-wins-rolloff = { $name } wins the roll-off, and the game!
match-wins-outright = { $name } wins outright!

## A scorecard

match-card-goal = Fill every box. Highest total wins.
match-card-explain =
    { $rounds ->
        [one] The highest score after one round wins. Equal scores share the win.
       *[other] The highest total after { WORD($rounds) } rounds wins. Equal totals share the win.
    }
match-card-bonus =
    { $count ->
        [one] A bonus of { $bonus } is earned for { $at } or more in { $boxes }.
       *[other] A bonus of { $bonus } is earned as soon as { $boxes } total { $at }.
    }
match-card-sheet = The bonus is { $bonus }, once the boxes above it total { $at }.
