"""Kinds of mistake, so that a player hears one lesson and not thirty instances of it."""

from threes.games.events import Bank, Box, Keep, Move, Roll
from threes.games.turns.base import AnyTurn


def habit(turn: AnyTurn, move: Move, better: Move) -> str:
    if turn.is_free_roll(move) or turn.is_free_roll(better):
        return "wastes-free-roll" if turn.is_free_roll(move) else "misses-free-roll"
    match move, better:
        case Roll(), Bank():
            return "rolls-on"
        case Bank(), Roll():
            return "banks-early"
        case Keep(kept), Keep(best) if len(kept) == len(best):
            return "wrong-dice"
        case Keep(kept), Keep(best):
            return "keeps-many" if len(kept) > len(best) else "keeps-few"
        case Keep(), Box():
            return "rolls-again"
        case Box(), Keep():
            return "fills-early"
        case Box(), Box():
            return "wrong-box"
    return "wrong-move"
