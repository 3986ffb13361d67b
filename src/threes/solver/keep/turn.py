"""A keep-at-least-one turn as a graph, with every distinct keep as an option."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from threes.games.events import FACES, Faces, Keep, Move, keeps, outcomes
from threes.games.keep import Keeping, KeepState
from threes.solver.graph import GraphBuilder, ending_chances
from threes.solver.solution import Edges


class KeepTurn:
    """Its endings are the game's possible scores, ascending."""

    def __init__(self, game: type[Keeping]) -> None:
        self.points = np.array(game.possible)
        self.sign = -1 if game.lowest_wins else 1
        self.merits = self.sign * self.points.astype(float)  # More is better.
        self._builder = GraphBuilder(len(game.possible))
        self._choices: dict[tuple[int, ...], int] = {}
        self._node = {hand: game.possible.index(game.score(hand)) for hand in _hands(game.dice)}
        for held in reversed(range(game.dice)):
            # Hands that lead to the same nodes whatever is added, such as 1 1 and 2 3, share one.
            alike: dict[tuple[int, ...], int] = {}
            for kept in _hands(held):
                future = tuple(self._node[_joined(kept, (face,))] for face in FACES)
                if future not in alike:
                    alike[future] = self._roll(kept, game.dice - held)
                self._node[kept] = alike[future]
        self.graph = self._builder.graph()
        # The chance of each score when playing for the best mean, and that mean.
        self.chances = ending_chances(self.graph, self.merits[None], self.merits)[0]
        self.mean = float(self.chances @ self.points)

    def leads_to(self, state: KeepState, move: Move) -> Edges:
        kept = _joined(state.kept, move.faces) if isinstance(move, Keep) else state.kept
        return ((self._node[kept], 1.0),)

    def _roll(self, kept: Faces, dice: int) -> int:
        parts = (part for size in range(1, dice + 1) for part in _hands(size))
        after = {part: self._node[_joined(kept, part)] for part in parts}
        edges = []
        for roll, chance in outcomes(dice):
            options = tuple(dict.fromkeys([after[k.faces] for k in keeps(roll.faces)[:0:-1]]))
            if options not in self._choices:
                self._choices[options] = self._builder.choice(options)
            edges.append((self._choices[options], chance))
        return self._builder.roll(edges)


@cache
def keep_turn(game: type[Keeping]) -> KeepTurn:
    return KeepTurn(game)


@cache
def _hands(dice: int) -> tuple[Faces, ...]:
    return tuple(combinations_with_replacement(FACES, dice))


def _joined(kept: Faces, more: Faces) -> Faces:
    return tuple(sorted(kept + more))
