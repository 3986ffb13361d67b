"""The first screen: which game, or which saved game."""

from itertools import islice
from textwrap import wrap
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from threes.catalogue import Listed, say
from threes.games import THREES
from threes.games.base import Rules
from threes.present.labels import game_groups
from threes.present.scene import Scene
from threes.record.header import NotLoaded
from threes.record.model import Record
from threes.record.saves import unfinished_games
from threes.registry import game_named
from threes.saved import SavedTable
from threes.tui.doubles import REPEATS
from threes.tui.look import GOLD, MUTED, fitted, game_title, shortened, stacked, told_apart
from threes.tui.screens.base import FullScreen
from threes.tui.screens.dialogs import Choose, rules_notice
from threes.tui.threads import in_thread
from threes.tui.widgets.keycap import Keycap
from threes.tui.widgets.tray import pipped

WORDMARK = (
    "                               ",
    "▀▀█▀▀ █  █ █▀▀▄ █▀▀▀ █▀▀▀ ▄▀▀▀ ",
    "  █   █▀▀█ █▄▄▀ █▀▀  █▀▀   ▀▀▄ ",
    "  █   █  █ █  █ █▄▄▄ █▄▄▄ ▄▄▄▀ ",
    "                               ",
)
MOST_SAVED = 30
TITLE_WIDTH, SUMMARY_WIDTH = 20, 50


class HomeScreen(FullScreen[None]):
    DEFAULT_CLASSES = REPEATS  # Enter twice is the quick way into a game.
    BINDINGS: ClassVar[list[BindingType]] = [
        # With priority, these act in the order typed, however quickly.
        Binding("up", "up", show=False, priority=True),
        Binding("down", "down", show=False, priority=True),
        Binding("enter", "choose", "keys-choose", priority=True, key_display="enter"),
        Binding("r", "resume", "keys-resume"),
        Binding("h", "history", "keys-history"),
        Binding("s", "stats", "keys-stats"),
        Binding("p", "puzzle", "keys-puzzle"),
        Binding("question_mark", "rules", "keys-rules"),
        Binding("q", "app.quit", "keys-quit"),
    ]

    def compose(self) -> ComposeResult:
        die = pipped(3)
        logo = [
            Content.assemble(side, "   ", (words, GOLD), "  ", side)
            for side, words in zip(die, WORDMARK, strict=True)
        ]
        with Vertical(id="home"):
            yield Static(stacked(logo), id="logo")
            games = OptionList(*(entry for game in THREES for entry in (_entry(game), None)))
            for heading, group in list(game_groups().items())[1:]:
                games.add_option(Option(Content.styled(heading, f"italic {MUTED}"), disabled=True))
                games.add_options(map(_entry, group))
            games.border_title = say("terminal-which-game")
            yield games
            yield Keycap("", "resume", id="resume")
        yield Footer()

    @work
    async def on_mount(self) -> None:
        button = self.query_one(Keycap)
        if latest := await in_thread(lambda: next(unfinished_games(), None)):
            button.show(say("terminal-go-on-with", game=latest[1].header.rules.title), "r")
            button.display = True

    def action_up(self) -> None:
        self.query_one(OptionList).action_cursor_up()

    def action_down(self) -> None:
        self.query_one(OptionList).action_cursor_down()

    @on(OptionList.OptionSelected)
    def action_choose(self) -> None:
        self.routes.set_up(self._game)

    def action_rules(self) -> None:
        self.app.push_screen(rules_notice(self._game.of()))

    # These load when they are asked for, so that the first screen does not wait for them.

    def action_history(self) -> None:
        from threes.tui.screens.history import HistoryScreen

        self.app.push_screen(HistoryScreen())

    def action_stats(self) -> None:
        from threes.tui.screens.stats import StatsScreen

        self.app.push_screen(StatsScreen())

    def action_puzzle(self) -> None:
        from threes.tui.screens.puzzle import PuzzleScreen

        self.app.push_screen(PuzzleScreen())

    @work(exclusive=True, group="resume")
    async def action_resume(self) -> None:
        not_loaded: list[NotLoaded] = []
        saved = await in_thread(lambda: list(islice(unfinished_games(not_loaded), MOST_SAVED)))
        if not_loaded:
            self.notify(say("terminal-not-listed", fault=not_loaded[0]), timeout=15, markup=False)
        if not saved:
            self.notify(say("terminal-nothing-to-resume"))
            return
        entries = [_described(record) for _, record in saved]
        heading, text = say("terminal-resume"), say("terminal-resume.help")
        dialog = Choose(heading, text, entries, say("keys-resume"))
        if (index := await self.app.push_screen_wait(dialog)) is None:
            return
        with self.telling_errors():
            self.routes.play(await in_thread(lambda: SavedTable.resume(saved[index][0])))

    @property
    def _game(self) -> type[Rules]:
        option = self.query_one(OptionList).highlighted_option
        return game_named(str(option.id)) if option else THREES[0]


def _entry(game: type[Rules]) -> Option:
    first, *rest = wrap(game.summary, SUMMARY_WIDTH) or [""]
    lines = [
        Content.assemble((fitted(game.title, TITLE_WIDTH - 1) + " ", "bold"), first),
        *(Content(line).pad_left(TITLE_WIDTH) for line in rest),
    ]
    return Option(stacked(lines), id=game.name)


def _described(record: Record) -> str:
    header = record.header
    scores = zip(told_apart(header.players, 16), Scene(record).standings, strict=True)
    each = (say("label-for-player", name=name, value=s.text).rstrip() for name, s in scores)
    players = str(Listed(each, "unit-short"))
    game = game_title(header.rules, header.players)
    about = say("terminal-saved-game", game=game, turns=len(record.turns), real=header.real_dice)
    return f"{about}\n  {shortened(players, 58)}"
