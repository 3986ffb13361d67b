# Kinds of mistake, each made $count times. `unnamed` is for where the player is already known.

habit-times =
    { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }

habit-rolls-on = { $name } rolled on { habit-times } when banking was better.
    .unnamed = rolled on { habit-times } when banking was better
    .title = Rolled on when banking was better
habit-banks-early = { $name } banked { habit-times } when rolling on was better.
    .unnamed = banked { habit-times } when rolling on was better
    .title = Banked when rolling on was better
habit-keeps-many = { $name } kept too many dice { habit-times }.
    .unnamed = kept too many dice { habit-times }
    .title = Kept too many dice
habit-keeps-few = { $name } kept too few dice { habit-times }.
    .unnamed = kept too few dice { habit-times }
    .title = Kept too few dice
habit-wrong-dice = { $name } kept the wrong dice { habit-times }.
    .unnamed = kept the wrong dice { habit-times }
    .title = Kept the wrong dice
habit-wastes-free-roll = { $name } took the free roll { habit-times } when keeping was better.
    .unnamed = took the free roll { habit-times } when keeping was better
    .title = Took the free roll when keeping was better
habit-misses-free-roll = { $name } kept dice { habit-times } when the free roll was better.
    .unnamed = kept dice { habit-times } when the free roll was better
    .title = Kept dice when the free roll was better
habit-fills-early = { $name } filled a box { habit-times } when rolling again was better.
    .unnamed = filled a box { habit-times } when rolling again was better
    .title = Filled a box when rolling again was better
habit-rolls-again = { $name } rolled again { habit-times } when filling a box was better.
    .unnamed = rolled again { habit-times } when filling a box was better
    .title = Rolled again when filling a box was better
habit-wrong-box = { $name } filled the wrong box { habit-times }.
    .unnamed = filled the wrong box { habit-times }
    .title = Filled the wrong box
habit-wrong-move = { $name } chose the wrong move { habit-times }.
    .unnamed = chose the wrong move { habit-times }
    .title = Chose the wrong move
