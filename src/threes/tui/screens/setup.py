"""Setting up a game or a rematch: the players, the house rules, the dice and the order."""

import asyncio
from random import SystemRandom
from typing import TYPE_CHECKING, ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Footer, Input, Label, Static

from threes.bots.kinds import Bot
from threes.coach.report import shown
from threes.dice import roll_for_order
from threes.errors import ThreesError
from threes.games.base import Rules
from threes.games.settings import Preset
from threes.history.players import lately
from threes.record.names import checked_names
from threes.record.saves import SaveFile, last_header
from threes.saved import SavedTable
from threes.solver import background
from threes.table.seating import Player, carried_over
from threes.tui.coaching import opening
from threes.tui.look import GOLD, fitted
from threes.tui.routes import routes
from threes.tui.screens.base import FullScreen
from threes.tui.screens.dialogs import Notice, rules_notice
from threes.tui.widgets.house_rules import HouseRules
from threes.tui.widgets.lineup import Lineup
from threes.tui.widgets.picker import Picker

if TYPE_CHECKING:
    from threes.coach.answer import Answer

TYPING, SOLVER_START = 0.3, 3  # Seconds.
CHANCES = "The chances are for best play, in the order listed. ≈ marks an estimate."
WELCOME = "Start as it is, or click or Tab to change anything."
DICE = {False: "the program rolls", True: "real: we roll our own"}
ORDER = {False: "as listed", True: "by a die roll"}


class SetupScreen(FullScreen[None]):
    AUTO_FOCUS = "#start"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", "keys-next-field"),
        Binding("enter", "start", show=False),  # Typed ahead, before Start has the focus.
        Binding("ctrl+s", "start", "keys-start", key_display="ctrl+s"),
        Binding("question_mark", "rules", "keys-rules"),
        Binding("escape", "back", "keys-back"),
    ]

    def __init__(self, game: type[Rules], rematch_of: SavedTable | None = None) -> None:
        super().__init__()
        self._game = game
        last = rematch_of
        players, known = lately(game)
        if last:
            players = last.players[1:] + last.players[:1]  # The first seat moves on.
        self._last = last.record.header if last else last_header(game)
        self._lineup, self._rematch = Lineup(game, players, known), bool(last)
        self._house_rules = HouseRules(
            game, self._last.rules if self._last else None, self._rematch
        )
        self._with_starts = False
        self._real_dice = Picker(list(DICE), bool(last and last.real_dice), DICE.__getitem__)
        self._by_roll = Picker(list(ORDER), False, ORDER.__getitem__)

    def compose(self) -> ComposeResult:
        with Vertical(id="setup"):
            yield Static(Content.styled(self._game.title, f"bold {GOLD}"), id="heading")
            with Horizontal(id="forms"):
                yield self._lineup
                yield self._house_rules
            with Horizontal(id="go"):
                with Grid(id="ways"):
                    yield Label("Dice")
                    yield self._real_dice
                    yield Label("Order")
                    yield self._by_roll
                yield Button("Start", id="start")
            yield Static(WELCOME, id="remark")
        yield Footer()

    def on_mount(self) -> None:
        if self._rematch:
            self._take_last_starts()
        self._offer_starts()

    @on(Picker.Picked)
    def _remark_on(self, pick: Picker.Picked) -> None:
        picked, about = pick.picker.picked, ""
        if isinstance(picked, Bot):
            about = f"{picked.kind}: {picked.about}"
        elif isinstance(picked, Preset):
            about = picked.help
            if picked is self._house_rules.last_time:
                self._take_last_starts()
        self._check(about)

    @on(Lineup.Changed)
    @on(Input.Changed, ".head-start Input")
    def _seats_changed(self) -> None:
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
            self._remark("Looking for the fairest head starts…", warning=False)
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
            self._remark("Choose from the open list first, with Enter.", warning=True)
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
            players = await self._rolled_for_order(players)
        table = SavedTable.new(
            self._game,
            players,
            carried_over(rules, names, names),  # By name, whatever the order.
            real_dice=self._real_dice.picked,
        ).saved_to(SaveFile.new(self._game.name))
        routes(self).play(table)

    def action_rules(self) -> None:
        if rules := self._rules():
            self.app.push_screen(rules_notice(rules, [p.name for p in self._lineup.players]))

    def action_back(self) -> None:
        routes(self).go_home()

    async def _rolled_for_order(self, players: list[Player]) -> list[Player]:
        order = roll_for_order(len(players), SystemRandom())
        lines = (
            f"{place:>2}. {fitted(players[seat].name, 30)} rolls {', then '.join(map(str, faces))}"
            for place, (seat, faces) in enumerate(order, 1)
        )
        await self.app.push_screen_wait(Notice("The highest roll goes first", "\n".join(lines)))
        return [players[seat] for seat, _ in order]

    def _take_last_starts(self) -> None:
        """Each follows its player's name."""
        assert self._last
        starts = dict(zip(self._last.players, self._last.rules.start().scores, strict=True))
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
            usual = CHANCES if asked else WELCOME
            self._remark(rules.notice or about or usual, warning=bool(rules.notice))
            if asked:
                self._show_chances(rules)

    @work(exclusive=True, group="chances")
    async def _show_chances(self, rules: Rules) -> None:
        await asyncio.sleep(TYPING)
        while found := await self._opening(rules):
            for seat, chance in zip(self._lineup.seats, found.win or (), strict=False):
                seat.chance.update(f"wins {shown(chance, 'win', found.method)}")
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
            chosen["head-start"] = [seat.head_start.value or 0 for seat in seats]
        try:
            return self._game.of(len(seats), chosen)
        except ThreesError as error:
            self._remark(str(error), warning=True)
            return None

    def _remark(self, text: str, warning: bool) -> None:
        remark = self.query_one("#remark", Static)
        remark.update(Content(f"! {text}" if warning else text))
        remark.set_class(warning, "warning")
