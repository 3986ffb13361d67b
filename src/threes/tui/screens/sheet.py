"""A score sheet as it is read, with the fields that put that right before it is added."""

import asyncio

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, ScrollableContainer, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Input, Label, Static

from threes.catalogue import say
from threes.errors import ThreesError
from threes.escaping import printable
from threes.games.base import Rules
from threes.games.settings import Value
from threes.present.columns import in_columns
from threes.present.scene import Scene
from threes.present.sheets import Preview, in_a_line
from threes.present.text import card_table
from threes.record.header import date_text
from threes.record.rule_set import RuleSet
from threes.registry import all_games
from threes.sheets.sheet import Given, Sheet
from threes.tui.screens.base import FullScreen
from threes.tui.threads import in_thread
from threes.tui.widgets.footer import Keys
from threes.tui.widgets.house_rules import HouseRules
from threes.tui.widgets.picker import Picker
from threes.tui.widgets.scoring_form import TableRule

TYPING = 0.3  # Seconds.
MOST_FAULTS = 20
CELLS = [None, "turns", "totals", "games"]


class SheetScreen(FullScreen[tuple[Given | None] | None]):
    """It gives how to read the sheet, or None to leave it out, in a tuple. Escape gives None."""

    AUTO_FOCUS = "#add"
    BINDINGS = [
        Binding("tab", "app.focus_next", "keys-next-field"),
        Binding("ctrl+s", "add", "keys-add", key_display="ctrl+s"),
        Binding("escape", "cancel", "keys-import-nothing"),
    ]

    def __init__(self, sheet: Sheet, game: type[Rules], number: int, count: int) -> None:
        super().__init__()
        self._sheet, self._several = sheet, count > 1
        self._title = name = printable(sheet.name)
        if self._several:
            self._title = say("terminal-sheet-number", sheet=name, number=number, count=count)
        self._game = Picker(list(all_games().values()), game, lambda each: each.title)
        self._cells = Picker(
            [*CELLS], None, lambda c: say(f"terminal-sheet-cells-{c or 'unknown'}")
        )
        self._date = Input(compact=True, id="date")
        self._players = Input(compact=True, id="players")
        self._rules: HouseRules | None = None
        self._rules_for: tuple[type[Rules], dict[str, Value]] | None = None

    @property
    def game(self) -> type[Rules]:
        return self._game.picked

    def compose(self) -> ComposeResult:
        with Vertical(id="sheet"):
            with Horizontal(id="forms"), ScrollableContainer(id="read") as box:
                box.border_title = Content(self._title)
                yield Static(id="card")
            with VerticalScroll(id="remarks"):
                yield Static()
            with Grid(id="ways"):
                yield from (Label(say("terminal-sheet-game")), self._game)
                yield from (Label(say("terminal-sheet-date")), self._date)
                yield from (Label(say("terminal-sheet-cells")), self._cells)
                yield from (Label(say("terminal-sheet-players")), self._players)
            with Horizontal(id="go"):
                yield Button(say("keys-add"), id="add", compact=True)
                if self._several:
                    yield Button(say("terminal-sheet-skip"), id="skip", compact=True)
        yield Keys()

    def on_mount(self) -> None:
        self._read()

    @on(Picker.Picked)
    @on(TableRule.Changed)
    def _picked(self) -> None:
        self._read()

    @on(Input.Changed)
    def _typed(self) -> None:
        self._read(TYPING)

    @on(Input.Submitted)
    def _entered(self) -> None:
        self.query_one("#add").focus()

    @on(Button.Pressed, "#add")
    @work(exclusive=True)
    async def action_add(self) -> None:
        """The sheet is read once more, since the last key may have come after the last reading."""
        if (preview := await self._show()) and preview.records and self.is_active:
            self.dismiss((preview.given,))

    @on(Button.Pressed, "#skip")
    def _skip(self) -> None:
        if self.is_active:
            self.dismiss((None,))

    def action_cancel(self) -> None:
        if self.is_active:
            self.dismiss(None)

    @work(exclusive=True)
    async def _read(self, after: float = 0) -> None:
        await asyncio.sleep(after)
        await self._show()

    @property
    def _changed_rules(self) -> dict[str, Value]:
        if not self._rules or not self._rules_for or self._rules_for[0] is not self.game:
            return {}
        chosen, own = self._rules.chosen, self._rules_for[1]
        return {
            name: value
            for name, value in chosen.items()
            if value != own.get(name, self.game.setting(name).default_under(chosen))
        }

    async def _show(self) -> Preview | None:
        typed = {"players": self._players.value, "date": self._date.value}
        try:
            given = Given(self.game, {**self._changed_rules, **typed}, self._cells.picked)
        except ThreesError as error:
            self._remark([str(error)])
            return None
        preview = await in_thread(lambda: Preview(self._sheet, given))
        records = preview.records
        if len(records) == 1:
            scene = Scene(records[0])
            lines = [scene.situation, "", *in_columns(card_table(scene))]
        else:
            lines = [*map(in_a_line, records)]
        self.query_one("#card", Static).update(Content("\n".join(lines)))
        self.query_one("#add", Button).label = say("terminal-sheet-add", games=len(records))
        self._remark([*preview.faults[:MOST_FAULTS], *preview.warnings])
        date = records[0].header.date if records else None
        self._date.placeholder = date_text(date) if date else say("terminal-sheet-date.none")
        if preview.question == "date":
            self._date.placeholder = say("terminal-sheet-date.unclear")
        names = records[0].header.players if records else ()
        self._players.placeholder = ", ".join(names) or say("terminal-sheet-players.example")
        if not self._changed_rules and self._rules_for != (self.game, preview.own_rules):
            self._offer_rules(preview.own_rules)
        return preview

    def _offer_rules(self, own: dict[str, Value]) -> None:
        if self._rules:
            self._rules.remove()
        as_written = RuleSet(say("terminal-sheet-rules"), self.game, own)
        self._rules = HouseRules(self.game, None, False, as_written)
        self._rules_for = self.game, own
        self.query_one("#forms").mount(self._rules)

    def _remark(self, sentences: list[str]) -> None:
        self.query_one("#remarks").display = bool(sentences)
        self.query_one("#remarks Static", Static).update(Content("\n".join(sentences)))
