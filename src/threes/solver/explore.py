"""Any turn's graph, with the way from a hand to its node. It is drawn once, and then kept."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from threes.games.events import Move, Roll
from threes.games.outcome import TurnEnd
from threes.games.turns.base import MAX_WRITTEN_SCORE, AnyTurn, Hand, total_of
from threes.games.turns.own import OwnTurn
from threes.solver import cache
from threes.solver.arrays import Arrays, Bools, Floats, Ints
from threes.solver.budget import BUDGET
from threes.solver.graph import Graph
from threes.solver.layout import laid_out
from threes.solver.pieces import Explorer, are_alike, ending_of, key_of, phase_of
from threes.solver.recent import Recent

LEAST_ROOM = BUDGET.edges_in_memory // 14  # For a graph, so that only a dozen or so are kept.
WORTH_KEEPING = 5_000  # Edges: fewer are as quickly drawn as loaded.


@dataclass(frozen=True, eq=False)
class TurnGraph(Graph):
    # By ending, in order of box, the last first, and then of points.
    points: Ints  # A total that reaches the horizon is banked as just that.
    box: Ints  # An index into the turn's boxes, or -1.
    # One value each.
    horizon: Ints
    risky: Bools  # Whether a roll may take points away.
    # By stop.
    phase: np.ndarray  # Its hand without the total, as `key_of` has it.
    total: Ints
    node: Ints
    roll_node: Ints  # The same, unless the player may either roll or do something else.
    folk_hold: Ints
    # If every roll just adds points or busts, and any total may be banked: the chance of a bust,
    # then of adding 1, 2 and so on. Otherwise empty.
    gains: Floats

    @cached_property
    def _stops(self) -> dict[tuple[Hashable, int], int]:
        return {
            key: i
            for i, key in enumerate(zip(self.phase.tolist(), self.total.tolist(), strict=True))
        }

    @cached_property
    def _endings(self) -> dict[tuple[int, int], int]:
        return {
            key: i
            for i, key in enumerate(zip(self.box.tolist(), self.points.tolist(), strict=True))
        }

    def ending(self, turn: AnyTurn, end: TurnEnd) -> int:
        box, points = ending_of(turn, end)
        return self._endings[box, min(points, int(self.horizon))]

    @cached_property
    def _leads(self) -> Recent[dict[Move, int]]:
        return Recent(8192)

    def leads(self, turn: AnyTurn, hand: Hand) -> dict[Move, int]:
        """Each move leads to a node. The move that ends the turn soonest comes first.

        It is empty if the graph lacks any of them.
        """

        def find() -> dict[Move, int]:
            nodes = {move: self.leads_to(turn, hand, move) for move in reversed(turn.moves(hand))}
            found = {move: node for move, node in nodes.items() if node is not None}
            return found if len(found) == len(nodes) else {}

        return self._leads.get(hand, find)

    def leads_to(self, turn: AnyTurn, hand: Hand, move: Move) -> int | None:
        after = hand if isinstance(move, Roll) else turn.step(hand, move)
        if isinstance(after, TurnEnd):
            box, points = ending_of(turn, after)
            return self._endings.get((box, min(points, int(self.horizon))))
        phase, total, horizon = phase_of(turn, after), total_of(after), int(self.horizon)
        stop = self._stops.get((key_of(turn, phase), total))
        if stop is None and total > horizon and are_alike(turn, phase, total, horizon):
            stop = self._stops.get((key_of(turn, phase), horizon))
        if stop is None:
            return None
        return int((self.roll_node if isinstance(move, Roll) else self.node)[stop])


_explorer = lru_cache(4)(Explorer)
_in_memory = Recent[TurnGraph](BUDGET.edges_in_memory, lambda g: max(len(g.child), LEAST_ROOM))


def turn_graph(
    turn: AnyTurn, start: Hand, horizon: int = 0, folk: bool = False, clips: bool = True
) -> TurnGraph:
    """The graph has all that can follow `start`. With `folk`, dice are kept by folk advice.

    An open-ended turn is banked as soon as that scores `horizon`. If the graph `clips`, it then
    scores just that.
    """
    key = (turn, start, horizon, folk, clips)
    return _in_memory.get(key, lambda: _stored(*key))


def _stored(turn: AnyTurn, start: Hand, horizon: int, folk: bool, clips: bool) -> TurnGraph:
    detail = (start, horizon, folk, clips)
    if (arrays := cache.load("turn", turn, detail)) is None:
        arrays = _drawn(turn, *detail)
        if len(arrays["child"]) > WORTH_KEEPING and start in start_hands(turn):
            cache.store("turn", turn, detail, arrays)
    return TurnGraph(**arrays)


def passing_graph(turn: AnyTurn, start: Hand, horizon: int) -> TurnGraph:
    """This graph is for one walk, so it takes no room in memory or on disk afterwards."""
    return TurnGraph(**_drawn(turn, start, horizon, folk=False, clips=True))


def _drawn(turn: AnyTurn, start: Hand, horizon: int, folk: bool, clips: bool) -> Arrays:
    with (explorer := _explorer(turn, folk)).lock:
        return laid_out(explorer, start, horizon, clips)


def start_hands(turn: AnyTurn) -> tuple[Hand, ...]:
    """A turn can start with these hands. A built-in turn goes furthest from the last."""
    if isinstance(turn, OwnTurn):
        return turn.survey.starts
    return turn.start(0), turn.start(MAX_WRITTEN_SCORE * turn.unit)
