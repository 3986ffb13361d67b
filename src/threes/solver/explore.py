"""Any turn's graph, found by stepping the turn's own rules.

A *stop* is a hand from which the player may roll, or which another move has led to. What follows
it, up to the next stops, is a *piece*. Stops whose totals the turn calls alike share one piece,
shifted, so an open-ended turn is stepped only a few times however high its totals go.
"""

import threading
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count, islice
from typing import NamedTuple, cast

import numpy as np

from threes.catalogue import Message
from threes.errors import SettingError
from threes.games.events import Keep, Move, Roll
from threes.games.outcome import LOSES_ALL, TurnEnd
from threes.games.turns.base import MAX_WRITTEN_SCORE, AnyTurn, Hand, total_of
from threes.games.turns.keep_scoring import Picking
from threes.games.turns.own import OwnTurn
from threes.games.turns.reroll import Reroll
from threes.solver import cache
from threes.solver.arrays import Arrays, Bools, Floats, Ints
from threes.solver.budget import BUDGET
from threes.solver.folk import can_hold, folk_hold, folk_keep
from threes.solver.graph import Graph
from threes.solver.recent import Recent

WIPED_OUT = -(10**9)  # The points of an ending that takes the whole score.
NO_HORIZON = 10**9
MAX_EDGES, MAX_DEPTH = 3_000_000, 100_000
# A turn that cannot always bank is followed past the horizon, by this many units at first and at
# most, until the chance of going further is negligible.
FIRST_MARGIN, MAX_MARGIN, NEGLIGIBLE = 64, 4096, 1e-12
RUNG = 4  # Units. Past the horizon, totals that the rules call alike count only in such steps.
LEAST_ROOM = BUDGET.edges_in_memory // 14  # For a graph, so that only a dozen or so are kept.
WORTH_KEEPING = 5_000  # Edges: fewer are as quickly drawn as loaded.


class TooLarge(SettingError):
    """The game is beyond the solver."""


@dataclass(frozen=True, eq=False)
class TurnGraph(Graph):
    # By ending, in order of box, the last first, and then of points.
    points: Ints  # A total that reaches the horizon is banked as just that.
    box: Ints  # An index into the turn's boxes, or -1.
    # One value each.
    horizon: Ints
    risky: Bools  # Whether a roll may take points away.
    # By stop.
    phase: np.ndarray  # Its hand without the total, as `_key` has it.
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
        box, points = _ending(turn, end)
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
            box, points = _ending(turn, after)
            return self._endings.get((box, min(points, int(self.horizon))))
        phase, total, horizon = _phase(turn, after), total_of(after), int(self.horizon)
        stop = self._stops.get((_key(turn, phase), total))
        if stop is None and total > horizon and _are_alike(turn, phase, total, horizon):
            stop = self._stops.get((_key(turn, phase), horizon))
        if stop is None:
            return None
        return int((self.roll_node if isinstance(move, Roll) else self.node)[stop])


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
        return _drawing(explorer, start, horizon, clips).arrays()


def start_hands(turn: AnyTurn) -> tuple[Hand, ...]:
    """A turn can start with these hands. A built-in turn goes furthest from the last."""
    if isinstance(turn, OwnTurn):
        return turn.survey.starts
    return turn.start(0), turn.start(MAX_WRITTEN_SCORE * turn.unit)


def _drawing(explorer: "_Explorer", start: Hand, horizon: int, clips: bool) -> "_Drawing":
    turn, margin = explorer.turn, FIRST_MARGIN
    least = start.least if isinstance(start, Picking) else 0
    horizon = max(horizon, least, total_of(start) + 1) if turn.open_ended else NO_HORIZON
    while margin <= MAX_MARGIN:
        drawing = _Drawing(explorer, start, horizon, horizon + margin * turn.unit, clips)
        if drawing.chance_of_ceiling() <= NEGLIGIBLE:
            return drawing
        margin *= 2
    raise TooLarge(Message("solver-turn-without-score"))


