"""One live game: its seats, its dice, and what can be taken back or corrected."""
