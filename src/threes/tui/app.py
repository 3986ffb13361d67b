"""The terminal game's entry point, and the way from screen to screen."""

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Input

from threes.escaping import narrowed
from threes.saved import SavedTable
from threes.tui.beginning import Proposal
from threes.tui.doubles import MOMENT, Doubles
from threes.tui.look import THEME
from threes.tui.options import Options
from threes.tui.screens.game import GameScreen
from threes.tui.screens.home import HomeScreen
from threes.tui.screens.setup import SetupScreen
from threes.tui.wrapping import wrap_every_language


class ThreesApp(App[None]):
    TITLE = "Threes"
    CSS_PATH = "threes.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False  # A double click on a die is two picks, not a selection of text.
    BINDINGS = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, table: SavedTable | None = None, pace: float = 1.0) -> None:
        """`pace` scales every pause in a game."""
        super().__init__()
        self.table, self._pace = table, pace
        self._doubles = Doubles(MOMENT * pace)
        self._ignoring_click = False
        self.options = Options.load()
        wrap_every_language()
        self.register_theme(THEME)
        self.theme = THEME.name

    def on_mount(self) -> None:
        table = self.table
        self.push_screen(GameScreen(table, self.options, self._pace) if table else HomeScreen())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and not event.is_forwarded and self.screen_stack:
            if isinstance(event, events.Key) and self._keeps_back(event := self._plain(event)):
                return
            if isinstance(event, events.MouseDown):
                self._ignoring_click = self._doubles.is_double(event, self.screen)
            if isinstance(event, events.MouseDown | events.MouseUp) and self._ignoring_click:
                return
        await super().on_event(event)

    def _plain(self, key: events.Key) -> events.Key:
        """A full-width letter or digit presses its key, but in a field it stays as typed."""
        plain = narrowed(key.character or "")
        if plain == (key.character or "") or plain[1:] or isinstance(self.focused, Input):
            return key
        return events.Key("space" if plain == " " else plain, plain)

    def _keeps_back(self, key: events.Key) -> bool:
        games = (screen for screen in self.screen_stack if isinstance(screen, GameScreen))
        return self._doubles.is_double(key, self.screen) or any(g.typed.holds(key) for g in games)

    def go_home(self) -> None:
        self._go(HomeScreen())

    def set_up(self, proposal: Proposal) -> None:
        self._go(SetupScreen(proposal))

    def play(self, table: SavedTable) -> None:
        self.table = table
        self._go(GameScreen(table, self.options, self._pace))

    def _go(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 2:  # A quick key may have opened a dialog meanwhile.
            self.pop_screen()
        self.switch_screen(screen)


def run(table: SavedTable | None = None) -> SavedTable | None:
    """Play at this table or, without one, from the first screen. Returns the last table played."""
    app = ThreesApp(table)
    app.run()
    return app.table
