"""The dialogs of a game in progress."""

from math import inf

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from threes.catalogue import Message, Sentences, say
from threes.coach.facts import Hint, Verdict
from threes.files import reason
from threes.games.base import State
from threes.present.hint import hint_report
from threes.present.labels import move_label
from threes.present.tutor import comparison, warning
from threes.tui.look import GOLD, MUTED, fitted
from threes.tui.options import SWITCHES, Options
from threes.tui.widgets.dialogs import Dialog, Menu

LIST_KEYS = ("up", "down", "home", "end", "pageup", "pagedown", "enter", "escape")


class Advice(Menu):
    """A list that sits below the dice, which it is about. Keys meant for the table never answer it.

    With a `glance`, it takes no answer that was typed before it had been open for so many seconds.
    """

    def __init__(
        self,
        heading: str,
        text: str | Content,
        entries: list[str],
        accept_label: str = "",
        glance: float | None = None,
    ) -> None:
        super().__init__(heading, text, entries, accept_label)
        self.overtyped = False  # Whether keys for the table came before the answer.
        self._glance = glance or 0
        self._noticed = -inf if glance is None else events.Event().time + glance
        self._waiting = Static()
        self._waiting.display = False

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._waiting

    def is_answered_by(self, key: events.Key) -> bool:
        unmarked = key.key == "enter" and self._list.highlighted is None
        return key.key in LIST_KEYS and key.time >= self._noticed and not unmarked

    def show_waiting(self, keys: str, latest: float) -> None:
        """The player is typing on, so no entry stays marked for their next Enter to choose."""
        self.overtyped = True
        self._noticed = max(self._noticed, latest + self._glance)
        self._list.highlighted = None
        self._waiting.display = True
        lines = say("terminal-waiting", keys=keys), say("terminal-choose-first")
        self._waiting.update(Content.styled("\n".join(lines), GOLD))


def hint_dialog(hint: Hint) -> Advice:
    report = hint_report(hint)
    (part,) = report.parts
    notes = str(Sentences(*part.lines))
    text = Content.assemble((report.title, "bold"), (f"\n{notes}" if notes else "", MUTED))
    rows = part.rows[1:]
    width = max(28, *(cell_len(move) for move, _ in rows))
    entries = [fitted(move, width) + fitted(value, 10, right=True) for move, value in rows]
    entries[0] += f"  {say('terminal-best')}"
    return Advice(say("terminal-hint", unit=hint.unit), text, entries, say("terminal-play-it"))


def tutor_dialog(verdict: Verdict, state: State, glance: float) -> Advice:
    """Its second entry plays the move as chosen, and its third asks for the answer."""
    go_on = say("terminal-go-on", move=move_label(verdict.move, state))
    entries = [say("tutor-think-again"), go_on, say("tutor-show-me")]
    return Advice(say("common-are-you-sure"), warning(verdict), entries, glance=glance)


def answer_dialog(verdict: Verdict, state: State) -> Advice:
    chosen, better = move_label(verdict.move, state), move_label(verdict.better, state)
    entries = [say("terminal-take-advice", move=better), say("terminal-go-on", move=chosen)]
    return Advice(say("terminal-tutor-says"), comparison(verdict), entries, glance=0)


class OptionsDialog(Dialog[None]):
    """Changes the options in place, and saves them."""

    BINDINGS = [Binding("o", "close"), Binding("space", "switch")]
    close_label = Message("keys-done")

    def __init__(self, options: Options) -> None:
        super().__init__(say("terminal-options"), say("terminal-options.help"))
        self._options = options

    def body(self) -> ComposeResult:
        yield OptionList(*self._entries(), compact=True)

    @on(OptionList.OptionSelected)
    def action_switch(self) -> None:
        entries = self.query_one(OptionList)
        index = entries.highlighted or 0
        self._options.switch(SWITCHES[index])
        entries.replace_option_prompt_at_index(index, self._entries()[index])
        try:
            self._options.save()
        except OSError as error:
            self.notify(say("terminal-options-unsaved", reason=reason(error)), markup=False)

    def _entries(self) -> list[Content]:
        switch = {True: say("terminal-on"), False: say("terminal-off")}
        width = max(map(cell_len, switch.values()))
        return [
            Content(f"[{fitted(switch[getattr(self._options, name)], width)}] ")
            + say(f"terminal-option-{name}")
            for name in SWITCHES
        ]
