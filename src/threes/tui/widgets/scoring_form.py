"""A game's scoring table, with fields to change it."""

from dataclasses import dataclass, replace

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, Input, Static

from threes import catalogue
from threes.catalogue import say
from threes.errors import SettingError
from threes.escaping import narrowed
from threes.games.base import Rules
from threes.games.settings import Setting, Value, Values
from threes.present.labels import house_rule_label
from threes.present.scoring_table import ScoringLine, ScoringTable
from threes.present.turns import turn_words
from threes.tui.widgets.dialogs import Dialog
from threes.tui.widgets.picker import Picker
from threes.tui.widgets.scoring_lines import line_example, line_points


class TableRule(VerticalGroup):
    """Among the house rules, the table is a button and a list of its unusual lines."""

    @dataclass
    class Changed(Message):
        values: Values

    def __init__(self, game: type[Rules], table: ScoringTable) -> None:
        super().__init__()
        self._game, self._names = game, table.settings
        self._values: Values = {}
        self._help = Static(classes="help")

    def compose(self) -> ComposeResult:
        yield Button(say("terminal-scoring-table.open"), id="scoring-table", compact=True)
        yield self._help

    def show(self, values: Values) -> None:
        self._values = {name: values[name] for name in self._names}
        settings = map(self._game.setting, self._names)
        unusual = [s for s in settings if values[s.name] != s.default_under(values)]
        labels = [house_rule_label(setting, values[setting.name]) for setting in unusual]
        self._help.update(Content("\n".join(labels) or say("terminal-scoring-table.about")))

    @on(Button.Pressed)
    def _open(self, press: Button.Pressed) -> None:
        press.stop()
        self.app.push_screen(TableDialog(self._game, self._values), self._take)

    def _take(self, values: Values | None) -> None:
        """A line that was left alone goes on following the other rules."""
        changed = {name: v for name, v in (values or {}).items() if v != self._values[name]}
        self.post_message(self.Changed(changed))


class Points(Input):
    """The points of one line. Nothing, or 0, switches it off."""

    BINDINGS = [Binding("space", "switch", priority=True)]

    def __init__(self, setting: Setting, line: ScoringLine, points: Value) -> None:
        off = say("terminal-off") if line.when_on else ""
        typed = "" if off and not points else str(points)  # Not 1.500, which is refused.
        super().__init__(typed, off, max_length=12, id=setting.name, compact=True)
        self.setting, self._when_on = setting, line.when_on and str(points or line.when_on)
        self.fault = Static(classes="fault")

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key != "space" and super().check_consume_key(key, character)

    def read(self) -> Value:
        """Raises SettingError."""
        return replace(self.setting, name=self.setting.label).read(
            narrowed(self.value).strip() or 0
        )

    def check(self) -> bool:
        """Whether it can be read. If not, it says why."""
        try:
            self.read()
        except SettingError as error:
            self.fault.update(Content(f"! {error}"))
            self.fault.display = True
        else:
            self.fault.display = False
        return not self.fault.display

    def action_switch(self) -> None:
        if not self._when_on:
            return
        if self.value.strip(" 0"):
            self._when_on, self.value = self.value, ""
        else:
            self.value = self._when_on
        self.select_all()


class TableDialog(Dialog[Values]):
    """Closing it keeps what was typed, so it does not close on a line that is wrong."""

    BINDINGS = [
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
    ]
    close_label = catalogue.Message("keys-done")

    def __init__(self, game: type[Rules], values: Values) -> None:
        super().__init__(say("terminal-scoring-table"))
        self._game, self._values = game, dict(values)
        self._pickers: dict[str, Picker[Value]] = {}
        self._after: list[Static] = []  # By line: what follows its dice, or else its field.

    @property
    def _lines(self) -> list[ScoringLine]:
        table = turn_words(self._game.of(2, self._values).turn).scoring_table()
        return list(table.lines if table else ())

    def body(self) -> ComposeResult:
        with VerticalScroll(id="lines", can_focus=False):
            for line in self._lines:
                setting, field = self._game.setting(line.setting) if line.setting else None, None
                if setting and setting.limits:
                    field = Points(setting, line, self._values[setting.name])
                elif setting and setting.name not in self._pickers:
                    yield self._choice(setting)
                self._after.append(after := Static(classes="after"))
                example = Static(line_example(line), classes="example")
                yield HorizontalGroup(example, *([field] if field else []), after)
                if field:
                    yield field.fault
        yield Static(say("terminal-scoring-table.help"), classes="help")

    def _choice(self, setting: Setting) -> HorizontalGroup:
        labels: dict[Value, str] = {choice.value: choice.label for choice in setting.choices}
        picker = Picker(list(labels), self._values[setting.name], labels.__getitem__)
        self._pickers[setting.name] = picker
        return HorizontalGroup(Static(Content(setting.label), classes="example"), picker)

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "move" or not any(picker.expanded for picker in self._pickers.values())

    def action_move(self, step: int) -> None:
        (self.focus_next if step > 0 else self.focus_previous)()

    @on(Input.Submitted)
    def _entered(self, entry: Input.Submitted) -> None:
        if isinstance(entry.input, Points) and entry.input.check():
            self.action_move(1)

    @on(Input.Blurred)
    @on(Picker.Picked)
    def _show(self) -> None:
        self._values |= {name: picker.picked for name, picker in self._pickers.items()}
        typed = {field.setting.name: field for field in self.query(Points)}
        self._values |= {name: field.read() for name, field in typed.items() if field.check()}
        for line, after in zip(self._lines, self._after, strict=True):
            after.update(line_points(line, with_figure=line.setting not in typed))

    def action_close(self) -> None:
        self._show()
        if wrong := [field for field in self.query(Points) if field.fault.display]:
            wrong[0].focus().select_all()
        else:
            self.answer(self._values)
