"""The first screen: which game, and whether to play a bot, keep score, set up or resume."""

from itertools import islice, zip_longest

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.style import Style
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from threes.bots.kinds import Bot, bots_for
from threes.catalogue import Listed, language, language_names, say
from threes.files import reason
from threes.games import THREES
from threes.games.base import Rules
from threes.preferred import choose_language
from threes.present.labels import game_groups
from threes.present.scene import Scene
from threes.record.header import NotLoaded
from threes.record.model import Record
from threes.record.saves import unfinished_games
from threes.registry import game_named, other_names
from threes.saved import SavedTable
from threes.tui.beginning import Proposal, against, keeping_score
from threes.tui.doubles import REPEATS
from threes.tui.look import GOLD, MUTED, fitted, game_title, shortened, stacked, told_apart
from threes.tui.screens.base import FullScreen
from threes.tui.threads import in_thread
from threes.tui.widgets.dialogs import Choose, rules_notice
from threes.tui.widgets.footer import Keys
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
TITLE_WIDTH, SUMMARY_WIDTH = 23, 50


class HomeScreen(FullScreen[None]):
    DEFAULT_CLASSES = REPEATS  # Enter begins a game, and a second Enter rolls.
    BINDINGS = [
        # With priority, these act in the order typed, however quickly.
        Binding("up", "up", show=False, priority=True),
        Binding("down", "down", show=False, priority=True),
        Binding("left", "opponent(-1)", show=False, priority=True),
        Binding("right", "opponent(1)", "keys-opponent", priority=True, key_display="← →"),
        Binding("enter,space", "play", show=False, priority=True),
        Binding("k,K", "keep_score", show=False, priority=True),
        Binding("n,N", "set_up", show=False, priority=True),
        Binding("r,R", "resume", show=False),
        Binding("l,L", "language", show=False),
        Binding("h", "history", "keys-history"),
        Binding("s", "stats", "keys-stats"),
        Binding("p", "puzzle", "keys-puzzle"),
        Binding("a", "ask", "keys-ask"),
        Binding("question_mark", "rules", "keys-rules"),
        Binding("q", "app.quit", "keys-quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._opponent = 0  # Counted through the game's bots, and round again.
        self._chosen = False  # Until a game is chosen, keeping score is for last time's.

    def compose(self) -> ComposeResult:
        die = pipped(3)
        logo = [
            Content.assemble(side, "   ", (words, GOLD), "  ", side)
            for side, words in zip(die, WORDMARK, strict=True)
        ]
        with Vertical(id="home"):
            yield Static(stacked(logo), id="logo")
            games = OptionList(*map(_entry, THREES))
            for heading, group in list(game_groups().items())[1:]:
                games.add_option(Option(Content.styled(heading, f"italic {MUTED}"), disabled=True))
                games.add_options(map(_entry, group))
            games.border_title = say("terminal-which-game")
            names = " · ".join(language_names().values())  # For a reader of any of them.
            click = Style.from_meta({"@click": "screen.language"})
            games.border_subtitle = Content.styled(f"{names} (L)", click)
            yield games
            with Grid(id="ways-in"):
                yield Keycap("", "play", id="play")
                yield Keycap("", "opponent(1)", id="opponent").add_class("about", REPEATS)
                yield Keycap(say("terminal-keep-score"), "keep_score", "k")
                yield Static(id="scored", classes="about")
                yield Keycap(say("terminal-set-up"), "set_up", "n")
                yield Static(say("terminal-set-up.about"), classes="about")
                yield Keycap(say("keys-resume"), "resume", "r").add_class("resume")
                yield Static(id="saved", classes="about resume")
        yield Keys()

    @work
    async def on_mount(self) -> None:
        self._show_opponent()
        self._show_scored()
        if latest := await in_thread(lambda: next(unfinished_games(), None)):
            about = say("terminal-go-on-with", game=latest[1].header.rules.title)
            self.query_one("#saved", Static).update(Content(about))
            self.query(".resume").set(display=True)

    def action_up(self) -> None:
        self.query_one(OptionList).action_cursor_up()
        self._choose()

    def action_down(self) -> None:
        self.query_one(OptionList).action_cursor_down()
        self._choose()

    @on(OptionList.OptionSelected)
    def _choose(self) -> None:
        self._chosen = True
        self._show_opponent()
        self._show_scored()

    def action_opponent(self, step: int) -> None:
        self._opponent += step
        self._show_opponent()

    def action_play(self) -> None:
        self.begin(against(self._bot, self._game))

    def action_keep_score(self) -> None:
        """Set-up comes first, so that the players can see that their names are right."""
        self.routes.set_up(keeping_score(self._game, self._chosen))

    def action_set_up(self) -> None:
        self.routes.set_up(Proposal(self._game))

    def _show_opponent(self) -> None:
        bot = self._bot
        play = say("terminal-play-against", face=bot.face, name=bot.name)
        self.query_one("#play", Keycap).show(play, "enter")
        self.query_one("#opponent", Keycap).update(Content(bot.about))

    @work(exclusive=True, group="scored")
    async def _show_scored(self) -> None:
        game, chosen = self._game, self._chosen
        proposal = await in_thread(lambda: keeping_score(game, chosen))
        names = Listed((player.name for player in proposal.players), "plain")
        about = say("terminal-keep-score.again", game=proposal.game.title, players=names)
        if not proposal.like:
            about = say("terminal-keep-score.about")
        self.query_one("#scored", Static).update(Content(about))

    def action_rules(self) -> None:
        self.app.push_screen(rules_notice(self._game.of()))

    @work(exclusive=True, group="language")
    async def action_language(self) -> None:
        codes, names = zip(*language_names().items(), strict=True)
        dialog = Choose(say("common-choose-language"), "", names, marked=codes.index(language()))
        if (index := await self.app.push_screen_wait(dialog)) is None:
            return
        try:
            choose_language(codes[index])
        except OSError as error:
            self.notify(say("terminal-options-unsaved", reason=reason(error)), markup=False)
        self.routes.go_home()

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

    def action_ask(self) -> None:
        from threes.tui.screens.ask import AskScreen

        self.app.push_screen(AskScreen(self._game))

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
    def _bot(self) -> Bot:
        bots = bots_for(self._game)
        return bots[self._opponent % len(bots)]

    @property
    def _game(self) -> type[Rules]:
        option = self.query_one(OptionList).highlighted_option
        return game_named(str(option.id)) if option else THREES[0]


def _entry(game: type[Rules]) -> Option:
    """Its other names stand under its title, and its summary beside both."""
    names = [game.title, *_wrapped(str(Listed(other_names(game), "plain")), TITLE_WIDTH - 1)]
    rows = zip_longest(names, _wrapped(game.summary, SUMMARY_WIDTH), fillvalue="")
    lines = [
        Content.assemble((fitted(name, TITLE_WIDTH - 1) + " ", "italic" if row else "bold"), words)
        for row, (name, words) in enumerate(rows)
    ]
    return Option(stacked(lines), id=game.name)


def _wrapped(text: str, width: int) -> list[str]:
    return [line.plain.rstrip() for line in Content(text).wrap(width)] if text else []


def _described(record: Record) -> str:
    header = record.header
    scores = zip(told_apart(header.players, 16), Scene(record).standings, strict=True)
    each = (say("label-for-player", name=name, value=s.text).rstrip() for name, s in scores)
    players = str(Listed(each, "plain"))
    game = game_title(header.rules, header.players)
    about = say("terminal-saved-game", game=game, turns=len(record.turns), real=header.real_dice)
    return f"{about}\n  {shortened(players, 58)}"