def _ending(turn: AnyTurn, end: TurnEnd) -> tuple[int, int]:
    points = WIPED_OUT if end.ending == "wipeout" else end.points
    if end.box and isinstance(turn, Reroll):
        return list(turn.scorers).index(end.box), points
    return -1, points


def _phase(turn: AnyTurn, hand: Hand) -> Hand:
    return _with_total(turn.plain(hand), 0)


def _with_total(hand: Hand, total: int) -> Hand:
    return hand if total_of(hand) == total else hand._replace(total=total)


def _are_alike(turn: AnyTurn, phase: Hand, total: int, other: int) -> bool:
    return turn.alike(_with_total(phase, total)) == turn.alike(_with_total(phase, other))


def _key(turn: AnyTurn, phase: Hand) -> Hashable:
    """A built-in turn's graph is stored, so its keys are text. One serves for any open boxes."""
    if isinstance(turn, OwnTurn):
        return cast(Hashable, phase)
    return repr(phase[:-1] if isinstance(turn, Reroll) else phase[:])


class Leaf(NamedTuple):
    """A leaf is where a piece leads: a stop, or an ending."""

    phase: Hand | None  # A stop's hand without its total.
    box: int
    points: int  # An ending's points, or a stop's total.
    shifts: bool  # Whether those grow with the total that the piece starts from.


@dataclass(frozen=True)
class Piece:
    total: int
    dice: int  # How many its roll throws.
    leaves: list[int]
    choices: list[tuple[int, ...]]  # Each distinct list of leaves that a roll can offer.
    chances: list[float]  # Of each of those.
    by_roll: list[int]  # Which of them each distinct roll offers.
    roll_chances: tuple[float, ...]  # Of each distinct roll. There are none if no roll is due.
    instead: tuple[int, ...]  # The leaves of the moves other than rolling.

    @cached_property
    def flat(self) -> tuple[list[int], list[float], list[int]]:
        """The real choices are laid end to end: their leaves, shares of moves, and sizes."""
        tallies = [(Counter(options), len(options)) for options in self.choices if options[1:]]
        shares = [moves / size for tally, size in tallies for moves in tally.values()]
        return (
            [leaf for tally, _ in tallies for leaf in tally],
            shares,
            [len(t) for t, _ in tallies],
        )


class _Explorer:
    """An explorer steps a turn's rules, and remembers what it found."""

    def __init__(self, turn: AnyTurn, folk: bool) -> None:
        self.turn, self._folk = turn, folk
        self.risky = isinstance(turn, OwnTurn)  # Which may take points away in any way at all.
        self.lock = threading.Lock()
        self.leaves: list[Leaf] = []
        self._numbers: dict[Hand | TurnEnd, int] = {}
        self._options: dict[Hand | TurnEnd, tuple[int, ...]] = {}
        self._pieces: dict[tuple[Hand, Hashable], Piece] = {}

    def piece(self, phase: Hand, total: int) -> Piece:
        hand = _with_total(phase, total)
        if (key := (phase, self.turn.alike(hand))) not in self._pieces:
            self._pieces[key] = self._explored(hand)
        return self._pieces[key]

    def _explored(self, hand: Hand) -> Piece:
        turn, choices, by_roll = self.turn, dict[tuple[int, ...], int](), []
        chances: list[float] = []
        to_roll = turn.to_roll(hand)
        throws = turn.throws(hand) if to_roll else ()
        keeps: dict[Move, int] = {}
        for dice, chance in throws:
            options = self.options(turn.step(hand, dice), keeps)
            by_roll.append(choices.setdefault(options, len(choices)))
            chances += [0.0] * (len(choices) - len(chances))
            chances[by_roll[-1]] += chance
        instead = self.after_each(hand, turn.moves(hand), {})
        leaves = list(set(instead).union(*choices))
        each = tuple(chance for _, chance in throws)
        return Piece(
            total_of(hand), to_roll, leaves, list(choices), chances, by_roll, each, instead
        )

    def options(self, after: Hand | TurnEnd, keeps: dict[Move, int]) -> tuple[int, ...]:
        """The player can choose among these leaves, once a roll has led here."""
        if (known := self._options.get(after)) is None:
            if isinstance(after, TurnEnd) or self.turn.to_roll(after):
                known = (self._leaf(after),)
            else:
                folk = self._folk and (folk_keep(self.turn, after),)
                known = self.after_each(after, folk or self.turn.moves(after), keeps)
            self._options[after] = known
        return known

    def after_each(
        self, hand: Hand, moves: tuple[Move, ...], keeps: dict[Move, int]
    ) -> tuple[int, ...]:
        """The leaves are in reverse, so that of equal moves the one that ends the turn is first.

        In a built-in turn, a keep leads to the same leaf whatever else was rolled: `keeps` has it.
        """
        leaves = []
        for move in reversed(moves):
            if (leaf := keeps.get(move)) is None:
                if isinstance(move, Roll):
                    continue
                leaf = self._leaf(self.turn.step(hand, move))
                if isinstance(move, Keep) and not isinstance(self.turn, OwnTurn):
                    keeps[move] = leaf
            leaves.append(leaf)
        return tuple(leaves)

    def _leaf(self, after: Hand | TurnEnd) -> int:
        if (number := self._numbers.get(after)) is None:
            if isinstance(after, TurnEnd):
                self.risky |= after.lost > 0 or after.ending in LOSES_ALL
                leaf = Leaf(None, *_ending(self.turn, after), after.ending not in LOSES_ALL)
            else:
                leaf = Leaf(_phase(self.turn, after), -1, total_of(after), True)
            number = self._numbers[after] = len(self.leaves)
            self.leaves.append(leaf)
        return number


