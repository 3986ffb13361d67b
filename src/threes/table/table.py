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
from threes.games.die import Die, Faces
from threes.games.events import ROLL, Dice, Move, Roll
from threes.record.header import checked_seed
from threes.record.model import Header, Help, Record, Step
from threes.record.names import checked_names
from threes.record.words import read_move, read_steps
from threes.table.change import Change, Checked
from threes.table.correct import Correction
from threes.table.seating import Player
from threes.table.undo import Corrected, Entered, Undoable, UndoStack


class Chance(Protocol):
    """Where dice, and the bots' randomness, come from: usually a `DiceStream`."""

    def faces(self, start: int, dice: int, die: Die) -> Faces: ...

    def luck(self, purpose: str) -> Random: ...


class Table:
    def __init__(
        self, record: Record, dice: Chance | None = None, luck: Chance | None = None
    ) -> None:
        """Go on with a record. Its dice come from its seed, or entropy, unless `dice` is given."""
        self.record = record
        header = record.header
        self.bots = [built_in(kind, header.rules) if kind else None for kind in header.bots]
        self.people = record.people  # Whose seats they are, whoever plays them now.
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
        return self.record.header.rules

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
        if not self.real_dice or not (done := self._undo.latest(self.record, people)):
            return None
        return Undoable(done, self.record.length > done.length, self.record.header)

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
        """Taking back a person's latest entry or correction, and any bot's moves since."""
        if not self.real_dice:
            raise IllegalMove(Message("table-no-undo"))
        if (undoable := self.undoable) is None:
            raise IllegalMove(Message("table-nothing-to-undo"))
        return Checked(Change("undo"), self.state, record=undoable.done.taken_from(self.record))

    def check_correction(self, correction: Correction) -> Checked:
        """A correction that `threes.table.correct` has worked out, here or on a snapshot."""
        self._check_basis(correction.basis)
        index, record = correction.index, correction.record
        events = tuple(map(str, record.turns[index].events))
        change = Change("correction", events, index, len(correction.dropped))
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
        self.record = checked.record
        self.record.header = before.header  # A seat may have changed hands since it was checked.
        if change.turn is None:
            self._unmark()
            self._undo.forget_latest(self.record.length)
        else:
            self._undo.add(Corrected(self.record.turns[change.turn], self.record.length, before))
            self.size += self.record.length - before.turns[change.turn].start
        return []

    def redo(self, change: Change) -> None:
        """Apply a stored change again. Seats are handed over by `hand_over`, at any point."""
        if change.kind == "undo":
            self.undo()
        elif change.turn is None:
            self.apply(Checked(change, self.state, list(_read(change.events, self.state))))
        else:
            turns = self.record.turns
            if not 0 <= change.turn < len(turns) - change.dropped:
                raise IllegalMove(Message("table-no-turn", number=str(change.turn + 1)))
            mended = self.record.before_turn(change.turn)
            for step in _read(change.events, mended.state):
                mended.add(step)
            for turn in turns[change.turn + 1 : len(turns) - change.dropped]:
                for step in turn.steps(mended.state):
                    mended.add(step)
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
        if not 0 <= seat < self.rules.seats:
            raise SettingError(Message("table-no-seat", number=str(seat + 1)))
        if bot is None and seat not in self.people:
            self._adopt(seat)
        self.bots[seat] = bot
        self.record.header = replace(self.record.header, bots=tuple(map(_kind, self.bots)))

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


def _kind(bot: Bot | None) -> str | None:
    return bot.kind if bot and not bot.own else None
