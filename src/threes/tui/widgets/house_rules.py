"""The house rules of a game, built from its own description of its settings."""

from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Label, Static

from threes.catalogue import say
from threes.games.base import Rules
from threes.games.settings import Setting, Value, Values
from threes.present.turns import turn_words
from threes.record.rule_set import RuleSet
from threes.tui.widgets.picker import Other, Picker
from threes.tui.widgets.rule_sets import KeepButton, StartFrom
from threes.tui.widgets.scoring_form import TableRule


class HouseRule(VerticalGroup):
    def __init__(self, setting: Setting, values: Values) -> None:
        super().__init__(id=setting.name)
        self.setting = setting
        self._choices = {choice.value: choice for choice in setting.choices}
        other, limits = None, setting.limits
        if limits and len(setting.offers) <= limits[1] - limits[0]:
            read = replace(setting, name=setting.label).read
            question = say("terminal-other-value", setting=setting.label, allowed=setting.allowed)
            other = Other(question, read)
        self.picker = Picker(self._offered(values), values[setting.name], self._label, other)
        self._help = Static(classes="help")

    def compose(self) -> ComposeResult:
        with HorizontalGroup():
            yield Label(Content(self.setting.label))
            yield self.picker
        yield self._help

    def show(self, values: Values) -> None:
        value = values[self.setting.name]
        self.picker.offer(self._offered(values), value)
        self._help.update(Content(self._choices.get(str(value), self.setting).help))

    def _offered(self, values: Values) -> list[Value]:
        return [*([None] if self.setting.default is None else []), *self.setting.open_to(values)]

    def _label(self, value: Value) -> str:
        choice = self._choices.get(str(value))
        return choice.label if choice else say("terminal-off") if value is None else str(value)


class HouseRules(VerticalScroll, can_focus=False):
    """Every setting but those for each player, which belong to the lineup."""

    def __init__(
        self, game: type[Rules], last: Rules | None, as_before: bool, usual: RuleSet | None = None
    ) -> None:
        super().__init__()
        self.border_title = say("terminal-house-rules")
        self._game, self._unfolded = game, False
        self._settings = {name: s for name, s in game.settings().items() if not s.by_seat}
        self._picked: dict[str, Value] = {}
        self.last_time = None
        if last:
            values = game.applicable({name: last.values.get(name) for name in self._settings})
            if values != self.chosen or any(last.start().scores):
                own = {
                    name: v for name, v in values.items() if not game.setting(name).follows(values)
                }
                self.last_time = RuleSet(say("terminal-last-rules"), game, own)
        plain = usual or RuleSet(say("terminal-usual-rules"), game, {})
        first = (self.last_time or plain) if as_before else usual
        self._sets = StartFrom([plain, *filter(None, [self.last_time])], first)
        self._keep = KeepButton(self._sets)
        self._picked = dict(self._sets.picker.picked.values)
        table = turn_words(game.of().turn).scoring_table()
        self._table = TableRule(game, table) if table else None
        alone = [s for s in self._settings.values() if not (table and s.name in table.settings)]
        self._rules = [HouseRule(setting, game.filled(self.chosen)) for setting in alone]
        self._more = Button(say("terminal-more-rules"), id="more", compact=True)

    @property
    def chosen(self) -> dict[str, Value]:
        picked = self._picked
        return self._game.applicable(
            {
                name: picked.get(name, setting.preset or setting.default_under(picked))
                for name, setting in self._settings.items()
            }
        )

    def compose(self) -> ComposeResult:
        yield self._sets
        yield from (rule for rule in self._rules if not rule.setting.rare)
        if self._table:
            yield self._table
        yield from (rule for rule in self._rules if rule.setting.rare)
        yield self._more
        yield self._keep
        if not self._rules:
            yield Static(say("terminal-no-house-rules"), classes="help")
        self._show()

    @on(Picker.Picked)
    def _take(self, pick: Picker.Picked) -> None:
        if pick.picker is self._sets.picker:
            self._picked = dict(pick.picker.picked.values)
        else:
            self._picked[pick.picker.query_ancestor(HouseRule).setting.name] = pick.picker.picked
        hidden = [rule for rule in self._rules if not rule.display]
        self._show()
        brought = [rule for rule in hidden if rule.display]
        if brought and pick.picker is not self._sets.picker:  # It may lie below the panel's edge.
            self.call_after_refresh(brought[0].scroll_visible, animate=False)

    @on(TableRule.Changed)
    def _take_table(self, change: TableRule.Changed) -> None:
        self._picked |= change.values
        self._show()

    @on(Button.Pressed, "#more")
    def _unfold(self) -> None:
        hidden = [rule for rule in self._rules if not rule.display]
        self._unfolded = True
        self._show()
        self.call_after_refresh(next(rule for rule in hidden if rule.display).picker.focus)

    def _show(self) -> None:
        """A rare rule is folded away until it is asked for, or is not the usual."""
        values, folded = self._game.filled(self.chosen), False
        for rule in self._rules:
            setting = rule.setting
            unusual = values[setting.name] != setting.default_under(values)
            wanted = self._unfolded or not setting.rare or unusual
            rule.display = setting.in_menu(values) and wanted
            folded |= setting.in_menu(values) and not wanted
            rule.show(values)
        if self._table:
            self._table.show(values)
        self._more.display = folded
        self._keep.show(self.chosen)
