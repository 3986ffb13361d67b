"""The terminal game: keys and clicks become moves, and a table becomes something to see."""
