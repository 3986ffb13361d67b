"""The pieces of a turn, found by stepping the turn's own rules.

A *stop* is a hand from which the player may roll, or which another move has led to. What follows
it, up to the next stops, is a *piece*. Stops whose totals the turn calls alike share one piece,
shifted, so an open-ended turn is stepped only a few times however high its totals go.
"""

import threading
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

from threes.games.events import Keep, Move, Roll
from threes.games.outcome import LOSES_ALL, TurnEnd
from threes.games.turns.base import AnyTurn, Hand, total_of
from threes.games.turns.own import OwnTurn
from threes.games.turns.reroll import Reroll
from threes.solver.folk import folk_keep

WIPED_OUT = -(10**9)  # The points of an ending that takes the whole score.


def ending_of(turn: AnyTurn, end: TurnEnd) -> tuple[int, int]:
    points = WIPED_OUT if end.ending == "wipeout" else end.points
    if end.box and isinstance(turn, Reroll):
        return list(turn.scorers).index(end.box), points
    return -1, points


def phase_of(turn: AnyTurn, hand: Hand) -> Hand:
    return with_total(turn.plain(hand), 0)


def with_total(hand: Hand, total: int) -> Hand:
    return hand if total_of(hand) == total else hand._replace(total=total)


def are_alike(turn: AnyTurn, phase: Hand, total: int, other: int) -> bool:
    return turn.alike(with_total(phase, total)) == turn.alike(with_total(phase, other))


def key_of(turn: AnyTurn, phase: Hand) -> Hashable:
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


class Nodes(NamedTuple):
    """Children are numbered as a piece's leaves, and then as these nodes themselves."""

    roll: int
    counts: list[int]  # Of each one's edges.
    child: list[int]
    chance: list[float]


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
    def nodes(self) -> Nodes:
        """A piece's nodes are its real choices, its roll, and then any choice not to roll."""
        number = {leaf: at for at, leaf in enumerate(self.leaves)}
        edges: list[dict[int, float]] = []

        def choice(options: list[int]) -> int:
            if not options[1:]:
                return options[0]
            edges.append({each: moves / len(options) for each, moves in Counter(options).items()})
            return len(number) + len(edges) - 1

        after = [choice([number[leaf] for leaf in options]) for options in self.choices]
        edges.append(dict(zip(after, self.chances, strict=True)))
        roll = len(edges) - 1
        choice([*(number[leaf] for leaf in self.instead), len(number) + roll])
        child = [each for node in edges for each in node]
        return Nodes(roll, list(map(len, edges)), child, [p for e in edges for p in e.values()])


class Explorer:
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
        hand = with_total(phase, total)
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
                leaf = Leaf(None, *ending_of(self.turn, after), after.ending not in LOSES_ALL)
            else:
                leaf = Leaf(phase_of(self.turn, after), -1, total_of(after), True)
            number = self._numbers[after] = len(self.leaves)
            self.leaves.append(leaf)
        return number
