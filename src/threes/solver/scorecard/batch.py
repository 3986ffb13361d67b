"""Many standings of a scorecard. An outcome is a box and the points written in it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

import numpy as np

from threes.games.matches.scorecard import CardStanding, Scorecard
from threes.games.outcome import TurnEnd
from threes.games.turns.base import Hand
from threes.games.turns.reroll import Reroll
from threes.solver.arrays import Bools, Ints
from threes.solver.batch import Batch, Turns
from threes.solver.explore import TurnGraph, turn_graph


def bits(turn: Reroll, boxes: Iterable[str]) -> int:
    return sum(1 << list(turn.scorers).index(box) for box in boxes)


def graph_of(turn: Reroll) -> TurnGraph:
    """The turn's graph has every box open."""
    return turn_graph(turn, turn.start(0))


@lru_cache(8)
def most_from(turn: Reroll) -> Ints:
    """Each set of open boxes can score at most this, and this towards the bonus: (2, sets)."""
    most = np.array([turn.box_scores(box)[-1] for box in turn.scorers])
    is_upper = np.isin(list(turn.scorers), turn.bonus.boxes if turn.bonus else ())
    is_open = np.arange(1 << len(most)) >> np.arange(len(most))[:, None] & 1
    return np.asarray([most, most * is_upper] @ is_open)


def prospects(turn: Reroll, open_sets: Ints, upper: Ints) -> tuple[Ints, Ints]:
    """A card can gain at most so much. A bonus that is out of reach is as if it had been earned."""
    most, towards = most_from(turn)[:, open_sets]
    if not (bonus := turn.bonus):
        return most, upper
    upper = np.where(upper + towards < bonus.at, bonus.at, upper)
    return most + bonus.points * (upper < bonus.at), upper


def filled(turn: Reroll, open_set: Ints, upper: Ints, outcomes: Ints) -> tuple[Ints, Ints, Ints]:
    """Each outcome leaves a set of open boxes, some points towards the bonus, and a gain."""
    graph = graph_of(turn)
    bit, points = 1 << graph.box[outcomes], graph.points[outcomes]
    if not (bonus := turn.bonus):
        return open_set & ~bit, upper, points
    after = np.minimum(bonus.at, upper + points * (bit & bits(turn, bonus.boxes) > 0))
    return (
        open_set & ~bit,
        after,
        points + bonus.points * ((after == bonus.at) & (upper < bonus.at)),
    )


@dataclass(frozen=True, eq=False)
class CardBatch(Batch):
    match: Scorecard
    open_sets: Ints  # By seat, a bit for each open box.
    upper: Ints  # By seat, the points towards the bonus.

    @classmethod
    def of(cls, match: Scorecard, standing: CardStanding, far: bool = False) -> Self:
        open_sets = np.array([[bits(match.turn, boxes) for boxes in standing.open_boxes]])
        upper = np.array([standing.upper or [0] * match.seats])
        return cls(match, np.array([standing.seat]), np.array([standing.scores]), open_sets, upper)

    def standing(self, row: int) -> CardStanding:
        turn = self.match.turn
        boxes = tuple(
            tuple(box for bit, box in enumerate(turn.scorers) if open_set >> bit & 1)
            for open_set in self.open_sets[row].tolist()
        )
        upper = tuple(self.upper[row].tolist()) if turn.bonus else ()
        scores = tuple(self.scores[row].tolist())
        return CardStanding(scores, int(self.seat[row]), open_boxes=boxes, upper=upper)

    @property
    def outcomes(self) -> int:
        return graph_of(self.match.turn).endings

    def turns(
        self, hand: Hand | None = None, folk: bool = False, overshoots: bool = False
    ) -> Iterator[Turns]:
        yield Turns(np.arange(len(self)), graph_of(self.match.turn), np.arange(self.outcomes)[None])

    def outcome(self, row: int, end: TurnEnd) -> int:
        return graph_of(self.match.turn).ending(self.match.turn, end)

    def allowed(self) -> Bools:
        return np.asarray(
            self.of_mover(self.open_sets)[:, None] >> graph_of(self.match.turn).box & 1 > 0
        )

    def after(self, outcomes: Ints) -> tuple[Self, Bools]:
        mover, after = (np.arange(len(self)), self.seat), self.take(np.arange(len(self)))
        after.open_sets[mover], after.upper[mover], gain = filled(
            self.match.turn, self.open_sets[mover], self.upper[mover], outcomes
        )
        after.scores[mover] += gain
        over = ~after.open_sets.any(axis=1, keepdims=True)
        won = over & (after.scores == after.scores.max(axis=1, keepdims=True))
        return replace(after, seat=(self.seat + 1) % self.match.seats), won

    def situation(self) -> Ints:
        """A situation has each card, and how far behind it is, up to a hopeless distance."""
        most, upper = prospects(self.match.turn, self.open_sets, self.upper)
        behind = np.minimum(self.scores.max(axis=1, keepdims=True) - self.scores, most + 1)
        parts = (behind, self.open_sets, upper)
        places = range(self.match.seats)
        return np.column_stack([self.of_mover(part, place) for part in parts for place in places])

    def own(self) -> Ints:
        boxes = len(self.match.turn.scorers)
        return self.of_mover(self.open_sets) | (self.of_mover(self.upper) << boxes)

    def each_own(self) -> Self | None:
        if self.match.turn.bonus:
            return None
        sets = np.arange(1 << len(self.match.turn.scorers))
        sets[0] = 1  # The empty set is never asked for.
        batch = self.take(np.zeros_like(sets))
        return replace(batch, open_sets=np.repeat(sets[:, None], self.match.seats, axis=1))
