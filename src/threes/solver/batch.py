"""Many standings of one match, as arrays with a row for each.

A batch says how a match goes on in the way that NumPy is quick at. The arena, the grader and the
solutions all work through it, and the tests hold it to the match itself, turn for turn.

An *outcome* is a way that a turn can end, numbered as the match sees it: in a race, the score
that the turn leaves.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np

from threes.games.matches.base import AnyMatch, Standing
from threes.games.outcome import TurnEnd
from threes.games.turns.base import Hand
from threes.solver.arrays import Bools, Floats, Ints
from threes.solver.explore import TurnGraph

NEVER = 10**9  # A total that no turn reaches.
MAX_DUEL_TARGET = 200  # Units. A race to more has too many situations to sum over.


class Turns(NamedTuple):
    """These rows of a batch have turns with the same graph."""

    rows: Ints
    graph: TurnGraph
    outcome: Ints  # Each ending is this outcome: (these rows or 1, endings).

    def by_ending(self, by_outcome: Floats) -> Floats:
        """This turns (the batch's rows or 1, outcomes) into (these rows, endings)."""
        if len(by_outcome) == 1:
            picked = by_outcome[0][self.outcome]
            return np.broadcast_to(picked, (len(self.rows), self.graph.endings))
        return np.asarray(by_outcome[self.rows[:, None], self.outcome])


class AliasTables(NamedTuple):
    """Walker's alias tables draw an outcome in constant time: (bots, `Batch.own`, cells)."""

    limit: Ints  # The draws below which the cell's own outcome is taken.
    outcome: Ints  # Its own, and its alias.


class Tallies(NamedTuple):
    """Tallies count the simulated games that finished."""

    wins: Ints  # By bot and seat, in parts of `WHOLE`.
    points: Ints  # By bot.
    turns: Ints  # By game; 0 for one that did not finish.

    @classmethod
    def blank(cls, seats: int, games: int) -> Self:
        return cls(*(np.zeros(shape, np.int64) for shape in ((seats, seats), seats, games)))


WHOLE = 27_720  # A win, in parts that any number of up to 12 winners can share evenly.


@dataclass(frozen=True, eq=False)
class Batch(ABC):
    match: AnyMatch
    seat: Ints  # The mover's: (rows,).
    scores: Ints  # (rows, seats)
    _: KW_ONLY
    horizon: int | None = None  # For a rough answer: the most that a turn may score.

    @classmethod
    @abstractmethod
    def of(cls, match: Any, standing: Any, far: bool = False) -> Self:
        """The batch has this one standing. With `far`, its player may have rolled on very far."""

    @abstractmethod
    def standing(self, row: int) -> Standing: ...

    def __len__(self) -> int:
        return len(self.seat)

    def take(self, rows: Ints | Bools | slice) -> Self:
        taken: dict[str, Any] = {name: array[rows] for name, array in self._arrays().items()}
        return replace(self, **taken)

    def joined(self, other: Self) -> Self:
        theirs = other._arrays()
        both: dict[str, Any] = {
            name: np.concatenate([own, theirs[name]]) for name, own in self._arrays().items()
        }
        return replace(self, **both)

    def _arrays(self) -> dict[str, Any]:
        return {name: part for name, part in vars(self).items() if isinstance(part, np.ndarray)}

    def of_mover(self, by_seat: Ints | Bools, place: int = 0) -> Ints:
        """This picks from (rows, seats) the player who sits `place` seats after the mover."""
        seat = (self.seat + place) % self.match.seats if place else self.seat
        return np.asarray(by_seat[np.arange(len(self)), seat])

    @property
    @abstractmethod
    def outcomes(self) -> int: ...

    @abstractmethod
    def turns(
        self, hand: Hand | None = None, folk: bool = False, overshoots: bool = False
    ) -> Iterator[Turns]:
        """The graphs start with the turn, or at `hand`. `overshoots` goes past a sure win."""

    @abstractmethod
    def outcome(self, row: int, end: TurnEnd) -> int: ...

    @abstractmethod
    def after(self, outcomes: Ints) -> tuple[Self, Bools]:
        """The result is the batch after these outcomes, and who has won: (rows, seats)."""

    @abstractmethod
    def situation(self) -> Ints:
        """A situation is all that best play depends on in a standing: (rows, parts)."""

    def plainest(self) -> Self:
        """Each row is the same situation, in the standing that is best to show for them all."""
        return self

    def allowed(self) -> Bools | None:
        """A match may bar outcomes that the graph has. This marks the rest: (rows, outcomes)."""
        return None

    def goals(self) -> tuple[Ints, Ints]:
        """These are the two parts of `Match.goal`, each with an entry for every row."""
        return np.full(len(self), NEVER), np.zeros(len(self), int)

    # For bots that are blind to their opponents.

    @abstractmethod
    def own(self) -> Ints:
        """One number for each row sums up the mover's own standing, without the rivals'."""

    def each_own(self) -> Self | None:
        """The batch has a row for each value of `own`. It is None if they are too many."""
        return self.take(slice(1))

    @property
    def own_is_all(self) -> bool:
        """This holds if `own` is all that best play alone depends on."""
        return True

    @property
    def goals_are_own(self) -> bool:
        return True

    def race_blind(
        self, tables: AliasTables, streams: Ints, first: int, work: float, most_turns: int
    ) -> Tallies | None:
        """A kernel, if there is one, plays some games of a job that has `work` turns in all."""
        return None

    def blind_duel(self, first: Floats, second: Floats) -> tuple[float, float] | None:
        """A quick sum gives each seat's chance from here, given their (`own`, outcomes)."""
        return None

    # For the arena and the grader.

    @property
    def move_by_move(self) -> bool:
        """Bots must play move by move if the match looks within a turn."""
        return False

    @property
    def has_few_situations(self) -> bool:
        """This holds if `situation` is all that matters, and all can be summed over."""
        return False

    def unchanged(self) -> Ints | None:
        """In each row, this outcome changes nothing but whose turn it is."""
        return None
