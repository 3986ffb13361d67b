"""One screen lists every game that has been played, and another opens one of them."""

from typing import Any

from rich.cells import cell_len
from textual import on, work
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from threes.catalogue import Sentences, say
from threes.games import GAMES
from threes.history.history import History, NoCard
from threes.history.past import PastGame
from threes.history.sources import path_of
from threes.present import history as present
from threes.saved import SavedTable
from threes.table.table import Table
from threes.tui.look import GOLD, MUTED, fitted
from threes.tui.remembering import read_history
from threes.tui.screens.base import FullScreen
from threes.tui.screens.review import ReviewScreen
from threes.tui.screens.transfers import export_games, import_games
from threes.tui.threads import in_thread
from threes.tui.view import View
from threes.tui.widgets.card import Card
from threes.tui.widgets.dialogs import Choose
from threes.tui.widgets.footer import Keys
from threes.tui.widgets.standings import Standings

DATE_WIDTH = 20
AT_ONCE = 100


class HistoryScreen(FullScreen[None]):
    BINDINGS = [
        Binding("enter", "open", "keys-open", priority=True, key_display="enter"),
        Binding("i", "import", "keys-import"),
        Binding("e", "export", "keys-export"),
        Binding("escape", "dismiss", "keys-back"),
        Binding("q", "app.quit", "keys-quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._history: History | None = None
        self._games: list[PastGame] = []
        self._list, self._remark = OptionList(), Static(id="remark")

    def compose(self) -> ComposeResult:
        yield Vertical(self._list, self._remark, id="history")
        yield Keys()

    def on_mount(self) -> None:
        self._list.border_title = say("history-title")
        self._read()

    @work(exclusive=True, group="read")
    async def _read(self) -> None:
        self._history = history = await read_history(self._tell)
        place, self._games = self._list.highlighted or 0, history.games()
        self._list.clear_options()
        self._list_up_to(place + AT_ONCE)
        self._list.highlighted = min(place, len(self._games) - 1) if self._games else None
        self._list.border_subtitle = say("history-count", count=len(self._games))
        if skipped := present.skipped(history.skipped):
            more = skipped[1:] and say("history-skipped-more", count=len(skipped))
            self._tell(str(Sentences(skipped[0], more)))
        else:
            self._tell("" if self._games else say("history-empty-terminal"))

    @on(OptionList.OptionHighlighted)
    def _list_more(self, moved: OptionList.OptionHighlighted) -> None:
        if moved.option_index + AT_ONCE // 2 > self._list.option_count:
            self._list_up_to(moved.option_index + AT_ONCE)

    def _list_up_to(self, count: int) -> None:
        width = max(cell_len(game.title) for game in GAMES.values()) + 1
        self._list.add_options(
            Content(
                f"{fitted(present.when(game), DATE_WIDTH)} "
                f"{fitted(present.title(game), width)} {present.line(game)}"
            )
            for game in self._games[self._list.option_count : count]
        )

    @on(OptionList.OptionSelected)
    @work(exclusive=True, group="act")
    async def action_open(self) -> None:
        if (history := self._history) and (place := self._list.highlighted) is not None:
            game = self._games[place]
            with self.telling_errors():
                if await self._wants_deleted(history, game):
                    told = await in_thread(lambda: present.delete(history, game))
                    self.notify(told, timeout=15, markup=False)
                    self._read()

    async def _wants_deleted(self, history: History, game: PastGame) -> bool:
        """This opens the game or, if its card cannot be shown, its result."""
        try:
            table = await in_thread(lambda: Table(history.record(game)))
        except NoCard as error:
            choices = [say("keys-back"), say("history-delete-it")]
            dialog = Choose(present.line(game), str(error), choices)
            chosen = await self.app.push_screen_wait(dialog)
            return bool(chosen) and await _confirmed(self.app, history, game)
        return await self.app.push_screen_wait(PastGameScreen(history, game, table))

    @work(exclusive=True, group="act")
    async def action_import(self) -> None:
        if self._history and await import_games(self.app, self._history):
            self._read()

    @work(exclusive=True, group="act")
    async def action_export(self) -> None:
        if self._history:
            await export_games(self.app, self._history)

    def _tell(self, text: str) -> None:
        self._remark.update(Content(text))


class PastGameScreen(FullScreen[bool]):
    """It answers whether to delete the game."""

    BINDINGS = [
        Binding("v", "review", "keys-review"),
        Binding("r", "resume", "keys-go-on-with-it"),
        Binding("d", "delete", "keys-delete"),
        Binding("escape", "dismiss(False)", "keys-back"),
        Binding("q", "app.quit", "keys-quit"),
        Binding("left", "slide(-1, 0)", show=False),
        Binding("right", "slide(1, 0)", show=False),
        Binding("up,pageup", "slide(0, -5)", show=False),
        Binding("down,pagedown", "slide(0, 5)", show=False),
    ]

    def __init__(self, history: History, game: PastGame, table: Table) -> None:
        super().__init__()
        self._history, self._game, self._table = history, game, table

    def compose(self) -> ComposeResult:
        game, view = self._game, View(self._table)
        with Vertical(id="past-game"):
            title = Content.styled(present.full_title(game), f"bold {GOLD}")
            yield Static(Content(" · ").join([title, Content(present.when(game))]))
            with Horizontal():
                with Vertical(id="about"):
                    yield Standings(view)
                    yield Static(Content.styled(view.scene.situation, "bold"))
                yield Card(view)
            yield Static(Content.styled(present.whereabouts(game), MUTED))
        yield Keys()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "resume":
            return not self._game.finished and not self._game.table
        return action != "review" or self._game.reviewable

    def action_slide(self, across: int, down: int) -> None:
        self.query_one(Card).slide(across, down)

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(self._table))

    def action_resume(self) -> None:
        with self.telling_errors():
            self.routes.play(SavedTable.resume(path_of(self._history.own_copy(self._game).place)))

    @work(exclusive=True)
    async def action_delete(self) -> None:
        if await _confirmed(self.app, self._history, self._game):
            self.dismiss(True)


async def _confirmed(app: App[Any], history: History, game: PastGame) -> bool:
    """This asks whether to delete a game, and says whom else that would touch."""
    copies = await in_thread(lambda: history.copies(game))
    text = Sentences(say("history-delete.about"), present.delete_warning(history, copies))
    choices = [say("history-delete.no"), say("history-delete.yes")]
    dialog = Choose(say("history-delete"), str(text), choices)
    return bool(await app.push_screen_wait(dialog))
