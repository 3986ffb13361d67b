"""Asking the coach about any position."""

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.events import DescendantFocus
from textual.widgets import Checkbox, Input, Label, Static

from threes.catalogue import say
from threes.errors import ThreesError
from threes.escaping import narrowed
from threes.games.base import MAX_SEATS, Rules, State
from threes.games.description import typed_faces
from threes.games.die import Die
from threes.present.asking import Blank, blanks, position_from
from threes.present.columns import in_columns
from threes.present.hint import hint_report
from threes.registry import all_games
from threes.tui.look import GOLD, MUTED, stacked
from threes.tui.screens.base import FullScreen
from threes.tui.threads import in_thread
from threes.tui.widgets.dialogs import Notice
from threes.tui.widgets.footer import Keys
from threes.tui.widgets.house_rules import HouseRules
from threes.tui.widgets.picker import Picker
from threes.tui.widgets.scoring_form import TableRule


class Field(VerticalGroup):
    """One blank of the form."""

    def __init__(self, blank: Blank, die: Die, given: list[str]) -> None:
        super().__init__()
        self.blank, self._die, self._given = blank, die, given

    def compose(self) -> ComposeResult:
        blank, given = self.blank, self._given
        if blank.kind == "dice":
            yield HorizontalGroup(Label(blank.label), Input(" ".join(given), compact=True))
            return
        if blank.slots[0].label != blank.label:
            yield Static(blank.label, classes="heading")
        for place, slot in enumerate(blank.slots):
            if blank.kind == "ticks":
                yield Checkbox(
                    Content(slot.label), slot.name in given, name=slot.name, compact=True
                )
            else:
                typed = Input("".join(given[place : place + 1]), slot.usual, compact=True)
                yield HorizontalGroup(Label(slot.label), typed)

    @property
    def answer(self) -> list[str]:
        typed = [narrowed(each.value) for each in self.query(Input)]
        if self.blank.kind == "dice":
            return typed_faces("".join(typed), self._die.names)
        return typed or [str(tick.name) for tick in self.query(Checkbox) if tick.value]

    @property
    def help(self) -> str:
        if self.blank.kind != "dice":
            return self.blank.help
        example = say("asking-type-dice", example=" ".join(self._die.names[:3]))
        return f"{self.blank.help}\n{example}"


class AskScreen(FullScreen[None]):
    AUTO_FOCUS = None
    BINDINGS = [
        Binding("tab", "app.focus_next", "keys-next-field"),
        Binding("ctrl+s", "ask", "keys-ask", key_display="ctrl+s"),
        Binding("escape", "dismiss", "keys-back"),
    ]

    def __init__(self, game: type[Rules], players: int = 2) -> None:
        super().__init__()
        self._game = Picker(list(all_games().values()), game, lambda each: each.title)
        self._players = Picker(list(range(1, MAX_SEATS + 1)), players, str)
        self._house_rules = HouseRules(game, None, as_before=False)
        self._fields = VerticalGroup()
        self._answers: dict[str, list[str]] = {}  # Those of blanks that have gone are kept too.

    def compose(self) -> ComposeResult:
        with Vertical(id="ask"):
            with Horizontal(id="forms"):
                with VerticalScroll(id="blanks", can_focus=False) as form:
                    form.border_title = say("asking-title")
                    yield HorizontalGroup(Label(say("asking-game")), self._game)
                    yield HorizontalGroup(Label(say("asking-players")), self._players)
                    yield self._fields
                yield self._house_rules
            yield Static(say("asking-welcome"), id="remark")
        yield Keys()

    async def on_mount(self) -> None:
        await self._show_blanks()
        self.query(Input).first().focus()

    @on(Picker.Picked)
    async def _picked(self, pick: Picker.Picked) -> None:
        if pick.picker is self._game:
            self.app.switch_screen(AskScreen(self._game.picked, self._players.picked))
        else:
            await self._show_blanks()

    @on(TableRule.Changed)
    async def _show_blanks(self) -> None:
        if not (rules := self._rules()):
            return
        self._note_answers()
        await self._fields.remove_children()
        await self._fields.mount_all(
            Field(blank, rules.turn.die, self._answers.get(blank.name, []))
            for blank in blanks(rules, self._players.picked)
        )
        self._remark(say("asking-welcome"))

    @on(DescendantFocus)
    def _explain(self, focus: DescendantFocus) -> None:
        """A complaint stays while the player goes to put it right."""
        field = next((each for each in focus.widget.ancestors if isinstance(each, Field)), None)
        if not self.query_one("#remark").has_class("warning"):
            self._remark(f"{field.help if field else ''}\n{say('asking-welcome')}".strip())

    @on(Input.Changed)
    @on(Checkbox.Changed)
    def _drop_the_question(self) -> None:
        if self.workers.cancel_group(self, "ask") or self.query("#remark.warning"):
            self._remark(say("asking-welcome"))

    @on(Input.Submitted)
    @work(exclusive=True, group="ask")
    async def action_ask(self) -> None:
        if not (rules := self._rules()):
            return
        self._note_answers()
        self._remark(say("asking-thinking"))
        try:
            state = position_from(rules, self._players.picked, self._answers)
            notice = Notice(say("asking-answer"), await in_thread(lambda: _advice(state, False)))
            self._remark(say("asking-welcome"))
            await self.app.push_screen(notice)
            solved = await in_thread(lambda: _advice(state, True))  # An estimate may have stood in.
            for words in notice.query("#words Static").results(Static):
                words.update(solved)
        except ThreesError as error:
            self._remark(str(error), warning=True)

    def _note_answers(self) -> None:
        self._answers |= {field.blank.name: field.answer for field in self.query(Field)}

    def _rules(self) -> Rules | None:
        """The rules as chosen; or None, having said what is wrong with them."""
        try:
            return self._game.picked.of(MAX_SEATS, self._house_rules.chosen)
        except ThreesError as error:
            self._remark(str(error), warning=True)
            return None

    def _remark(self, text: str, warning: bool = False) -> None:
        remark = self.query_one("#remark", Static)
        remark.update(Content(f"! {text}" if warning else text))
        remark.set_class(warning, "warning")


def _advice(state: State, wait: bool) -> Content:
    """It loads the solver, so it is for a thread."""
    from threes.coach.advice import hint

    report = hint_report(hint(state, wait))
    lines = [Content.styled(report.title, f"bold {GOLD}")]
    for part in report.parts:
        lines += map(Content, ["", *(in_columns(part.rows) if part.rows else ())])
        lines += (Content.styled(line, MUTED) for line in part.lines)
    return stacked(lines)
