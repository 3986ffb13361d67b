# One friendly line about a player's game, as it ends. `named` is for a screen that is shared.

## For play that the coach rates well.

parting-perfect = You found the best move every time!
    .named = { $name } found the best move every time!
parting-well = You played very well.
    .named = { $name } played very well.
parting-well-but-unlucky = You played very well. The dice just weren't on your side.
    .named = { $name } played very well. The dice just weren't kind.

## Something to try, for each kind of mistake.

parting-try-rolls-on = A tip for next time: try banking a little sooner.
    .named = A tip for { $name }: try banking a little sooner.
parting-try-banks-early = A tip for next time: be brave, and roll on a little longer.
    .named = A tip for { $name }: be brave, and roll on a little longer.
parting-try-keeps-many = A tip for next time: keep fewer dice, and roll the rest again.
    .named = A tip for { $name }: keep fewer dice, and roll the rest again.
parting-try-keeps-few = A tip for next time: when the dice are good, keep more of them.
    .named = A tip for { $name }: when the dice are good, keep more of them.
parting-try-wastes-free-roll = A tip for next time: save your free roll for really bad dice.
    .named = A tip for { $name }: save your free roll for really bad dice.
parting-try-misses-free-roll = A tip for next time: when the dice are bad, take your free roll.
    .named = A tip for { $name }: when the dice are bad, take your free roll.
parting-try-wrong-dice = A tip for next time: look twice at which dice you keep.
    .named = A tip for { $name }: look twice at which dice to keep.
parting-try-fills-early = A tip for next time: use your spare rolls before you fill a box.
    .named = A tip for { $name }: use the spare rolls before filling a box.
parting-try-rolls-again = A tip for next time: a good roll can go straight into a box.
    .named = A tip for { $name }: a good roll can go straight into a box.
parting-try-wrong-box = A tip for next time: look at every box before you fill one.
    .named = A tip for { $name }: look at every box before filling one.
parting-try-wrong-move = There was a better move to find. The review shows where.
    .named = { $name } had a better move to find. The review shows where.

## Where the choices showed nothing, there are still the dice.

parting-lucky = The dice were kind to you.
    .named = The dice were kind to { $name }.
parting-unlucky = The dice weren't on your side this time.
    .named = The dice weren't kind to { $name } this time.
parting-ordinary = Your dice were about as lucky as usual.
    .named = { $name }'s dice were about as lucky as usual.
