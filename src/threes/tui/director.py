"""The pace of a game: who is to act, what is on show, and for how long.

One worker at a time plays things out. Starting another cancels it, so a bot's answer to a position
that has since been undone or handed over is never played.
"""

import asyncio
import random
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Literal, Protocol, TypeVar

from threes.catalogue import Sentences, say
from threes.coach.facts import Verdict
from threes.errors import ThreesError
from threes.games.events import ROLL, Box, Keep, Move, Roll
from threes.present.corrections import undo_label
from threes.present.ending import ending
from threes.present.labels import turn_label
from threes.present.story import Moment, Mood, tell, tell_rearrangement, winning
from threes.record.model import Step
from threes.table.change import Checked
from threes.table.correct import Correction
from threes.table.table import Table
from threes.table.undo import Renamed
from threes.tui.coaching import Coach
from threes.tui.look import told_apart
from threes.tui.options import Options
from threes.tui.threads import in_thread
from threes.tui.view import View

T = TypeVar("T")

Phase = Literal[
    "asking",  # A person is to move.
    "moving",  # Their move is being judged and made.
    "rolling",  # Their dice are tumbling.
    "showing",  # A bot is playing, or a turn's end is on show.
    "stuck",  # A bot has failed.
    "over",
]

# In seconds.
PAUSES = {"plain": 0.9, "warning": 1.4, "score": 1.4, "bust": 2.0, "round": 2.0, "perfect": 3.5}
POINTING, TUMBLE, PATIENCE = 0.8, 0.06, 0.5
TUMBLES = 6
REMEMBERED = 30
NAME_WIDTH = 20


class Stage(Protocol):
    def redraw(self) -> None: ...

    async def rethink(self, verdict: Verdict) -> Move | None:
        """The move to make after the tutor's warning, if any."""

    def report_failure(self, trouble: str) -> None: ...

    def perform(self, play: Callable[[], Awaitable[None]] | None) -> None:
        """Stop whatever was being played out, and start this."""


