"""A game is its header and its events. Saving, undo, review and recovery all fold over them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from threes.catalogue import Message, Text
from threes.errors import IllegalMove
from threes.games.base import Rules, State
from threes.games.comings import Coming, GameOver, Join, Lead, Leave, after_coming
from threes.games.events import Dice, Event, Move
from threes.games.outcome import Settlement, TurnEnd
from threes.games.turns.base import Hand

FORMAT = 2  # It adds comings and goings. A record with none is written as format 1.


@dataclass(frozen=True)
class Proof:
    """What a web table's dice were drawn from, in hexadecimal. The secret comes at the end."""

    commitment: str
    entropy: tuple[str, ...] = ()
    secret: str | None = None


@dataclass(frozen=True)
class Header:
    rules: Rules  # For the seats of those who start.
    players: tuple[str, ...]  # Everyone who has sat so far, by the names that they have now.
    bots: tuple[str | None, ...]  # By seat: a bot's kind, or None for a person.
    real_dice: bool = False
    seed: int | None = None
    proof: Proof | None = None
    date: datetime | None = None  # When the game began.
    practice: int = 0  # If it goes on from a review: the first event that is new, counting from 1.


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


class Interlude(NamedTuple):
    """A coming or going, in its place between two turns."""

    turn: int  # The one that follows it, from 0.
    before: State
    coming: Coming
    after: State
    settlement: Settlement | None  # Of a round that it ended.
    abandoned: PlayedTurn | None  # A turn that it cut short, which counts for nothing.

    @property
    def seat(self) -> int:
        """Whose it is. The end of the game is counted as the first seat's."""
        if isinstance(self.coming, Join):
            return self.before.rules.seats
        return 0 if isinstance(self.coming, GameOver) else self.coming.seat

    @property
    def ends_turn(self) -> bool:
        """Whether a turn that was under way could not go on after it."""
        if isinstance(self.coming, Leave) and self.coming.seat == self.before.seat:
            return True
        return self.after.finished or self.settlement is not None


@dataclass
class Comments:
    """What a person wrote around a record, kept so that saving loses none of it."""

    top: list[str] = field(default_factory=list)
    above: dict[int, list[str]] = field(default_factory=dict)  # By turn.
    beside: dict[int, str] = field(default_factory=dict)
    warning: Text | None = None  # Why the reader suspects that it does not say what was meant.

    def moved(self, places: Mapping[int, int]) -> "Comments":
        """For turns that have moved to these places. A dropped turn's notes go above the next."""
        moved = Comments(self.top, warning=self.warning)
        for turn in sorted({*self.above, *self.beside}):
            later = (new for old, new in places.items() if old >= turn)
            place = places[turn] if turn in places else min(later, default=len(places))
            moved.above.setdefault(place, []).extend(self.above.get(turn, ()))
            if turn in self.beside and turn in places:
                moved.beside[place] = self.beside[turn]
            elif turn in self.beside:
                moved.above[place].append(self.beside[turn])
        return moved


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

    def moved(self, places: Mapping[int, int]) -> "Marks":
        """For turns that have moved to these places. The marks of any other are let go."""
        return Marks(
            {places[turn]: dict(help) for turn, help in self.helped.items() if turn in places},
            {places[turn]: event for turn, event in self.stand_in.items() if turn in places},
        )


