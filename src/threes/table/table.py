"""The live game behind every front end. It holds no socket, thread or file.

A command is first checked, which changes nothing, and then applied. A server stores
its change in between. `play`, `enter`, `undo` and `correct` do both at once.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import Protocol, Self

from threes.bots.kinds import Bot, built_in
from threes.catalogue import Message
from threes.dice import DiceStream
from threes.errors import IllegalMove, SettingError
from threes.games.base import Rules, State
from threes.games.comings import GameOver, Join, Leave
from threes.games.die import Die, Faces
from threes.games.events import ROLL, Dice, Move, Roll
from threes.record.comings import Line, read_coming, write_coming
from threes.record.header import checked_seed
from threes.record.model import Header, Help, Interlude, Record, Step
from threes.record.names import checked_names
from threes.record.words import read_move, read_steps
from threes.table.change import Change, Checked
from threes.table.comings import renamed, with_line
from threes.table.correct import Correction
from threes.table.replay import replayed
from threes.table.seating import Player
from threes.table.undo import Corrected, Entered, Rearranged, Renamed, Undoable, UndoStack


class Chance(Protocol):
    """Where dice, and the bots' randomness, come from: usually a `DiceStream`."""

    def faces(self, start: int, dice: int, die: Die) -> Faces: ...

    def luck(self, purpose: str) -> Random: ...


