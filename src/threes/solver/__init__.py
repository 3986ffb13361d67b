"""Values of positions under best play.

A turn is a small graph of choices and rolls (`graph`). Each family builds its own, and says what
every way of ending the turn is worth; `solution` turns that into the value of any position or
move. `library` finds the best solution to be had for some rules.
"""
