"""What every game has: its rules under some settings, and an immutable state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import ClassVar, Literal, Self, TypeVar

from threes.errors import IllegalMove, SettingError, counted, listed, quoted, suggestion
from threes.games.events import Dice, Event, Move, Roll
from threes.games.settings import Setting, Value, setting_name, whole_number

MAX_SEATS = 12

T = TypeVar("T")

Ending = Literal[
    "bank",  # The player chose to stop.
    "limit",  # The turn banked itself after its last allowed roll.
    "safe",  # The dead number came, but safety banked the turn.
    "bust",
    "penalty",
    "wipeout",  # The turn and the score are both lost.
    "score",  # The dice were scored, or the result was written down without them.
    "perfect",  # The best result there is, such as shooting the moon.
]


@dataclass(frozen=True, slots=True)
class Settlement:
    """How a round came out: `seats` take the pot, share a carried tie, or go to a roll-off."""

    kind: Literal["pot", "carry", "rolloff"]
    seats: tuple[int, ...]
    pot: int


@dataclass(frozen=True, slots=True)
class TurnEnd:
    ending: Ending
    points: int  # What the scorecard shows for the turn.
    lost: int = 0  # What the dice took away.
    row: str = ""  # The scorecard's row, in a game that names its rows.
    settlement: Settlement | None = None


@dataclass(frozen=True)
class Rules(ABC):
    """A game under its house rules, for a number of seats. Each game is a subclass."""

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]  # Enough for a newcomer to tell whether it is the game they know.
    family: ClassVar[Literal["race", "keep", "boxes"]]
    dice: ClassVar[int]
    lowest_wins: ClassVar[bool] = False
    cheer: ClassVar[str] = ""  # What to call a perfect turn: "Ann shoots the moon!"
    rows: ClassVar[tuple[str, ...]] = ()  # The scorecard's rows, if they are fixed in advance.

    seats: int

    @classmethod
    @cache
    def settings(cls) -> dict[str, Setting]:
        named = {setting_name(field.name): field.metadata.get("setting") for field in fields(cls)}
        return {name: replace(setting, name=name) for name, setting in named.items() if setting}

    @classmethod
    def of(cls, seats: int = 2, given: Mapping[str, object] | None = None) -> Self:
        """The rules for these settings, each checked alone and against the others."""
        if (count := whole_number(seats)) is None or not 1 <= count <= MAX_SEATS:
            raise SettingError(f"A game seats 1 to {MAX_SEATS} players, not {seats}.", "players")
        chosen = {
            (setting := cls.setting(name)).name: setting.read(value)
            for name, value in (given or {}).items()
        }
        values = cls.filled(chosen)
        for name, value in chosen.items():
            if value is not None and not (setting := cls.setting(name)).applies(values):
                raise SettingError(f"{name} applies only with {setting.needs}.", name)
        return cls(count, **{name.replace("-", "_"): value for name, value in values.items()})

    @classmethod
    def setting(cls, typed: str) -> Setting:
        known, name = cls.settings(), setting_name(typed)
        if name not in known:
            others = f" Its settings are {listed(known)}." if known else " It has none."
            advice = suggestion(name, known) or others
            raise SettingError(f"{cls.name} has no setting {quoted(typed)}.{advice}", name)
        return known[name]

    @classmethod
    def filled(cls, chosen: Mapping[str, Value]) -> dict[str, Value]:
        """Every setting's value: as chosen, or else its default."""
        return {
            name: chosen.get(name, setting.default_under(chosen))
            for name, setting in cls.settings().items()
        }

    @classmethod
    def applicable(cls, chosen: Mapping[str, Value]) -> dict[str, Value]:
        """The choices without those that the others have switched off, as a menu needs them."""
        kept = dict(chosen)
        for name, setting in cls.settings().items():
            if not setting.applies(cls.filled(kept)):
                kept.pop(name, None)
        return kept

    @property
    def values(self) -> dict[str, Value]:
        """The value of every setting that is in force."""
        values = {name: getattr(self, name.replace("-", "_")) for name in self.settings()}
        return {name: value for name, value in self.applicable(values).items() if value is not None}

    @property
    def house_rules(self) -> dict[str, Value]:
        """The settings that differ from their defaults."""
        values = self.values
        return {
            name: value
            for name, value in values.items()
            if value != self.setting(name).default_under(values)
        }

    @property
    def notice(self) -> str | None:
        """Something that players should know before they start under these settings."""
        return None

    @abstractmethod
    def start(self) -> "State": ...

    @abstractmethod
    def explain(self) -> list[str]:
        """How to play under these settings, a short paragraph at a time."""


@dataclass(frozen=True, slots=True)
class State(ABC):
    """A position. It holds what bears on the rest of the game, and nothing of how it arose."""

    rules: Rules
    scores: tuple[int, ...]  # By seat, from finished turns.
    seat: int = 0  # Whose turn it is, counting from 0.
    winners: tuple[int, ...] = ()

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    @abstractmethod
    def dice_to_roll(self) -> int:
        """How many dice a roll would throw now; 0 when the player cannot roll."""

    @property
    @abstractmethod
    def turn_begun(self) -> bool: ...

    def __str__(self) -> str:
        shown = (field.name for field in fields(self) if field.name not in ("rules", "winners"))
        values = ((name, getattr(self, name)) for name in shown)
        return ", ".join(f"{name}={value}" for name, value in values if value not in ((), None))

    def moves(self) -> tuple[Move, ...]:
        return () if self.winners else self._moves()

    def apply(self, event: Event) -> Self:
        """The next state. Raises IllegalMove, naming the cause, if the event cannot happen."""
        if isinstance(event, Roll):
            raise IllegalMove("A position rolls no dice: apply the faces, as in Dice([4]).")
        if not isinstance(event, Event):
            events = "Dice, BANK, Keep, Box or Score"
            raise IllegalMove(
                f"apply takes {events}, not the {type(event).__name__} {quoted(event)}."
            )
        return self.step(event)[0]

    def step(self, event: Event) -> tuple[Self, TurnEnd | None]:
        """The next state, and how the turn ended if this event ended it."""
        if self.winners:
            raise IllegalMove("The game is over.")
        if isinstance(event, Dice) and 0 < self.dice_to_roll != len(event.faces):
            wanted = counted(self.dice_to_roll, "die", "dice")
            raise IllegalMove(f"This roll is of {wanted}, not {len(event.faces)}.")
        return self._step(event)

    @abstractmethod
    def _moves(self) -> tuple[Move, ...]: ...

    @abstractmethod
    def _step(self, event: Event) -> tuple[Self, TurnEnd | None]: ...

    def _refuse_late_score(self) -> None:
        if self.turn_begun:
            raise IllegalMove("A score stands for a whole turn, and this turn has dice already.")


def changed(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
