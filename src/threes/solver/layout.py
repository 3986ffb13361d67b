"""Laying a turn's pieces out as the nodes and edges of its graph."""

from collections import Counter
from collections.abc import Hashable, Iterable
from itertools import filterfalse

import numpy as np

from threes.catalogue import Message
from threes.errors import SettingError
from threes.games.events import Roll
from threes.games.outcome import TurnEnd
from threes.games.turns.base import Hand, total_of
from threes.games.turns.keep_scoring import Picking
from threes.games.turns.own import OwnTurn
from threes.solver.arrays import Arrays, Floats, groups
from threes.solver.folk import can_hold, folk_hold
from threes.solver.pieces import Explorer, Leaf, Piece, are_alike, key_of, with_total

NO_HORIZON = 10**9
MAX_EDGES, MAX_DEPTH = 3_000_000, 100_000
# A turn that cannot always bank is followed past the horizon, by this many units at first and at
# most, until the chance of going further is negligible.
FIRST_MARGIN, MAX_MARGIN, NEGLIGIBLE = 64, 4096, 1e-12
RUNG = 4  # Units. Past the horizon, totals that the rules call alike count only in such steps.

Place = tuple[Hand | None, int, int]  # A leaf once it is shifted: its phase, box and points.


class TooLarge(SettingError):
    """The game is beyond the solver."""


def laid_out(explorer: Explorer, start: Hand, horizon: int, clips: bool) -> Arrays:
    turn, margin = explorer.turn, FIRST_MARGIN
    least = start.least if isinstance(start, Picking) else 0
    horizon = max(horizon, least, total_of(start) + 1) if turn.open_ended else NO_HORIZON
    while margin <= MAX_MARGIN:
        drawing = _Drawing(explorer, start, horizon, horizon + margin * turn.unit, clips)
        if drawing.chance_of_ceiling() <= NEGLIGIBLE:
            return drawing.arrays()
        margin *= 2
    raise TooLarge(Message("solver-turn-without-score"))


