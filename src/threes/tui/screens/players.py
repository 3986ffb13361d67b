"""The players of a game in progress: who plays each seat, who comes and goes, and the end."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Label, Static

from threes.bots.kinds import Bot
from threes.catalogue import Message, say
from threes.errors import ThreesError
from threes.present.keyboard import joining_points, who_would_win
from threes.record.names import MAX_LENGTH
from threes.table.change import Checked
from threes.table.seating import Player, bot_name
from threes.table.table import Table
from threes.tui.look import fitted, seat_colour
from threes.tui.widgets.dialogs import Ask, Dialog, Menu
from threes.tui.widgets.keycap import Keycap
from threes.tui.widgets.picker import Picker, who_plays

KEYS = {"a": "add", "t": "take_out", "n": "rename", "e": "end"}


class Seating(NamedTuple):
    bots: dict[int, Bot | None]  # By seat.
    rearrangement: Checked | None


class PlayersDialog(Dialog[Seating]):
    """Closing it keeps what it shows. A coming, a going or a new name closes it too."""

    BINDINGS = [
        Binding(f"{key},{key.upper()}", action, priority=True) for key, action in KEYS.items()
    ]
    close_label = Message("keys-done")

    def __init__(self, table: Table, trouble: str = "") -> None:
        text = trouble and f"{trouble}\n\n{say('terminal-who-plays-on')}"
        super().__init__(say("terminal-players"), text or say("terminal-hand-over"))
        self._table = table
        self._pickers = {
            seat: who_plays(table.rules, bot)
            for seat, bot in enumerate(table.bots)
            if seat not in table.state.standing.left
        }

    def body(self) -> ComposeResult:
        with VerticalScroll(id="seats", can_focus=False):
            for seat, picker in self._pickers.items():
                name = fitted(self._table.names[seat], 40)
                with HorizontalGroup():
                    yield Label(Content.styled(name, seat_colour(seat)))
                    yield picker
        with Grid(id="comings"):
            for key, action in KEYS.items():
                if self.check_action(action, ()):
                    yield Keycap(say(f"players-{action.replace('_', '-')}"), action, key)
        yield Static(id="fault")

    def on_mount(self) -> None:
        if picker := self._pickers.get(self._table.state.seat):
            picker.focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in KEYS.values():
            return True
        searching = any(picker.expanded for picker in self._pickers.values())
        return not searching and (action == "rename" or not self._table.state.finished)

    def action_close(self) -> None:
        self._answer_with(None)

    async def action_add(self) -> None:
        await self.app.push_screen(JoinDialog(self._table), self._rearrange)

    async def action_take_out(self) -> None:
        async def take_out(seat: int) -> None:
            try:
                leaving = self._table.check_leave(seat)
            except ThreesError as error:
                self.query_one("#fault", Static).update(Content(str(error)))
                return
            if leaving.record and leaving.record.state.finished:
                await self._ask_before_ending(leaving)
            else:
                self._rearrange(leaving)

        await self._choose_player("players-take-out", list(self._pickers), take_out)

    async def action_rename(self) -> None:
        table = self._table

        async def ask_name(seat: int) -> None:
            heading = say("players-rename")
            question = say("players-rename.to", name=table.names[seat])
            dialog = Ask(heading, question, lambda name: table.check_rename(seat, name))
            await self.app.push_screen(dialog, self._rearrange)

        await self._choose_player("players-rename", list(range(len(table.names))), ask_name)

    async def action_end(self) -> None:
        await self._ask_before_ending(self._table.check_game_over())

    async def _ask_before_ending(self, ending: Checked) -> None:
        answers = [say("players-end.no"), say("players-end.yes")]
        dialog = Menu(say("players-end.ask"), who_would_win(ending), answers)
        await self.app.push_screen(
            dialog, lambda agreed: self._rearrange(ending if agreed else None)
        )

    async def _choose_player(
        self, key: str, seats: list[int], then: Callable[[int], Awaitable[None]]
    ) -> None:
        async def chosen(index: int | None) -> None:
            if index is not None:
                await then(seats[index])

        names = [self._table.names[seat] for seat in seats]
        await self.app.push_screen(Menu(say(key), say(f"{key}.who"), names), chosen)

    def _rearrange(self, checked: Checked | None) -> None:
        if checked:
            self._answer_with(checked)

    def _answer_with(self, checked: Checked | None) -> None:
        bots = {seat: picker.picked for seat, picker in self._pickers.items()}
        self.answer(Seating(bots, checked))


class JoinDialog(Ask[Checked]):
    """A refusal leaves it open, with all that was typed."""

    BINDINGS = [Binding("tab", "app.focus_next", priority=True)]
    accept_label = Message("keys-add")

    def __init__(self, table: Table) -> None:
        super().__init__(say("players-add"), say("players-add.help"), self._joining)
        self._table = table
        self._entry = Input(max_length=MAX_LENGTH, compact=True)
        self._picker = who_plays(table.rules, None)
        self._points = Input(placeholder=say("players-add.usual"), max_length=12, compact=True)

    def body(self) -> ComposeResult:
        with Grid(id="fields"):
            yield Label(say("terminal-name"))
            yield self._entry
            yield Label(say("players-add.played-by"))
            yield self._picker
            yield Label(say("players-add.points"))
            yield self._points
        yield Static(id="fault")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The list of bots has its own use for these keys."""
        if action in ("submit", "erase"):
            return isinstance(self.focused, Input)
        return action != "close" or not self._picker.expanded

    @on(Picker.Picked)
    def _name_the_bot(self) -> None:
        """The focus moves on to a field, where Enter adds the player."""
        if (bot := self._picker.picked) and not self._entry.value:
            self._entry.value = bot_name(bot.kind, self._table.names)
        self._points.focus()

    def _joining(self, name: str) -> Checked:
        player = Player(name, self._picker.picked)
        return self._table.check_join(player, joining_points(self._points.value))