class Director:
    def __init__(
        self, table: Table, coach: Coach, options: Options, pace: float, stage: Stage
    ) -> None:
        self._table, self._coach, self._options = table, coach, options
        self._pace, self._stage = pace, stage
        self.phase: Phase = "showing"
        self.turn = View(table)  # The turn in play.
        self.view = self.turn  # What is on show: that, or for a moment the turn just over.
        self.moments: deque[Moment] = deque(maxlen=REMEMBERED)
        self.watched = asyncio.Event()  # Clear while a dialog hides the table.
        self._skipping = asyncio.Event()
        self._news: Moment | None = None
        self._in_passing: Moment | None = None  # One that came in mid-turn, such as hot dice.
        self._retell()

    @property
    def short_names(self) -> Sequence[str]:
        return told_apart(self._table.names, NAME_WIDTH)

    @property
    def listening(self) -> bool:
        """Whether a person may move. A scorekeeper need not wait for a pause to end."""
        table = self._table
        hurried = self.phase == "showing" and not table.rolls_itself and not table.state.finished
        return self.phase == "asking" or hurried

    @property
    def saying(self) -> Moment:
        if self._news:
            return self._news
        if self.phase == "over":
            finish = ending(self._table.record)
            text = str(Sentences(finish.headline, finish.margin))
            return replace(winning(self._table.state, self.short_names), text=text)
        prompt = self.turn.drawing.prompt() if self.phase == "asking" else ""
        return replace(self._in_passing or Moment("plain", ""), text=prompt)

    def carry_on(self) -> None:
        """Go on from the table as it stands."""
        self._face_the_turn()
        self._follow([])

    def choose(self, move: Move, advised: bool = False) -> None:
        """A person's move. The tutor leaves alone one that is picked from a hint."""
        if not self.listening or (move == ROLL and not self._table.rolls_itself):
            return
        with self._refusing():
            if not isinstance(move, Roll):
                self._table.state.apply(move)
            tutored = self._options.tutor and not advised and len(self._table.state.moves()) > 1
            if tutored or self._table.rolls_itself:
                self._set("moving")
                self._stage.perform(partial(self._make, move, tutored))
            else:
                self.enter(str(move))

    def enter(self, words: str) -> None:
        """An entry of real dice. It applies at once, so that the next key already follows it."""
        with self._refusing():
            self._follow(self._note(self._table.enter(words)))

    def type_face(self, face: int) -> None:
        if not self.listening:
            return
        with self._refusing():
            if roll := self.turn.type_face(face):
                self.enter(roll)
            else:
                self._follow([])

    def adjust(self, change: Callable[[View], None]) -> None:
        """Change a person's half-made choice."""
        if self.listening:
            change(self.turn)
            self._follow([])

    def refuse(self, cause: str) -> None:
        if self.listening:
            self._follow([])
        self._show(Moment("warning", cause))

    @property
    def undoable(self) -> str | None:
        """What `undo` would take back: a face or a pick comes before anything at the table."""
        if self._table.real_dice and self.listening and (begun := self.turn.half_made()):
            return begun
        undoable = self._table.undoable
        return undo_label(undoable) if undoable else None

    def undo(self) -> None:
        if self._table.real_dice and self.listening and self.turn.half_made():
            self.adjust(lambda view: view.take_back())
            return
        with self._refusing():
            self._start_again(say("terminal-took-back", what=undo_label(self._table.undo())))

    def correct(self, correction: Correction) -> None:
        with self._refusing():
            self._table.correct(correction)
            turn = correction.record.turns[correction.index]
            label = turn_label(turn, self.short_names[turn.seat])
            self._start_again(say("terminal-corrected", turn=label))

    def rearrange(self, checked: Checked) -> None:
        """Someone joins, leaves or is renamed, or the game is ended."""
        with self._refusing():
            before = self.turn
            self._table.apply(checked)
            what = self._table.latest_rearrangement
            assert what
            told = tell_rearrangement(what, self.short_names)
            self._start_again(str(Sentences(*(each.text for each in told if each.mood != "win"))))
            if isinstance(what, Renamed):  # A record has no place for it.
                self.moments.extend(told)
            if (
                before.wants_faces
                and self.turn.wants_faces
                and self.turn.state.seat == before.state.seat
            ):
                self.turn.incoming = before.incoming[: self.turn.state.dice_to_roll - 1]
            self._stage.redraw()

    def skip(self) -> None:
        """Cut every pause short until a person is to move."""
        self._skipping.set()

    async def awaiting(self, answer: Awaitable[T], who: str) -> T:
        """An answer, with a word to the players if it is slow to come."""
        thinking = Moment("plain", say("terminal-thinking", name=who))
        reminder = asyncio.get_running_loop().call_later(PATIENCE, self._show, thinking)
        try:
            value = await answer
        finally:
            reminder.cancel()
        if self._news == thinking:
            self._show(None)
        return value

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except ThreesError as error:
            self.refuse(str(error))

    def _start_again(self, why: str) -> None:
        """The game's past has changed."""
        self._retell()
        self._face_the_turn()
        if self._table.bot_to_move:
            self._follow([Moment("round", why)])
        else:
            self._follow([])
            then = self.saying
            mood: Mood = "win" if self.phase == "over" else "round"
            self._show(Moment(mood, f"{why} {then.text}".rstrip(), then.kind, then.cry))

    def _follow(self, news: list[Moment]) -> None:
        """Show the news, and any bots' turns after it."""
        if news or self._table.bot_to_move:
            self._set("showing", news[0] if news else None)
            self._stage.perform(partial(self._play_on, news))
        else:
            self._stage.perform(None)
            self._settle()

    async def _make(self, move: Move, tutored: bool) -> None:
        if tutored:
            with suppress(ThreesError):  # A coach that cannot answer must not stop the game.
                judging = self._coach.judge(self._table.state, move)
                verdict = await self.awaiting(judging, say("terminal-tutor"))
                if verdict and verdict.serious:
                    self._table.coached(self._table.state, verdict.help)
                    await self.watched.wait()
                    if (second_thought := await self._stage.rethink(verdict)) is None:
                        self._settle()
                        return
                    move = second_thought
        if move == ROLL and not self._table.rolls_itself:
            self._settle()
            return
        news = await self._play(move)
        if not news and self._table.forced_roll:
            news = await self._play(ROLL)  # The dice that were not kept need no second key.
        await self._play_on(news)

    async def _play_on(self, news: list[Moment]) -> None:
        await self._announce(news)
        while self._table.bot_to_move:
            self._set("showing")
            name = self.short_names[self._table.state.seat]
            try:
                move = await self.awaiting(in_thread(self._table.bot_move), name)
            except ThreesError as error:
                await self.watched.wait()
                self._set("stuck", Moment("bust", say("terminal-cannot-move", name=name)))
                self._stage.report_failure(str(error))
                return
            if isinstance(move, Keep | Box):
                self.turn.point_at(move)
                self._set("showing")
                await self._pause(POINTING)
            await self.watched.wait()
            news = await self._play(move)
            if news or move == ROLL:
                await self._announce(news or [self.moments[-1]])
        self._settle()

    async def _play(self, move: Move) -> list[Moment]:
        """The dice tumble before the move is applied, so cancelling never leaves it half shown."""
        if move == ROLL and self.phase == "moving":
            self._set("rolling")
        if move == ROLL and self._options.animation and self._pace:
            for _ in range(0 if self._skipping.is_set() else TUMBLES):
                sides, dice = self._table.rules.turn.die.faces, self.turn.state.dice_to_roll
                self.turn.incoming = tuple(random.choices(sides, k=dice))
                self._show(None)
                await self._pause(TUMBLE)
        return self._note([self._table.play(move)])

    def _note(self, steps: list[Step]) -> list[Moment]:
        """Take in what has happened. Returns the news of a turn that it ended."""
        told = [moment for step in steps for moment in tell(step, self.short_names)]
        self.moments.extend(told)
        self._face_the_turn()
        if not steps[-1].end:
            self._in_passing = told[-1] if told[-1].kind else None
            return []
        self.view = View(self._table, ended=True)
        return [moment for moment in told if moment.mood != "win"]

    async def _announce(self, news: list[Moment]) -> None:
        for moment in news:
            self._set("showing", moment)
            await self._pause(PAUSES[moment.mood])
        self.view = self.turn

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds * self._pace):
                await self._skipping.wait()
        await self.watched.wait()

    def _settle(self) -> None:
        self._skipping.clear()
        self.view = self.turn
        self._set("over" if self._table.state.finished else "asking")

    def _face_the_turn(self) -> None:
        self.view = self.turn = View(self._table)
        self._in_passing = None

    def _retell(self) -> None:
        record, names = self._table.record, self.short_names
        self.moments.clear()
        for index in range(len(record.turns) + 1)[-REMEMBERED:]:
            for interlude in record.interludes_before(index):
                self.moments.extend(tell_rearrangement(interlude, names))
            for turn in record.turns[index : index + 1]:
                for step in deque(turn.steps(), maxlen=REMEMBERED):
                    self.moments.extend(tell(step, names))

    def _set(self, phase: Phase, news: Moment | None = None) -> None:
        self.phase = phase
        self._show(news)

    def _show(self, news: Moment | None) -> None:
        self._news = news
        self._stage.redraw()
