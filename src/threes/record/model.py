"""A game is its header and its events. Saving, undo, review and recovery all fold over them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from threes.catalogue import Text
from threes.games.base import Rules, State
from threes.games.events import Dice, Event, Move
from threes.games.outcome import TurnEnd
from threes.games.turns.base import Hand

FORMAT = 1


@dataclass(frozen=True)
class Proof:
    """What a web table's dice were drawn from, in hexadecimal. The secret comes at the end."""

    commitment: str
    entropy: tuple[str, ...] = ()
    secret: str | None = None


@dataclass(frozen=True)
class Header:
    rules: Rules
    players: tuple[str, ...]
    bots: tuple[str | None, ...]  # By seat: a bot's kind, or None for a person.
    real_dice: bool = False
    seed: int | None = None
    proof: Proof | None = None
    date: datetime | None = None  # When the game began.


class Step(NamedTuple):
    """One event, with the states on either side of it."""

    before: State
    event: Event
    after: State
    end: TurnEnd | None  # Set if the event ended the turn.

    @property
    def seat(self) -> int:
        return self.before.seat


@dataclass(slots=True)
class PlayedTurn:
    """A turn that has ended never changes, so copies of a record share it."""

    opening: State  # Kept so that going back replays one turn, and not the game.
    start: int  # How many events came before it.
    events: list[Event]
    end: TurnEnd | None = None
    total: int = 0  # The player's score once the turn has ended.
    row: int = 0  # Where it then stands on the scorecard, counting from 0.

    @property
    def seat(self) -> int:
        return self.opening.seat

    def steps(self, opening: State | None = None) -> Iterator[Step]:
        """From another opening the turn may end sooner, as when it is then beaten."""
        state = opening or self.opening
        for event in self.events:
            yield (step := Step(state, event, *state.step(event)))
            if step.end:
                return
            state = step.after


@dataclass
class Comments:
    """What a person wrote around a record, kept so that saving loses none of it."""

    top: list[str] = field(default_factory=list)
    above: dict[int, list[str]] = field(default_factory=dict)  # By turn.
    beside: dict[int, str] = field(default_factory=dict)
    warning: Text | None = None  # Why the reader suspects that it does not say what was meant.


class Help(NamedTuple):
    """What the coach said about one choice."""

    advised: Move | None = None  # By an estimate. Exact advice is the best move, so is not noted.
    stopped: tuple[Move, ...] = ()  # What the player tried, and the tutor warned against.

    def after(self, earlier: "Help | None") -> "Help":
        """The latest advice stands, and every move that was stopped."""
        stopped = (*earlier.stopped, *self.stopped) if earlier else self.stopped
        return Help(self.advised, tuple(dict.fromkeys(stopped)))

    def once(self, made: Move) -> "Help":
        """What still matters when this move has been made: it speaks for itself."""
        stopped = tuple(move for move in self.stopped if move != made)
        return Help(made if made == self.advised else None, stopped)


@dataclass
class Marks:
    """Where the coach or a stand-in bot had a hand in a choice. Turns are counted from 0."""

    # By turn, where the coach spoke. A hand, unlike an event, outlives an undo.
    helped: dict[int, dict[Hand, Help]] = field(default_factory=dict)
    stand_in: dict[int, int] = field(default_factory=dict)  # By turn: the first event of a bot's.

    def add_help(self, turn: int, hand: Hand, help: Help) -> None:
        self.helped.setdefault(turn, {})[hand] = help.after(self.help_with(turn, hand))

    def help_with(self, turn: int, hand: Hand) -> Help | None:
        return self.helped.get(turn, {}).get(hand)

    def is_stand_ins(self, turn: int, event: int) -> bool:
        return event >= self.stand_in.get(turn, event + 1)


class Record:
    """A legal game so far: every event has passed the rules."""

    def __init__(self, header: Header, events: Iterable[Event] = (), notes: Comments | None = None):
        self.header = header
        self.notes, self.marks = notes or Comments(), Marks()  # Copies share both.
        self.state = header.rules.start()
        self.turns: list[PlayedTurn] = []
        self.length = 0  # In events.
        self.last: Step | None = None
        self.dice_rolled = [0] * header.rules.seats
        for event in events:
            self.append(event)

    @property
    def place(self) -> tuple[int, int]:
        """The turn in play, and how many events it has had."""
        if self.turns and self.turns[-1].end is None:
            return len(self.turns) - 1, len(self.turns[-1].events)
        return len(self.turns), 0

    @property
    def people(self) -> set[int]:
        """The seats that are people's, though a bot may be standing in."""
        away = {turn.seat for index, turn in enumerate(self.turns) if index in self.marks.stand_in}
        return away | {seat for seat, bot in enumerate(self.header.bots) if not bot}

    def append(self, event: Event) -> Step:
        event = self.header.rules.with_die(event)
        return self.add(Step(self.state, event, *self.state.step(event)))

    def add(self, step: Step) -> Step:
        """Append a step that the rules have already taken from this very state."""
        assert step.before is self.state
        seat, event, self.state = step.seat, step.event, step.after
        if self.turns and (turn := self.turns[-1]).end is None:
            turn.events.append(event)
        else:
            self.turns.append(turn := PlayedTurn(step.before, self.length, [event]))
        if step.end:
            turn.end, turn.total = step.end, self.state.scores[seat]
            turn.row = self._row(seat, step.end)
        if isinstance(event, Dice):
            self.dice_rolled[seat] += len(event.faces)
        self.length += 1
        self.last = step
        return step

    def copy(self) -> "Record":
        return self.cut(self.length, self.last)

    def before_turn(self, index: int) -> "Record":
        return self.cut(self.turns[index].start)

    def cut(self, length: int, last: Step | None = None) -> "Record":
        """A copy with only its first events. Given the last of their steps, it replays nothing."""
        kept = bisect_left(self.turns, length, key=lambda turn: turn.start)
        cut = copy(self)
        cut.turns, cut.length, cut.dice_rolled = self.turns[:kept], length, list(self.dice_rolled)
        for turn in self.turns[max(0, kept - 1) :]:
            lost = turn.events[max(0, length - turn.start) :]
            cut.dice_rolled[turn.seat] -= sum(len(e.faces) for e in lost if isinstance(e, Dice))
        if not kept:
            cut.state, cut.last = self.turns[0].opening if self.turns else self.state, None
            return cut
        turn = cut.turns[-1]
        events = turn.events[: length - turn.start]
        cut.last = last or next(islice(turn.steps(), len(events) - 1, None))
        cut.state = cut.last.after
        if not cut.last.end:
            cut.turns[-1] = PlayedTurn(turn.opening, turn.start, events)
        return cut

    def _row(self, seat: int, end: TurnEnd) -> int:
        """The scorecard has a row for each box, round, roll-off or time around the table."""
        if end.box:
            return self.header.rules.match.boxes.index(end.box)
        if len(self.turns) == 1:
            return 0
        last = self.turns[-2]
        assert last.end
        if not end.stage:  # The rows are times around the table.
            return last.row + (seat == 0)
        return last.row + (last.end.settlement is not None or last.end.stage != end.stage)

    def events(self) -> Iterator[Event]:
        return (event for turn in self.turns for event in turn.events)

    def steps(self) -> Iterator[Step]:
        return (step for turn in self.turns for step in turn.steps())
