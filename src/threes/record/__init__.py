"""The `.threes` record: a game as its settings and its events, and as text."""
