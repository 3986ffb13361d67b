"""One live game: its seats, its dice, its history, and the words and card that show it."""
