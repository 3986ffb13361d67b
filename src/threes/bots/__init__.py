"""Bots: a name, a sentence, and a function from a position to a move."""
