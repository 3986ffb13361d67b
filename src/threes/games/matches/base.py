"""What every kind of match has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from threes.catalogue import Message, Text
from threes.errors import IllegalMove
from threes.games.description import Description
from threes.games.outcome import Settlement, Stage, TurnEnd
from threes.games.settings import Setting, settings_of
from threes.games.turns.base import AnyTurn, Hand
from threes.games.turns.reroll import Bonus

T = TypeVar("T")

OVERSHOOT = 60  # Nobody rolls on for so many of the turn's units with the game already won.
MOST_AHEAD = 1000  # The largest head start, in the turn's units.
HEAD_START = Setting("head-start", limits=(0, MOST_AHEAD), by_seat=True, rare=True)


@dataclass(frozen=True, slots=True)
class Standing:
    """How a match stands between turns: what bears on the rest of it, and not how that arose."""

    scores: tuple[int, ...]  # By seat, from finished turns.
    seat: int = 0  # Whose turn it is, counting from 0.
    winners: tuple[int, ...] = ()
    left: tuple[int, ...] = field(default=(), kw_only=True)  # The seats of those who have gone.
    ended_early: bool = field(default=False, kw_only=True, repr=False)
    # By seat, the points of the round in play. They bear on nothing unless the game is ended early.
    this_round: tuple[int, ...] = field(default=(), kw_only=True, compare=False, repr=False)


class Goal(NamedTuple):
    """Turn totals that matter to the player to move."""

    enough: int | None = None  # Banking this reaches the target, or takes the lead for good.
    needed: int = 0  # With less, the game is lost.


S = TypeVar("S", bound=Standing)


@dataclass(frozen=True, kw_only=True)
class Match(ABC, Generic[S]):
    """A match's rules under their settings. A game gives it a turn and a number of seats."""

    parts: ClassVar[tuple[str, ...]]  # Of a `Description`, that it reads.
    # The least cost of a slip, a mistake and a blunder, by unit: the 10th, 50th and 90th
    # percentiles of the errors that `medium` and `folk` make (`python -m benchmarks.calibrate`).
    error_sizes: ClassVar[Mapping[str, tuple[float, float, float]]]
    noise: ClassVar[tuple[float, float]]  # `Rules.noise` for a game that was never calibrated.
    # Whether points are banked: a turn starts from the player's score, which never falls below 0.
    banks: ClassVar[bool] = False

    turn: AnyTurn = field(default=None)  # type: ignore[arg-type]
    seats: int = 2
    head_start: tuple[int, ...] | None = HEAD_START.field()

    def settings(self, turn: AnyTurn) -> dict[str, Setting]:
        """Those that make sense with this turn."""
        found = settings_of(self)
        limits = 0, MOST_AHEAD * turn.unit
        found["head-start"] = replace(found.pop("head-start"), limits=limits, step=turn.unit)
        return found

    @abstractmethod
    def check(self) -> None:
        """Raises SettingError if the turn, the seats and the settings do not go together."""

    def alone(self) -> Self:
        """The match that a player who ignored all others would be playing."""
        return replace(self, seats=1, head_start=None)

    # The rules.

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def after(self, standing: S, end: TurnEnd) -> tuple[S, TurnEnd]:
        """The standing once a turn has ended so, and the ending as the card has it."""

    def deal(self, standing: S) -> Hand:
        """The start of the next turn."""
        return self.turn.start(standing.scores[standing.seat])

    def cut_short(self, standing: S, hand: Hand) -> TurnEnd | None:
        """How the match ends a turn that is not worth finishing."""
        return None

    def goal(self, standing: S) -> Goal:
        return Goal()

    def mark(self, standing: S) -> tuple[int, int] | None:
        """The score that would tie the leader, and the leader's seat, where one counts."""
        return None

    def farkle_costs(self, standing: S) -> int:
        """What a farkle would now take from the mover's score."""
        return 0

    @property
    def sign(self) -> int:
        """-1 where a lower score is better."""
        return 1

    @property
    def on_totals(self) -> bool:
        """Whether whole games' totals can be compared."""
        return True

    @property
    def noise_scale(self) -> float:
        return 1.0

    def solo_result(self, standing: S) -> float:
        """What a player alone has achieved, signed so that more is better."""
        return float(self.sign * standing.scores[0])

    def _first_scores(self) -> tuple[int, ...]:
        return tuple(self.sign * points for points in self.head_start or [0] * self.seats)

    # Comings and goings.

    def playing(self, standing: S) -> list[int]:
        """The seats of those who have not left."""
        return [seat for seat in range(self.seats) if seat not in standing.left]

    def seats_after(self, standing: S) -> list[int]:
        """The others who have not left, going round the table from the player to move."""
        around = ((standing.seat + step) % self.seats for step in range(1, self.seats))
        return [seat for seat in around if seat not in standing.left]

    def leaders(self, standing: S) -> tuple[int, ...]:
        """Those who would win if the game ended as it stands."""
        merits = self.chips_of(standing) or [self.sign * score for score in standing.scores]
        best = max(merits[seat] for seat in self.playing(standing))
        return tuple(seat for seat in self.playing(standing) if merits[seat] == best)

    @abstractmethod
    def joined(self, standing: S, points: int | None, last_mover: int | None) -> tuple[Self, S]:
        """The match and the standing, with a new last seat."""

    @abstractmethod
    def passing_over(self, standing: S, seat: int) -> tuple[S, Settlement | None]:
        """Play goes on, among two or more, without a seat that has just been listed as left."""

    def led_by(self, standing: S, seat: int) -> S:
        raise IllegalMove(Message("coming-cannot-lead"))

    def whole_rounds(self, standing: S) -> S:
        """The standing without the round in play."""
        played = zip_longest(standing.scores, standing.this_round, fillvalue=0)
        return replace(standing, scores=tuple(total - n for total, n in played), this_round=())

    def _with_new_seat(self) -> Self:
        head_start = self.head_start and (*self.head_start, 0)
        return replace(self, seats=self.seats + 1, head_start=head_start)

    # What there is to see. Each is empty in a match that has no such thing.

    @property
    def finish_line(self) -> int | None:
        """The score that a progress bar runs to."""
        return None

    @property
    def boxes(self) -> tuple[str, ...]:
        """The card's rows, where each has a name."""
        return ()

    def box_named(self, name: str) -> str:
        """The box that a person means."""
        return name

    @property
    def bonus(self) -> Bonus | None:
        return None

    def towards_bonus(self, standing: S) -> tuple[int, ...]:
        """By seat."""
        return ()

    def before_stakes(self, standing: S) -> S:
        """To show, not to play on: the standing without the stakes of a round yet to begin."""
        return standing

    def chips_of(self, standing: S) -> tuple[int, ...]:
        return ()

    def pot_of(self, standing: S) -> int:
        return 0

    def out(self, standing: S) -> tuple[int, ...]:
        """The seats that take no further part."""
        return standing.left

    def stage(self, standing: S) -> Stage | None:
        return None

    # What people type.

    def overshoots(self, standing: S, points: int) -> bool:
        """Whether a turn's score is far more than the player would have gone on for."""
        enough = self.goal(standing).enough
        if enough is None or not self.turn.open_ended:
            return False
        return points > max(0, enough) + OVERSHOOT * self.turn.unit

    def why_this_order(self, standing: S) -> Text | None:
        """For a record that has someone else playing, where the rules have a reason."""
        return None

    def why_over(self, standing: S) -> Text | None:
        """For a record that goes on after the end: the setting that a longer game would need."""
        return None

    @abstractmethod
    def seats_in(self, parts: Description) -> int: ...

    @abstractmethod
    def described(self, parts: Description) -> S: ...


AnyMatch = Match[Any]


def banked(score: int, end: TurnEnd) -> TurnEnd:
    """The ending, with what it does to a score that cannot fall below 0."""
    if end.ending == "wipeout":
        return end._replace(points=-score, lost=end.lost + score)
    if (below_zero := -score - end.points) > 0:
        return end._replace(points=-score, lost=max(0, end.lost - below_zero))
    return end


def with_points(standing: Standing, points: int) -> tuple[int, ...]:
    """`this_round`, once the player to move has made so many points in it."""
    missing = len(standing.scores) - len(standing.this_round)
    return changed(standing.this_round + (0,) * missing, standing.seat, points)


def changed(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