_explorer = lru_cache(4)(_Explorer)

Place = tuple[Hand | None, int, int]  # A leaf once it is shifted: its phase, box and points.


class _Drawing:
    """A drawing lays pieces out as nodes. Those with one future, as 1 1 and 2 3 have, merge."""

    def __init__(
        self, explorer: _Explorer, start: Hand, horizon: int, ceiling: int, clips: bool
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
        self._is_choice: list[bool] = []
        self._depth: list[int] = []
        self._counts: list[int] = []
        self._child: list[int] = []
        self._chance: list[float] = []
        # Whatever the first move is, it must have a node.
        firsts = map(explorer.leaves.__getitem__, explorer.after_each(start, turn.moves(start), {}))
        self._beyond: dict[Place, Place] = {f[:3]: f[:3] for f in firsts if f.phase is not None}
        self._first_stops = set(self._beyond)
        roots = [self._place(leaf, 0) for leaf in explorer.options(start, {})]
        self._draw(roots)
        if not turn.to_roll(start):
            self._choice(tuple(self._nodes[root] for root in roots), force=True)

    def _place(self, number: int, shift: int, source: int = 0) -> Place:
        """A leaf has this place, in a piece that is shifted to start from the total `source`."""
        phase, box, points, shifts = self._explorer.leaves[number]
        points += shift if shifts else 0
        if points < self._horizon:
            return phase, box, points
        if (place := (phase, box, points)) not in self._beyond:
            banked = phase is None or self._can_bank(_with_total(phase, points))
            end = None, box, self._horizon if self._clips else points
            self._beyond[place] = end if banked else place
        if (place := self._beyond[place])[0] is None or place in self._first_stops:
            return place
        # Any bank from here is the same, so the total need only tell one roll from the next.
        rung = self._horizon if source < self._horizon else source + RUNG * self._turn.unit
        return (phase, box, rung) if _are_alike(self._turn, phase, points, rung) else place

    def _can_bank(self, hand: Hand) -> bool:
        moves = (move for move in self._turn.moves(hand) if not isinstance(move, Roll))
        ends = (self._turn.step(hand, move) for move in moves)
        return any(isinstance(end, TurnEnd) and end.points >= self._horizon for end in ends)

    def _draw(self, roots: list[Place]) -> None:
        """This goes depth first, without recursion: a turn can be thousands of rolls deep."""
        stack, opened = list(roots), dict[Place, tuple[Piece, dict[int, Place]]]()
        while stack:
            phase, _, total = place = stack[-1]
            if place in self._nodes:
                stack.pop()
            elif phase is None:
                self._nodes[place] = self._add(False, {})
            elif place in opened:
                self._nodes[place] = self._stop(place, *opened.pop(place))
            elif total >= self._ceiling and place not in self._first_stops:
                self._draw([end := (None, -1, self._horizon)])
                self._nodes[place] = self._add(False, {self._nodes[end]: 1.0})
                self._at_ceiling.append(self._nodes[place])
            else:
                piece = self._explorer.piece(phase, total)
                places = {
                    leaf: self._place(leaf, total - piece.total, total) for leaf in piece.leaves
                }
                opened[place] = piece, places
                if not opened.keys().isdisjoint(places.values()):
                    raise SettingError(Message("solver-turn-in-circles"))
                if len(opened) > MAX_DEPTH:
                    raise TooLarge(Message("solver-turn-too-long", moves=MAX_DEPTH))
                stack += places.values()

    def chance_of_ceiling(self) -> float:
        """No policy is likelier than this to reach the ceiling from short of the horizon."""
        if not self._at_ceiling:
            return 0.0
        chances, at_ceiling = list[float](), set(self._at_ceiling)
        edges = zip(self._child, self._chance, strict=True)
        for node, size in enumerate(self._counts):
            own = [(chances[child], chance) for child, chance in islice(edges, size)]
            if self._is_choice[node]:
                chances.append(max(later for later, _ in own))
            else:
                chances.append((node in at_ceiling) + sum(later * chance for later, chance in own))
        near = (node for place, node in self._nodes.items() if place[2] < self._horizon)
        return max(chances[-1], *(chances[node] for node in near))

    def _stop(self, place: Place, piece: Piece, places: dict[int, Place]) -> int:
        future: tuple[Hashable, ...]
        node_of = {leaf: self._nodes[there] for leaf, there in places.items()}.__getitem__
        if not piece.choices:
            self._rolls[place] = self._choice(tuple(map(node_of, piece.instead)))
            return self._rolls[place]
        if self._merges:
            choices = [self._choice(tuple(map(node_of, options))) for options in piece.choices]
            future = (piece.roll_chances, *map(choices.__getitem__, piece.by_roll))
        else:
            choices, future = self._new_choices(piece, node_of), (False, len(self._depth))
        if future not in self._alike:
            edges: dict[int, float] = {}
            for child, chance in zip(choices, piece.chances, strict=True):
                edges[child] = edges.get(child, 0.0) + chance
            self._alike[future] = self._add(False, edges)
        self._rolls[place] = roll = self._alike[future]
        self._dice[roll] = piece.dice
        if len(self._child) > MAX_EDGES:
            raise TooLarge(Message("solver-turn-too-wide", branches=MAX_EDGES))
        return self._choice((*map(node_of, piece.instead), roll))

    def _new_choices(self, piece: Piece, node_of: Callable[[int], int]) -> list[int]:
        """All of a piece's choices are added at once, which is several times as quick."""
        leaves, shares, counts = piece.flat
        first, depth = len(self._depth), max(self._depth[node_of(leaf)] for leaf in piece.leaves)
        self._is_choice += [True] * len(counts)
        self._depth += [depth + 2 - depth % 2] * len(counts)
        self._counts += counts
        self._child += map(node_of, leaves)
        self._chance += shares
        new = count(first)
        return [next(new) if options[1:] else node_of(options[0]) for options in piece.choices]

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
        self._is_choice.append(is_choice)
        # Rolls are at odd depths and choices at even ones, so that a level is of one kind.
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
        keys = {phase: _key(turn, phase) for phase in dict(stops)}
        holds = {phase: folk_hold(turn, phase) for phase in keys}
        phases, is_own = [keys[phase] for phase, _ in stops], isinstance(turn, OwnTurn)
        may_be_plain = len(keys) == 1 and turn.open_ended and not is_own
        return {
            "is_choice": np.array(self._is_choice)[order],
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
