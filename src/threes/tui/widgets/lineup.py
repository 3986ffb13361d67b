"""The players of a game being set up, in order."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.message import Message
from textual.suggester import SuggestFromList
from textual.widgets import Button, Input, Label

from threes.bots.kinds import Bot, bots_for, names_of
from threes.catalogue import say
from threes.games.base import MAX_SEATS, Rules
from threes.games.settings import name_key
from threes.record.names import MAX_LENGTH
from threes.table.seating import Player, bot_name
from threes.tui.widgets.picker import Picker, who_plays


class Seat(VerticalGroup):
    def __init__(
        self, game: type[Rules], player: Player, suggested: bool, known: Sequence[str]
    ) -> None:
        super().__init__()
        completion = SuggestFromList(known, case_sensitive=False)
        self.entry = Input(
            player.name,
            say("terminal-name"),
            max_length=MAX_LENGTH,
            suggester=completion,
            compact=True,
        )
        self.picker = who_plays(game, player.bot)
        self.head_start = Input("", "0", restrict=r"\d*", max_length=5, compact=True)
        self.chance = Label(classes="chance")
        self.suggestion = player.name if suggested else None  # A name that nobody chose.

    @property
    def player(self) -> Player:
        return Player(self.entry.value, self.picker.picked)

    def compose(self) -> ComposeResult:
        with HorizontalGroup():
            yield self.entry
            yield self.picker
            yield Button("↑", classes="earlier", compact=True, tooltip=say("terminal-play-earlier"))
            yield Button("✕", classes="leave", compact=True, tooltip=say("terminal-leave-table"))
        with HorizontalGroup(classes="head-start"):
            yield Label(say("terminal-head-start"))
            yield self.head_start
            yield self.chance


class Lineup(VerticalScroll, can_focus=False):
    class Changed(Message):
        """A player has come, gone or moved."""

    def __init__(self, game: type[Rules], players: Sequence[Player], known: Sequence[str]) -> None:
        """With no players given, it suggests a person and the default bot.

        The `known` names are offered to whoever is added, and complete what is typed.
        """
        super().__init__()
        self.border_title = say("terminal-players")
        self._game, self._known = game, known
        self._numbered = [say("terminal-player-number", number=n + 1) for n in range(MAX_SEATS)]
        self.seats: list[Seat] = []
        for player in players:
            name, bot = player.name, player.bot
            suggested = (
                name.startswith((bot.kind, *names_of(bot.kind))) if bot else name in self._numbered
            )
            self.seats.append(Seat(game, player, suggested, known))
        if not players:
            self._seat(None)
            self._seat(bots_for(game)[0])

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]

    def compose(self) -> ComposeResult:
        yield from self.seats
        with HorizontalGroup(id="add"):
            yield Button(say("terminal-add-person"), id="add-person", compact=True)
            yield Button(say("terminal-add-bot"), id="add-bot", compact=True)
            yield Button(say("terminal-head-starts"), id="head-starts", compact=True)
            yield Button(say("terminal-make-fair"), id="fair", compact=True)

    @on(Button.Pressed, "#add-person, #add-bot")
    async def _add(self, press: Button.Pressed) -> None:
        if len(self.seats) == MAX_SEATS:
            self.notify(say("terminal-table-full", seats=MAX_SEATS))
            return
        bot = bots_for(self._game)[0] if press.button.id == "add-bot" else None
        seat = self._seat(bot)
        await self.mount(seat, before="#add")
        self.post_message(self.Changed())
        if not bot:
            seat.entry.focus()

    @on(Button.Pressed, ".earlier")
    def _move_up(self, press: Button.Pressed) -> None:
        seat = press.button.query_ancestor(Seat)
        if index := self.seats.index(seat):
            self.move_child(seat, before=self.seats[index - 1])
            self.seats.insert(index - 1, self.seats.pop(index))
            self.post_message(self.Changed())

    @on(Button.Pressed, ".leave")
    async def _remove(self, press: Button.Pressed) -> None:
        if len(self.seats) == 1:
            self.notify(say("terminal-table-empty"))
        elif (seat := press.button.query_ancestor(Seat)) in self.seats:
            self.seats.remove(seat)
            self.post_message(self.Changed())
            await seat.remove()

    @on(Picker.Picked)
    def _rename(self, pick: Picker.Picked) -> None:
        """A suggested name follows the seat's kind; a typed one stays."""
        seat = pick.picker.query_ancestor(Seat)
        if seat.entry.value == seat.suggestion:
            seat.entry.value = ""  # So that its old name is not counted as taken.
            seat.entry.value = seat.suggestion = self._free_name(seat.picker.picked)

    def _seat(self, bot: Bot | None) -> Seat:
        player = Player(self._free_name(bot), bot)
        self.seats.append(Seat(self._game, player, suggested=True, known=self._known))
        return self.seats[-1]

    def _free_name(self, bot: Bot | None) -> str:
        taken = [player.name for player in self.players]
        if bot:
            return bot_name(bot.kind, taken)
        names = [*self._known, *self._numbered]
        return next(name for name in names if name_key(name) not in map(name_key, taken))
