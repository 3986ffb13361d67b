"""Setting up a game or a rematch: the players, the house rules, the dice and the order."""

import asyncio
from typing import TYPE_CHECKING

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Input, Label, Static

from threes.bots.kinds import Bot
from threes.catalogue import say
from threes.errors import ThreesError
from threes.games.base import Rules
from threes.history.players import recent_players
from threes.present.explain import notice
from threes.present.rulebook import described
from threes.present.values import shown
from threes.record.names import checked_names
from threes.record.rule_set import RuleSet
from threes.record.saves import last_header
from threes.saved import SavedTable, rolled_for_order
from threes.solver import background
from threes.table.seating import carried_over
from threes.tui.beginning import Proposal
from threes.tui.coaching import opening
from threes.tui.look import GOLD
from threes.tui.screens.base import FullScreen
from threes.tui.widgets.dialogs import Notice, rules_notice
from threes.tui.widgets.footer import Keys
from threes.tui.widgets.house_rules import HouseRules
from threes.tui.widgets.lineup import Lineup
from threes.tui.widgets.picker import Picker
from threes.tui.widgets.scoring_form import TableRule

if TYPE_CHECKING:
    from threes.coach.answer import Answer

TYPING, SOLVER_START = 0.3, 3  # Seconds.


class SetupScreen(FullScreen[None]):
    AUTO_FOCUS = "#start"
    BINDINGS = [
        Binding("tab", "app.focus_next", "keys-next-field"),
        Binding("enter", "start", show=False),  # Typed ahead, before Start has the focus.
        Binding("ctrl+s", "start", "keys-start", key_display="ctrl+s"),
        Binding("question_mark", "rules", "keys-rules"),
        Binding("escape", "back", "keys-back"),
    ]

    def __init__(self, proposal: Proposal) -> None:
        super().__init__()
        game = self._game = proposal.game
        latest, known = recent_players(game)
        self._last, self._as_before = proposal.like or last_header(game), bool(proposal.like)
        self._lineup = Lineup(game, proposal.players or latest, known)
        self._house_rules = HouseRules(
            game, self._last.rules if self._last else None, self._as_before
        )
        self._with_starts = False
        dice = {False: say("terminal-dice.program"), True: say("terminal-dice.real")}
        order = {False: say("terminal-order.listed"), True: say("terminal-order.rolled")}
        self._real_dice = Picker(list(dice), proposal.real_dice, dice.__getitem__)
        self._by_roll = Picker(list(order), False, order.__getitem__)

    def compose(self) -> ComposeResult:
        with Vertical(id="setup"):
            yield Static(Content.styled(self._game.title, f"bold {GOLD}"), id="heading")
            with Horizontal(id="forms"):
                yield self._lineup
                yield self._house_rules
            with Horizontal(id="go"):
                with Grid(id="ways"):
                    yield Label(say("terminal-dice"))
                    yield self._real_dice
                    yield Label(say("terminal-order"))
                    yield self._by_roll
                yield Button(say("keys-start"), id="start")
            yield Static(say("terminal-welcome"), id="remark")
        yield Keys()

    def on_mount(self) -> None:
        if self._as_before:
            self._take_last_starts()
        self._offer_starts()

    @on(Picker.Picked)
    def _remark_on(self, pick: Picker.Picked) -> None:
        picked, about = pick.picker.picked, ""
        if isinstance(picked, Bot):
            about = described(picked.name, picked.about)
        elif isinstance(picked, RuleSet):
            about = picked.help
            if picked is self._house_rules.last_time:
                self._take_last_starts()
        self._check(about)

    @on(Lineup.Changed)
    @on(TableRule.Changed)
    @on(Input.Changed, ".head-start Input")
    def _changed(self) -> None:
        self._check()

    @on(Button.Pressed, "#head-starts")
    def _unfold_starts(self) -> None:
        self._with_starts = True
        self._check()
        self._lineup.seats[0].head_start.focus()

    @on(Button.Pressed, "#fair")
    @work(exclusive=True, group="chances")
    async def _make_fair(self) -> None:
        if rules := self._rules(with_starts=False):
            self._remark(say("terminal-making-fair"), warning=False)
            if found := await self._opening(rules, fair=True):
                for seat, points in zip(self._lineup.seats, found.head_start or (), strict=False):
                    seat.head_start.value = str(points)
                self._check()

    @on(Input.Submitted)
    def _name_entered(self) -> None:
        self.query_one("#start").focus()

    @on(Button.Pressed, "#start")
    @work(exclusive=True)
    async def action_start(self) -> None:
        if any(picker.expanded for picker in self.query(Picker)):
            self._remark(say("terminal-list-is-open"), warning=True)
            return
        if not (rules := self._rules()):
            return
        players = self._lineup.players
        try:
            names = checked_names(player.name for player in players)
        except ThreesError as error:
            self._remark(str(error), warning=True)
            return
        if self._by_roll.picked:
            players, rolls = rolled_for_order(players)
            await self.app.push_screen_wait(Notice(say("terminal-highest-first"), rolls))
        settings = carried_over(rules, names, names)  # By name, whatever the order.
        self.routes.play(SavedTable.begin(self._game, players, settings, self._real_dice.picked))

    def action_rules(self) -> None:
        if rules := self._rules():
            self.app.push_screen(rules_notice(rules, [p.name for p in self._lineup.players]))

    def action_back(self) -> None:
        self.routes.go_home()

    def _take_last_starts(self) -> None:
        """Each follows its player's name. Those who joined late had none."""
        assert self._last
        starts = dict(zip(self._last.players, self._last.rules.start().scores, strict=False))
        for seat in self._lineup.seats:
            seat.head_start.value = str(abs(starts.get(seat.entry.value, 0)) or "")
        self._with_starts = any(seat.head_start.value for seat in self._lineup.seats)

    def _offer_starts(self) -> None:
        setting = self._game.settings().get("head-start")
        allowed = bool(setting and setting.in_menu(self._game.filled(self._house_rules.chosen)))
        self._lineup.set_class(allowed and self._with_starts, "with-starts")
        self.query_one("#head-starts").display = allowed and not self._with_starts

    def _check(self, about: str = "") -> None:
        """After any change: say what is wrong, or else work out the chances."""
        self._offer_starts()
        self.workers.cancel_group(self, "chances")
        for seat in self._lineup.seats:
            seat.chance.update("")
        if rules := self._rules():
            asked = self._lineup.has_class("with-starts") and rules.seats > 1
            usual = say("terminal-about-chances" if asked else "terminal-welcome")
            self._remark(notice(rules) or about or usual, warning=bool(notice(rules)))
            if asked:
                self._show_chances(rules)

    @work(exclusive=True, group="chances")
    async def _show_chances(self, rules: Rules) -> None:
        await asyncio.sleep(TYPING)
        while found := await self._opening(rules):
            for seat, chance in zip(self._lineup.seats, found.win or (), strict=False):
                seat.chance.update(say("terminal-wins", chance=shown(chance, "win", found.method)))
            await asyncio.sleep(SOLVER_START)
            if background.progress(rules.match) is None:
                return
            while background.progress(rules.match) is not None:  # An exact answer is on its way.
                await asyncio.sleep(TYPING)

    async def _opening(self, rules: Rules, fair: bool = False) -> "Answer | None":
        try:
            return await opening(rules, fair)
        except ThreesError as error:
            self._remark(str(error), warning=True)
            return None

    def _rules(self, with_starts: bool = True) -> Rules | None:
        """The rules as chosen; or None, having said what is wrong with them."""
        seats, chosen = self._lineup.seats, dict[str, object](self._house_rules.chosen)
        if with_starts and self._lineup.has_class("with-starts"):
            chosen["head-start"] = [int(seat.head_start.value or 0) for seat in seats]
        try:
            return self._game.of(len(seats), chosen)
        except ThreesError as error:
            self._remark(str(error), warning=True)
            return None

    def _remark(self, text: str, warning: bool) -> None:
        remark = self.query_one("#remark", Static)
        remark.update(Content(f"! {text}" if warning else text))
        remark.set_class(warning, "warning")