class _Drawing:
    """A drawing lays pieces out as nodes. Those with one future, as 1 1 and 2 3 have, merge."""

    def __init__(
        self, explorer: Explorer, start: Hand, horizon: int, ceiling: int, clips: bool
    ) -> None:
        """A stop from the horizon on is drawn only if it cannot bank; none from the ceiling on."""
        self._explorer, self._turn = explorer, (turn := explorer.turn)
        self._horizon, self._ceiling, self._clips = horizon, ceiling, clips
        # Where totals matter, no two have the same future, so none need be compared.
        self._merges = not (turn.open_ended or can_hold(turn))
        self._at_ceiling: list[int] = []
        self._nodes: dict[Place, int] = {}
        self._alike: dict[Hashable, int] = {}
        self._rolls: dict[Place, int] = {}
        self._dice: dict[int, int] = {}  # By the node of a roll.
        # Endings are at 0, rolls at odd depths and choices at even ones, so a level is of one kind.
        self._depth: list[int] = []
        self._counts: list[int] = []
        self._child: list[int] = []
        self._chance: list[float] = []
        # Whatever the first move is, it must have a node.
        firsts = map(explorer.leaves.__getitem__, explorer.after_each(start, turn.moves(start), {}))
        self._beyond: dict[Place, Place] = {f[:3]: f[:3] for f in firsts if f.phase is not None}
        self._first_stops = set(self._beyond)
        roots = self._places(explorer.options(start, {}), 0, 0)
        self._draw(roots)
        if not turn.to_roll(start):
            self._choice(tuple(self._nodes[root] for root in roots), force=True)

    def _places(self, leaves: Iterable[int], shift: int, source: int) -> list[Place]:
        """Leaves have these places, in a piece that is shifted to start from the total `source`."""
        shifted = [
            (phase, box, points + shift if shifts else points)
            for phase, box, points, shifts in map(self._explorer.leaves.__getitem__, leaves)
        ]
        horizon = self._horizon
        return [each if each[2] < horizon else self._far(each, source) for each in shifted]

    def _far(self, place: Place, source: int) -> Place:
        """A place from the horizon on is drawn as this one."""
        phase, box, points = place
        if place not in self._beyond:
            banked = phase is None or self._can_bank(with_total(phase, points))
            end = None, box, self._horizon if self._clips else points
            self._beyond[place] = end if banked else place
        if (place := self._beyond[place])[0] is None or place in self._first_stops:
            return place
        # Any bank from here is the same, so the total need only tell one roll from the next.
        rung = self._horizon if source < self._horizon else source + RUNG * self._turn.unit
        return (phase, box, rung) if are_alike(self._turn, phase, points, rung) else place

    def _can_bank(self, hand: Hand) -> bool:
        moves = (move for move in self._turn.moves(hand) if not isinstance(move, Roll))
        ends = (self._turn.step(hand, move) for move in moves)
        return any(isinstance(end, TurnEnd) and end.points >= self._horizon for end in ends)

    def _draw(self, roots: list[Place]) -> None:
        """This goes depth first, without recursion: a turn can be thousands of rolls deep."""
        stack, opened = list(roots), dict[Place, tuple[Piece, list[Place]]]()
        is_drawn = self._nodes.__contains__
        while stack:
            phase, _, total = place = stack.pop()
            if place in self._nodes:
                continue
            if phase is None:
                self._nodes[place] = self._add(False, {})
            elif place in opened:
                self._nodes[place] = self._stop(place, *opened.pop(place))
            elif total >= self._ceiling and place not in self._first_stops:
                self._draw([end := (None, -1, self._horizon)])
                self._nodes[place] = self._add(False, {self._nodes[end]: 1.0})
                self._at_ceiling.append(self._nodes[place])
            else:
                piece = self._explorer.piece(phase, total)
                places = self._places(piece.leaves, total - piece.total, total)
                opened[place], waiting = (piece, places), [*filterfalse(is_drawn, places)]
                if not opened.keys().isdisjoint(waiting):
                    raise SettingError(Message("solver-turn-in-circles"))
                if len(opened) > MAX_DEPTH:
                    raise TooLarge(Message("solver-turn-too-long", moves=MAX_DEPTH))
                if len(self._child) > MAX_EDGES:
                    raise TooLarge(Message("solver-turn-too-wide", branches=MAX_EDGES))
                stack += place, *waiting

    def chance_of_ceiling(self) -> float:
        """No policy is likelier than this to reach the ceiling from short of the horizon."""
        if not self._at_ceiling:
            return 0.0
        child, chance, counts = map(np.array, (self._child, self._chance, self._counts))
        owner, chances = np.repeat(np.arange(len(counts)), counts), np.zeros(len(counts))
        chances[self._at_ceiling] = 1
        for edges in groups(np.array(self._depth)[owner]):  # From the endings up.
            later = chances[child[edges]]
            if self._depth[owner[edges[0]]] % 2 == 0:
                np.maximum.at(chances, owner[edges], later)
            else:
                np.add.at(chances, owner[edges], later * chance[edges])
        near = [node for place, node in self._nodes.items() if place[2] < self._horizon]
        return float(chances[[-1, *near]].max())

    def _stop(self, place: Place, piece: Piece, places: list[Place]) -> int:
        leaves = list(map(self._nodes.__getitem__, places))
        if piece.choices and not self._merges:
            return self._copied(place, piece, leaves)
        node_of = dict(zip(piece.leaves, leaves, strict=True)).__getitem__
        if not piece.choices:
            self._rolls[place] = self._choice(tuple(map(node_of, piece.instead)))
            return self._rolls[place]
        choices = [self._choice(tuple(map(node_of, options))) for options in piece.choices]
        future = (piece.roll_chances, *map(choices.__getitem__, piece.by_roll))
        if future not in self._alike:
            edges: dict[int, float] = {}
            for child, chance in zip(choices, piece.chances, strict=True):
                edges[child] = edges.get(child, 0.0) + chance
            self._alike[future] = self._add(False, edges)
        self._rolls[place] = roll = self._alike[future]
        self._dice[roll] = piece.dice
        return self._choice((*map(node_of, piece.instead), roll))

    def _copied(self, place: Place, piece: Piece, leaves: list[int]) -> int:
        """All of a piece's nodes are added at once, which is several times as quick."""
        roll, counts, child, chance = piece.nodes
        first, depth = len(self._depth), max(map(self._depth.__getitem__, leaves))
        depth += 2 - depth % 2 if roll else depth % 2
        self._depth += [depth] * roll
        self._depth += range(depth + 1, depth + 1 + len(counts) - roll)
        self._counts += counts
        self._child += map([*leaves, *range(first, len(self._depth))].__getitem__, child)
        self._chance += chance
        self._rolls[place], self._dice[first + roll] = first + roll, piece.dice
        return len(self._depth) - 1

    def _choice(self, options: tuple[int, ...], force: bool = False) -> int:
        if len(options) == 1 and not force:
            return options[0]
        if force or (node := self._alike.get((True, options))) is None:
            edges = dict.fromkeys(options, share := 1 / len(options))
            if len(edges) < len(options):
                edges = {child: moves * share for child, moves in Counter(options).items()}
            node = self._alike[True, options] = self._add(True, edges)
        return node

    def _add(self, is_choice: bool, edges: dict[int, float]) -> int:
        depth = max(map(self._depth.__getitem__, edges), default=-1) + 1
        self._depth.append(depth + (bool(edges) and depth % 2 == is_choice))
        self._counts.append(len(edges))
        self._child += edges
        self._chance += edges.values()
        return len(self._depth) - 1

    def arrays(self) -> Arrays:
        ends = sorted(
            (-box, points, n) for (phase, box, points), n in self._nodes.items() if phase is None
        )
        boxes, points, end_nodes = np.array(ends).T
        depth, counts = np.array(self._depth), np.array(self._counts)
        order = np.argsort(depth, kind="stable")
        order[: len(ends)] = end_nodes
        renumbered = np.argsort(order)
        first_edge = np.append(0, np.cumsum(counts[order]))
        edges = np.repeat((np.cumsum(counts) - counts)[order] - first_edge[:-1], counts[order])
        edges += np.arange(len(edges))
        turn, stops = self._turn, [(phase, total) for phase, _, total in self._rolls]
        keys = {phase: key_of(turn, phase) for phase in dict(stops)}
        holds = {phase: folk_hold(turn, phase) for phase in keys}
        phases, is_own = [keys[phase] for phase, _ in stops], isinstance(turn, OwnTurn)
        may_be_plain = len(keys) == 1 and turn.open_ended and not is_own
        return {
            "is_choice": ((depth % 2 == 0) & (depth > 0))[order],
            "first_edge": first_edge.astype(np.uint32),
            "child": renumbered[self._child][edges].astype(np.uint32),
            "chance": np.array(self._chance)[edges],
            "dice": np.array([self._dice.get(node, 0) for node in order.tolist()], np.int8),
            "level_starts": np.flatnonzero(np.diff(depth[order], append=-1)) + 1,
            "points": points,
            "box": -boxes,
            "horizon": np.array(self._horizon),
            "risky": np.array(self._explorer.risky),
            "phase": np.fromiter(phases, object) if is_own else np.array(phases),
            "total": np.array([total for _, total in stops], int),
            "node": renumbered[[self._nodes[place] for place in self._rolls]],
            "roll_node": renumbered[list(self._rolls.values())],
            "folk_hold": np.array([holds[phase] for phase, _ in stops], int),
            "gains": self._gains(stops) if may_be_plain else np.empty(0),
        }

    def _gains(self, stops: list[tuple[Hand, int]]) -> Floats:
        leaves, shapes = self._explorer.leaves, set()
        for piece in {id(p): p for p in (self._explorer.piece(*stop) for stop in stops)}.values():
            banks = [Leaf(None, -1, piece.total, True)] if piece.total else []
            if [leaves[leaf] for leaf in piece.instead] != banks:
                return np.empty(0)
            gains: Counter[int] = Counter()
            for (first, *others), chance in zip(piece.choices, piece.chances, strict=True):
                phase, _, points, shifts = leaves[first]
                if others or not (phase == stops[0][0] or (points == 0 and not shifts)):
                    return np.empty(0)
                gains[points - piece.total if phase is not None else 0] += chance  # type: ignore[assignment]
            shapes.add(tuple(gains[gain] for gain in range(max(gains) + 1)))
        return np.array(shapes.pop() if len(shapes) == 1 else [], float)
