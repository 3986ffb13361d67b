"""A bot is a name and a function from a position to a move."""