class Table:
    def __init__(
        self, record: Record, dice: Chance | None = None, luck: Chance | None = None
    ) -> None:
        """Go on with a record. Its dice come from its seed, or entropy, unless `dice` is given."""
        header = record.header
        self.bots: list[Bot | None] = []
        self.people: set[int] = set()  # Whose seats they are, whoever plays them now.
        self._take_up(record)
        # Every event taken in, with those since undone and those that corrections played again.
        # The table's memory, and the time to rebuild it, grow with this.
        self.size = record.length
        self._dice = dice or DiceStream.from_seed(header.seed)
        # Bots draw from a key of their own when the dice's key is a secret.
        self._luck = luck or (DiceStream.from_seed(None) if dice else self._dice)
        self._undo = UndoStack(record.length)

    @classmethod
    def new(
        cls,
        game: type[Rules],
        players: Sequence[Player],
        settings: Mapping[str, object] | None = None,
        *,
        real_dice: bool = False,
        seed: int | None = None,
    ) -> Self:
        rules = game.of(len(players), settings, [player.name for player in players])
        names = checked_names(player.name for player in players)
        kinds = tuple(_kind(player.bot) for player in players)
        table = cls(Record(Header(rules, names, kinds, real_dice, checked_seed(seed))))
        table.bots = [player.bot for player in players]
        table.people = {seat for seat, bot in enumerate(table.bots) if not bot}
        return table

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def rules(self) -> Rules:
        """For everyone who has sat. The header's are for those who started."""
        return self.state.rules

    @property
    def names(self) -> tuple[str, ...]:
        return self.record.header.players

    @property
    def players(self) -> list[Player]:
        return [Player(name, bot) for name, bot in zip(self.names, self.bots, strict=True)]

    @property
    def real_dice(self) -> bool:
        return self.record.header.real_dice

    @property
    def waits_for_solver(self) -> bool:
        """A seeded game must not depend on how soon a solve ends."""
        return self.record.header.seed is not None

    @property
    def help(self) -> Help | None:
        """What the coach has said about the choice at hand."""
        return self.record.marks.help_with(self.record.place[0], self.state.hand)

    @property
    def undoable(self) -> Undoable | None:
        people = [bot is None for bot in self.bots]
        if not (done := self._undo.latest(self.record, people if self.real_dice else None)):
            return None
        followed = self.record.length > done.length
        if followed and not self.real_dice:  # On the program's dice, a roll is a roll.
            return None
        return Undoable(done, followed, self.record.header)

    @property
    def latest_rearrangement(self) -> Interlude | Renamed | None:
        """For a front end to tell, once it has applied a coming, a going or a change of name."""
        done = self._undo.latest(self.record, None)
        return done.what if isinstance(done, Rearranged) else None

    def snapshot(self) -> Self:
        """A copy for a thread to read while play goes on: for `bot_move`, or its record."""
        still = copy(self)
        still.record, still.bots = self.record.copy(), list(self.bots)
        return still

    # What plays itself.

    @property
    def bot_to_move(self) -> bool:
        return not self.state.finished and self.bots[self.state.seat] is not None

    @property
    def rolls_itself(self) -> bool:
        """Whether the program rolls for the player to move. For a bot it always does."""
        return not self.real_dice or self.bot_to_move

    @property
    def forced_roll(self) -> bool:
        """Whether the program's roll is all that can happen next."""
        return self.rolls_itself and self.state.moves() == (ROLL,)

    def bot_move(self, wait: bool | None = None) -> Move:
        """What the bot to move would do. This changes nothing, so a thread may call it."""
        state, bot = self.state, self.bots[self.state.seat]
        if bot is None or state.finished:
            raise IllegalMove(Message("table-not-a-bots-turn"))
        if len(moves := state.moves()) == 1:
            return moves[0]
        luck = self._luck.luck(f"bot:{self._dice_drawn()}")
        return bot.choose(state, luck, self.waits_for_solver if wait is None else wait)

    def play_on(self, wait: bool | None = None) -> Iterator[Step]:
        """Play forced rolls and bots' moves, one at a time, until a person has a choice."""
        while self.bot_to_move or self.forced_roll:
            yield self.play(self.bot_move(wait) if self.bot_to_move else ROLL)

    # Checking, which changes nothing.

    def check_move(self, move: Move) -> Checked:
        """A move for the player whose turn it is."""
        event = self._roll() if isinstance(move, Roll) else self.rules.with_die(move)
        return self._adding([Step(self.state, event, *self.state.step(event))])

    def check_entry(self, words: str) -> Checked:
        """A line in the record's words: all of it, or if it raises, none of it.

        On the program's dice a line is one move. With real dice it is any part of a turn, or
        `score N`; `typo_warning` says whether to query it first.
        """
        if self.state.finished:
            raise IllegalMove(Message("table-game-over"))
        if self.rolls_itself:
            return self.check_move(read_move(words, self.state))
        if not (steps := list(read_steps(words, self.state))):
            raise IllegalMove(Message("table-empty-entry"))
        return self._adding(steps)

    def check_undo(self) -> Checked:
        """Taking back the latest thing that a person did, and any bot's moves since."""
        if (undoable := self.undoable) is None:
            raise IllegalMove(
                Message("table-nothing-to-undo" if self.real_dice else "table-no-undo")
            )
        return Checked(Change("undo"), self.state, record=undoable.done.taken_from(self.record))

    def check_correction(self, correction: Correction) -> Checked:
        """A correction that `threes.table.correct` has worked out, here or on a snapshot."""
        self._check_basis(correction.basis)
        events = tuple(map(str, correction.turn.events))
        change = Change("correction", events, correction.index, supplied=correction.supplied)
        return Checked(change, self.state, record=correction.record)

    def check_join(self, player: Player, points: int | None = None) -> Checked:
        """A new last seat, with this score or stack, or else the usual one."""
        name = checked_names([*self.names, player.name])[-1]
        return self.check_coming(Line(Join(points), name, _kind(player.bot)))

    def check_leave(self, seat: int) -> Checked:
        return self.check_coming(Line(Leave(self._seat(seat))))

    def check_game_over(self) -> Checked:
        """Its record's state has those who would win."""
        return self.check_coming(Line(GameOver()))

    def check_coming(self, line: Line) -> Checked:
        """Any of those three as a record has it, or a change of who leads."""
        change = Change("coming", (write_coming(line, self.names),))
        return Checked(change, self.state, record=with_line(self.record, line))

    def check_rename(self, seat: int, name: str) -> Checked:
        record = renamed(self.record, self._seat(seat), name)
        change = Change("rename", (self.names[seat], record.header.players[seat]))
        return Checked(change, self.state, record=record)

    # Changing.

    def apply(self, checked: Checked) -> list[Step]:
        self._check_basis(checked.basis)
        change, before = checked.change, self.record
        if checked.record is None:
            self._mark()
            if change.kind == "entry":
                self._undo.add(Entered.of(checked.steps, before))
            self.size += len(checked.steps)
            return [before.add(step) for step in checked.steps]
        self._take_up(record := checked.record)
        if change.kind == "undo":
            self._unmark()
            self._undo.forget_latest(record.length)
        elif change.turn is not None:
            self._undo.add(Corrected(before.turns[change.turn], record.length, before))
            self.size += max(1, record.length - before.turns[change.turn].start)
        else:
            self._undo.add(
                Rearranged(_rearrangement(change, before, record), record.length, before)
            )
            self.size += max(1, len(before.turns))  # Its undo keeps a list of them.
        return []

    def redo(self, change: Change) -> None:
        """Apply a stored change again. Seats are handed over by `hand_over`, at any point."""
        if change.kind == "undo":
            self.undo()
        elif change.kind == "coming":
            self.apply(self.check_coming(read_coming(change.events[0], self.names, saved=True)))
        elif change.kind == "rename":
            self.apply(self.check_rename(self.names.index(change.events[0]), change.events[1]))
        elif change.turn is None:
            self.apply(Checked(change, self.state, list(_read(change.events, self.state))))
        else:
            kept = self.record.before_turn(-change.dropped) if change.dropped else self.record
            mended = replayed(kept, change.turn, " / ".join(change.events), change.supplied).record
            self.apply(Checked(change, self.state, record=mended))

    def play(self, move: Move) -> Step:
        return self.apply(self.check_move(move))[0]

    def enter(self, words: str) -> list[Step]:
        return self.apply(self.check_entry(words))

    def undo(self) -> Undoable:
        """Returns what was taken back."""
        checked, undoable = self.check_undo(), self.undoable
        assert undoable
        self.apply(checked)
        return undoable

    def correct(self, correction: Correction) -> None:
        self.apply(self.check_correction(correction))

    def is_news(self, state: State, help: Help) -> bool:
        """Whether this is help with the choice at hand that the record does not have yet."""
        return state is self.state and len(state.moves()) > 1 and help.after(self.help) != self.help

    def coached(self, state: State, help: Help) -> None:
        """Note what the coach has said about this position, for the review."""
        if self.is_news(state, help):
            self.record.marks.add_help(self.record.place[0], state.hand, help)

    def hand_over(self, seat: int, bot: Bot | None) -> None:
        """Give a seat to a bot, or with None back to a person. The name stays."""
        if self._seat(seat) not in self.people and bot is None:
            self._adopt(seat)
        self.bots[seat] = bot
        self._take_up(self.record)

    def _take_up(self, record: Record) -> None:
        """Go on with this record. A seat that was here already stays with whoever plays it now."""
        header, known = record.header, len(self.bots)
        new = [built_in(kind, header.rules) if kind else None for kind in header.bots[known:]]
        self.bots = self.bots[: len(header.players)] + new
        self.people = {seat for seat in self.people if seat < len(self.bots)}
        if new:
            self.people |= {seat for seat in record.people if seat >= known}
        self.record, record.header = record, replace(header, bots=tuple(map(_kind, self.bots)))

    def _seat(self, seat: int) -> int:
        if not 0 <= seat < self.rules.seats:
            raise SettingError(Message("table-no-seat", number=str(seat + 1)))
        return seat

    def _adding(self, steps: Sequence[Step]) -> Checked:
        events = tuple(str(step.event) for step in steps)
        return Checked(Change("move" if self.rolls_itself else "entry", events), self.state, steps)

    def _mark(self) -> None:
        if self.bot_to_move and self.state.seat in self.people:
            self.record.marks.stand_in.setdefault(*self.record.place)

    def _unmark(self) -> None:
        """A stand-in's moves that were taken back may now be made by the person."""
        stand_in, place = self.record.marks.stand_in, self.record.place
        for turn in [turn for turn, event in stand_in.items() if (turn, event) >= place]:
            del stand_in[turn]

    def _adopt(self, seat: int) -> None:
        """A person takes a bot's seat, and none of the credit for its turns so far."""
        self.people.add(seat)
        self.record = record = self.record.copy()  # A new one is written out afresh.
        played = (index for index, turn in enumerate(record.turns) if turn.seat == seat)
        record.marks.stand_in.update(dict.fromkeys(played, 0))

    def _check_basis(self, basis: State) -> None:
        if basis is not self.state:
            raise IllegalMove(Message("table-moved-on"))

    def _roll(self) -> Dice:
        state = self.state
        if not self.rolls_itself and not state.finished:
            raise IllegalMove(Message("table-real-dice"))
        # Where no roll is due, one die lets the rules say why not.
        die = self.rules.turn.die
        return Dice(self._dice.faces(self._dice_drawn(), state.dice_to_roll or 1, die), die)

    def _dice_drawn(self) -> int:
        rolled = zip(self.record.dice_rolled, self.bots, strict=True)
        return sum(dice for dice, bot in rolled if bot or not self.real_dice)


def _read(events: Iterable[str], state: State) -> Iterator[Step]:
    for words in events:
        (step,) = read_steps(words, state)
        yield step
        state = step.after


def _rearrangement(change: Change, before: Record, after: Record) -> Interlude | Renamed:
    if change.kind == "rename":
        return Renamed(before.header.players.index(change.events[0]), *change.events)
    return after.interludes[len(before.interludes)]


def _kind(bot: Bot | None) -> str | None:
    return bot.kind if bot and not bot.own else None
