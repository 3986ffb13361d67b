"""Boxes that open over a screen. Escape closes any of them, with None."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from threes.catalogue import Message, Text, say
from threes.errors import ThreesError
from threes.games.base import Rules
from threes.present.rulebook import how_to_play
from threes.present.turns import turn_words
from threes.tui.widgets.keycap import Keycap
from threes.tui.widgets.scoring_lines import table_to_read

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    BINDINGS = [Binding("escape", "close")]
    accept_label: Text = ""  # What its key does, if it does more than close.
    accept_key = "enter"
    close_label: Text = Message("keys-close")
    scrolls = False  # Whether the arrow keys move through its words.

    def __init__(self, heading: str, text: str | Content = "") -> None:
        super().__init__()
        self._heading = heading
        self._text = Content(text) if isinstance(text, str) else text

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as box:
            box.border_title = Content(self._heading)
            if self._text:
                with VerticalScroll(id="words", can_focus=self.scrolls):
                    yield Static(self._text)
            yield from self.body()
            with Horizontal(id="answers"):
                if self.accept_label:
                    yield Keycap(str(self.accept_label), "accept", self.accept_key, id="accept")
                yield Keycap(str(self.close_label), "close", "esc", id="close")

    def body(self) -> ComposeResult:
        yield from ()

    def answer(self, result: T | None) -> None:
        if self.is_active:  # A second key may arrive before the first has closed the box.
            self.dismiss(result)

    def action_close(self) -> None:
        self.answer(None)


class Notice(Dialog[None]):
    """Something to read."""

    BINDINGS = [Binding("enter,space,question_mark", "close")]
    scrolls = True


class Choose(Dialog[int]):
    """A list, answered with the index of the entry chosen."""

    def __init__(
        self,
        heading: str,
        text: str | Content,
        entries: Sequence[str],
        accept_label: str = "",
        marked: int = 0,
    ) -> None:
        super().__init__(heading, text)
        self._list = OptionList(*map(Content, entries), compact=True)
        self._list.highlighted = marked
        self.accept_label = accept_label or say("keys-choose")

    def body(self) -> ComposeResult:
        yield self._list

    @on(OptionList.OptionSelected)
    def action_accept(self) -> None:
        if self._list.highlighted is not None:
            self.answer(self._list.highlighted)


class Menu(Choose):
    """A list for a game in progress, whose keys are not overtaken by those typed after them."""

    BINDINGS = [
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
        Binding("enter", "accept", priority=True),
        Binding("escape", "close", priority=True),
    ]

    def action_move(self, step: int) -> None:
        (self._list.action_cursor_down if step > 0 else self._list.action_cursor_up)()


class Confirm(Choose):
    """What saving would do. It starts on No, so only a deliberate choice saves."""

    BINDINGS = [
        Binding("pageup", "scroll(-1)", priority=True),
        Binding("pagedown", "scroll(1)", priority=True),
    ]

    def __init__(self, queries: Sequence[str]) -> None:
        entries = [say("terminal-go-back"), say("terminal-save-it")]
        super().__init__(say("common-are-you-sure"), "\n".join(queries), entries)

    def on_key(self, key: events.Key) -> None:
        if key.is_printable:  # The player has not seen this, and their next Enter is no answer.
            self._list.highlighted = None

    def action_scroll(self, pages: int) -> None:
        words = self.query_one("#words")
        words.scroll_relative(y=pages * (words.size.height - 1), animate=False)


class Ask(Dialog[T]):
    """A typed answer, asked again until `read` takes it.

    If `query` has anything to say of the answer, that is shown and must be agreed to.
    """

    # With priority, none of these is overtaken by the keys that follow it.
    BINDINGS = [
        Binding("enter", "submit", priority=True),
        Binding("backspace", "erase", priority=True),
        Binding("escape", "close", priority=True),
    ]
    accept_label: Text = Message("keys-ok")
    close_label = Message("keys-cancel")
    longest = 60

    def __init__(
        self,
        heading: str,
        question: str,
        read: Callable[[str], T],
        query: Callable[[T], Sequence[str]] = lambda answer: (),
    ) -> None:
        super().__init__(heading, question)
        self._read, self._query = read, query

    def body(self) -> ComposeResult:
        yield Input(max_length=self.longest, compact=True)
        yield Static(id="fault")

    def on_mount(self) -> None:
        self.set_focus(self.query_one(Input))  # At once, for digits that were typed ahead.

    @property
    def _field(self) -> Input:
        """The one that is being typed in."""
        return self.focused if isinstance(self.focused, Input) else self.query_one(Input)

    async def action_submit(self) -> None:
        await self._typed_in()
        self.action_accept()

    async def action_erase(self) -> None:
        await self._typed_in()
        self._field.action_delete_left()

    async def _typed_in(self) -> None:
        """Wait until the field has taken every key that was sent to it."""
        done = asyncio.Event()
        if self._field.call_later(done.set):
            await done.wait()

    def action_accept(self) -> None:
        if not self.is_active:
            return
        entry = self.query_one(Input)
        self._field.select_all()  # If it is asked again, typing replaces it.
        fault = self.query_one("#fault", Static)
        try:
            answer = self._read(entry.value)
        except ThreesError as error:
            fault.update(Content(str(error)))
            return
        fault.update("")

        def confirmed(agreed: int | None) -> None:
            if agreed:
                self.answer(answer)

        if queries := self._query(answer):
            self.app.push_screen(Confirm(queries), confirmed)
        else:
            self.answer(answer)


def rules_notice(rules: Rules, names: Sequence[str] = ()) -> Notice:
    table = turn_words(rules.turn).scoring_table()
    paragraphs = (
        table_to_read(table) if table and line == table.in_words else Content(line)
        for part in how_to_play(rules, names).parts
        for line in part.lines
    )
    return Notice(say("terminal-how-to-play", game=rules.title), Content("\n\n").join(paragraphs))
