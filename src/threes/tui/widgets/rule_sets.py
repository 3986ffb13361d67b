"""Choosing a set of rules to start from, and keeping one under a name."""

from dataclasses import replace

from textual import work
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Button, Label

from threes.catalogue import say
from threes.errors import ThreesError
from threes.escaping import quoted
from threes.games.settings import Values
from threes.present.labels import rules_title
from threes.record.rule_set import RuleSet, set_key
from threes.record.shelf import Shelf, check_name
from threes.tui.widgets.dialogs import Ask, Choose, Notice
from threes.tui.widgets.picker import Picker


class StartFrom(HorizontalGroup):
    """It lists the sets that are kept, then the screen's `own`, and then those built in."""

    def __init__(self, own: list[RuleSet], first: RuleSet | None) -> None:
        super().__init__(id="presets")
        self.game = own[0].game
        self._others = [*own, *RuleSet.built_in(self.game)]
        offered = self._look()
        self.picker = Picker(offered, first or offered[0], lambda each: each.name)

    def compose(self) -> ComposeResult:
        yield Label(say("terminal-start-from"))
        yield self.picker

    def pick(self, name: str | None) -> None:
        """The shelf has changed. With no name, the first set is picked."""
        offered = self._look()
        self.picker.offer(offered, next((s for s in self.kept if s.name == name), offered[0]))
        self.post_message(Picker.Picked(self.picker))

    def _look(self) -> list[RuleSet]:
        self.kept = [replace(s, help=rules_title(s.rules)) for s in Shelf().sets(self.game)]
        self.display = len(offered := [*self.kept, *self._others]) > 1
        return offered


class KeepButton(Button):
    """It keeps the rules that are shown, or changes the set that they are. Others do not see it."""

    def __init__(self, sets: StartFrom) -> None:
        super().__init__(id="keep", compact=True)
        self._sets = sets
        self._chosen: Values = {}
        self._kept: RuleSet | None = None

    def show(self, chosen: Values) -> None:
        game, picked = self._sets.game, self._sets.picker.picked
        try:
            rules = game.of(2, chosen)
        except ThreesError:  # The screen says why.
            self.display = False
            return
        same = [each for each in self._sets.kept if each.rules == rules]
        self._chosen, self._kept = chosen, picked if picked in same else next(iter(same), None)
        self.label = say("sets-change" if self._kept else "sets-keep")
        self.display = bool(self._kept) or rules != game.of(2, game.with_presets({}))

    @work(exclusive=True)
    async def on_button_pressed(self) -> None:
        try:
            if self._kept:
                await self._change(self._kept)
            else:
                await self._ask_name(say("sets-keep.heading"), say("sets-keep.question"))
        except ThreesError as error:
            self.app.push_screen(Notice(say("terminal-house-rules"), str(error)))

    async def _change(self, old: RuleSet) -> None:
        rename, remove = say("sets-change.rename"), say("sets-change.remove")
        action = await self.app.push_screen_wait(Choose(old.name, old.help, [rename, remove]))
        if action == 0:
            await self._ask_name(rename, say("sets-change.question"), old.name)
        elif action == 1:
            question = say("sets-remove", name=quoted(old.name))
            answers = [say("sets-remove.no"), say("sets-remove.yes")]
            if await self.app.push_screen_wait(Choose(remove, question, answers)):
                Shelf().remove(old.game, old.name)
                self._sets.pick(None)

    async def _ask_name(self, heading: str, question: str, *instead_of: str) -> None:
        game = self._sets.game

        def read(name: str) -> RuleSet:
            check_name(new := RuleSet.of(name, game, self._chosen))
            return new

        def in_the_way(new: RuleSet) -> list[str]:
            names = (each.name for each in Shelf().sets(game) if each.name not in instead_of)
            return [name for name in names if set_key(name) == set_key(new.name)]

        def query(new: RuleSet) -> list[str]:
            return [say("sets-replace", name=quoted(name)) for name in in_the_way(new)]

        if new := await self.app.push_screen_wait(Ask(heading, question, read, query)):
            Shelf().keep(new, [*instead_of, *in_the_way(new)])
            self._sets.pick(new.name)
