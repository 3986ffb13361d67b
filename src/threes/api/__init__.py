"""These are the public functions and `Game`. Each loads the solver only when it needs it."""

from threes.api.game import Game
from threes.api.history import import_games, past_games, puzzles, stats
from threes.api.lab import arena, game_lengths, grade, tournament, turn_scores
from threes.api.study import hint, policy, position, solve, start

__all__ = [
    "Game",
    "arena",
    "game_lengths",
    "grade",
    "hint",
    "import_games",
    "past_games",
    "policy",
    "position",
    "puzzles",
    "solve",
    "start",
    "stats",
    "tournament",
    "turn_scores",
]
