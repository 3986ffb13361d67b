"""Values of positions under best play.

A turn's `pieces` get a `layout` as a graph of choices and rolls (`explore`), which is walked for
many payoffs at once (`walk`). Each kind of match has a folder, with its `Batch`, many standings at
once, and its `Solution`s, which say what every way of ending a turn is worth. `methods` says which
solver knows which rules, and `library` finds the best solution to be had.

An array's shape is written as (rows, outcomes). A *row* is one standing of a batch, the *mover* is
the player whose turn it is, and a *place* counts the seats on from the mover, whose own is 0.
"""