class Record:
    """A legal game so far: every event has passed the rules."""

    def __init__(self, header: Header, events: Iterable[Event] = (), notes: Comments | None = None):
        self.header = header
        self.notes, self.marks = notes or Comments(), Marks()  # Copies share both.
        self.state = header.rules.start()
        self.turns: list[PlayedTurn] = []
        self.interludes: tuple[Interlude, ...] = ()
        self.length = 0  # In the turns' events.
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

    @property
    def uncounted(self) -> range:
        """The turns of a round that an early end cut short, where only whole rounds count."""
        first = len(self.turns)
        if self.state.standing.ended_early:
            standing = self.interludes[-1].before.standing
            while standing.this_round:
                first -= 1
                standing = self.turns[first].opening.standing
        return range(first, len(self.turns))

    def joined_with(self, seat: int) -> int:
        """A joiner's first score, which in a total is not fixed until their first round begins."""
        first = next((turn.opening for turn in self.turns if turn.seat == seat), self.state)
        return first.scores[seat]

    def append(self, event: Event) -> Step:
        event = self.state.rules.with_die(event)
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

    def with_coming(self, coming: Coming, name: str = "", bot: str | None = None) -> "Record":
        """A copy with this next. A turn that was begun is abandoned. `name` is a joiner's."""
        turn, begun = self.place
        record = self.before_turn(turn) if begun else self.copy()
        if isinstance(coming, Lead) and not record._may_change_leader():
            raise IllegalMove(Message("coming-cannot-lead"))
        last_mover = record.turns[-1].seat if record.turns else None
        before = record.state
        record.state, settlement = after_coming(before, coming, last_mover)
        abandoned = self.copy().turns[turn] if begun else None
        record.interludes += (Interlude(turn, before, coming, record.state, settlement, abandoned),)
        record.dice_rolled = list(self.dice_rolled)  # Dice that were seen are never rolled again.
        if record.interludes[-1].ends_turn:  # Its marks must not pass to the next turn.
            record.marks = self.marks.moved({index: index for index in range(turn)})
        if isinstance(coming, Join):
            header = self.header
            record.header = replace(
                header, players=(*header.players, name), bots=(*header.bots, bot)
            )
            record.dice_rolled.append(0)
        return record

    def _may_change_leader(self) -> bool:
        """Once before a round, or when someone has joined."""
        kinds = [type(each.coming) for each in self.interludes_before(len(self.turns))]
        in_rounds = self.state.rules.match.stage(self.state.standing) is not None
        return (in_rounds or Join in kinds) and kinds[-1:] != [Lead]

    def before_coming(self) -> "Record":
        """A copy without the coming or going that is the last thing in it."""
        record, latest = self.copy(), self.interludes[-1]
        record._keep_interludes(len(self.interludes) - 1)
        record.state = latest.before
        for event in latest.abandoned.events if latest.abandoned else ():
            record.append(event)
        return record

    def interludes_before(self, turn: int) -> list[Interlude]:
        return [interlude for interlude in self.interludes if interlude.turn == turn]

    def copy(self) -> "Record":
        return self.cut(self.length, self.last)

    def before_turn(self, index: int) -> "Record":
        return self.cut(self.turns[index].start)

    def cut(self, length: int, last: Step | None = None) -> "Record":
        """A copy with only its first events, and any comings and goings that come straight after.

        Given the last of their steps, it replays nothing.
        """
        kept = bisect_left(self.turns, length, key=lambda turn: turn.start)
        cut = copy(self)
        cut.turns, cut.length, cut.dice_rolled = self.turns[:kept], length, list(self.dice_rolled)
        for turn in self.turns[max(0, kept - 1) :]:
            lost = turn.events[max(0, length - turn.start) :]
            cut.dice_rolled[turn.seat] -= _dice_in(lost)
        cut.state, cut.last = self.turns[0].opening if self.turns else self.state, None
        if kept:
            turn = cut.turns[-1]
            events = turn.events[: length - turn.start]
            cut.last = last or next(islice(turn.steps(), len(events) - 1, None))
            cut.state = cut.last.after
            if not cut.last.end:
                cut.turns[-1] = PlayedTurn(turn.opening, turn.start, events)
        turn_in_play, begun = cut.place
        cut._keep_interludes(sum(each.turn <= turn_in_play for each in self.interludes))
        if not begun and (latest := cut.interludes_before(turn_in_play)):
            cut.state = latest[-1].after
        return cut

    def _keep_interludes(self, count: int) -> None:
        """The later ones go, with the seats that they added and the dice that they abandoned."""
        self.interludes, lost = self.interludes[:count], self.interludes[count:]
        for turn in filter(None, (each.abandoned for each in lost)):
            self.dice_rolled[turn.seat] -= _dice_in(turn.events)
        if lost:
            seats, header = lost[0].before.rules.seats, self.header
            self.header = replace(header, players=header.players[:seats], bots=header.bots[:seats])
            del self.dice_rolled[seats:]

    def _row(self, seat: int, end: TurnEnd) -> int:
        """The scorecard has a row for each box, round, roll-off or time around the table."""
        if end.box:
            return self.header.rules.match.boxes.index(end.box)
        if len(self.turns) == 1:
            return 0
        last = self.turns[-2]
        assert last.end
        if not end.stage:  # The rows are times around the table.
            return last.row + (seat <= last.seat)
        between = self.interludes_before(len(self.turns) - 1)
        settled = last.end.settlement or any(each.settlement for each in between)
        return last.row + (bool(settled) or last.end.stage != end.stage)

    def events(self) -> Iterator[Event]:
        return (event for turn in self.turns for event in turn.events)

    def steps(self) -> Iterator[Step]:
        return (step for turn in self.turns for step in turn.steps())


def _dice_in(events: Iterable[Event]) -> int:
    return sum(len(event.faces) for event in events if isinstance(event, Dice))
