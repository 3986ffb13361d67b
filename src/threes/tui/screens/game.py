"""The table: it takes the players' keys and clicks, and shows what the director makes of them."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from math import inf
from time import monotonic

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from threes.catalogue import say
from threes.coach.facts import Verdict
from threes.errors import ThreesError
from threes.games.events import Move
from threes.history.tally import tally_at
from threes.present.explain import notice
from threes.present.felt import Button
from threes.present.history import tonight
from threes.present.turns.drawing import SPARE_LETTERS
from threes.saved import SavedTable
from threes.solver import background
from threes.solver.playing import match_in_play
from threes.table.correct import Correction, correctable
from threes.tui.beginning import Proposal
from threes.tui.coaching import Coach
from threes.tui.director import Director
from threes.tui.look import game_title
from threes.tui.options import Options
from threes.tui.screens.asides import (
    Advice,
    OptionsDialog,
    answer_dialog,
    hint_dialog,
    tutor_dialog,
)
from threes.tui.screens.correcting import CorrectDialog
from threes.tui.screens.entries import result_dialog
from threes.tui.screens.felt import FeltScreen
from threes.tui.screens.players import PlayersDialog, Seating
from threes.tui.screens.review import ReviewScreen
from threes.tui.screens.typed_ahead import TypedAhead
from threes.tui.threads import in_thread
from threes.tui.view import View
from threes.tui.widgets.card import Card
from threes.tui.widgets.chances import Chances
from threes.tui.widgets.dialogs import Choose, rules_notice
from threes.tui.widgets.felt import Felt
from threes.tui.widgets.footer import Keys
from threes.tui.widgets.journal import Journal
from threes.tui.widgets.standings import Standings
from threes.tui.widgets.tray import Tray

# What a turn of real dice can begin with: a face, a move of its own, its result, or a box.
OPENING_KEYS = {*f"0123456789jqkat{SPARE_LETTERS}", "up", "down"}
GLANCE = 0.7  # Seconds, from a question's coming unasked to the soonest that it can be answered.
HURRY_KEYS = ("space", "enter")
DRUMMING = 0.5  # Seconds. One of those that follows a hurrying so soon is not meant as a move.


class GameScreen(FeltScreen[None]):
    BINDINGS = [
        Binding("h,H", "hint", "keys-hint", priority=True),
        Binding("u,U", "undo", "keys-undo", priority=True),
        Binding("c,C", "correct", "keys-correct", priority=True),
        Binding("question_mark", "rules", "keys-rules", priority=True),
        Binding("p,P", "players", "keys-players", priority=True),
        Binding("o,O", "options", "keys-options", priority=True),
        Binding("escape", "leave(False)", "keys-menu"),
        Binding("q,Q", "press('q')", show=False, priority=True),
        Binding("q,Q", "leave(True)", "keys-quit"),
    ]

    def __init__(self, table: SavedTable, options: Options, pace: float) -> None:
        super().__init__()
        self.table, self._options = table, options
        self._coach = Coach(table)
        self.director = Director(table, self._coach, options, pace, self)
        self.typed = TypedAhead(self)
        self._glance, self._drumming = GLANCE * pace, DRUMMING * pace
        self._hurried = -inf  # When a key last hurried the game on.
        self._remarked: object = None  # The state that the tip or the parting lines are about.
        self._hinting = False  # From the asking of a hint to the closing of its box.
        self._valued: object = None  # The state that the win-chance bar shows, or soon will.
        self._valuing = self._estimated = False
        self._names = table.names  # Those that the title and the bar show.
        self._aside = Static(id="aside")

    @property
    def _title(self) -> str:
        title = game_title(self.table.rules, self.table.names)
        practice = self.table.record.header.practice
        return say("walk-practice-title", title=title) if practice else title

    def compose(self) -> ComposeResult:
        view, title = self.director.view, self._title
        with Vertical(id="game", classes=view.scene.card_holds):
            with Horizontal(id="top"):
                yield Static(Content(title), id="game-title")
                yield Static(id="solving")
            yield Chances(self.table.names)
            with Horizontal():
                with Vertical(id="left"):
                    yield Felt(view.faces)
                    yield self._aside
                    yield Journal(self.director.moments)
                    yield Static(id="undo")
                with Vertical(id="right"):
                    yield Standings(view)
                    yield Card(view)
        yield Keys()

    def on_mount(self) -> None:
        if warning := notice(self.table.rules):
            self.notify(warning, severity="warning", timeout=10, markup=False)
        self.director.carry_on()
        background.prepare(match_in_play(self.table.state))
        self.set_interval(0.25, self._tick)
        self.set_interval(1, self._ask_again)

    def on_screen_suspend(self) -> None:
        self.director.watched.clear()

    def on_screen_resume(self) -> None:
        self.director.watched.set()
        self.typed.release()

    # What the director asks of its stage.

    def redraw(self) -> None:
        director, table = self.director, self.table
        view, felt = director.view, self.query_one(Felt)
        felt.show(view, director.saying, self.buttons, self.view)
        self.query_one(Standings).show(view)
        self.query_one(Card).show(view)
        self.query_one(Journal).refresh()
        self._remark()
        if table.names != self._names:
            self._names, self._valued = table.names, None
            self.query_one("#game-title", Static).update(Content(self._title))
            self.query_one(Chances).start_again(table.names)
        # On the program's dice, a key that came before a roll or a new turn was pressed blind.
        unseen = not table.real_dice and director.phase in ("rolling", "showing")
        if unseen or director.phase == "stuck":
            self.typed.forget()
        elif not self.is_busy:
            self.typed.release()
        self.show_waiting()
        self.query_one(Chances).display = self._options.bar
        self._follow_chances()
        while table.notices:
            self.notify(table.notices.pop(0), severity="warning", timeout=10, markup=False)

    def perform(self, play: Callable[[], Awaitable[None]] | None) -> None:
        self.workers.cancel_group(self, "play")
        if play:
            self.run_worker(play, group="play")

    async def rethink(self, verdict: Verdict) -> Move | None:
        choice = await self._advise(tutor_dialog(verdict, self.table.state, self._glance))
        move = verdict.move if choice else None
        if choice == 2:
            choice = await self._advise(answer_dialog(verdict, self.table.state))
            move = None if choice is None else (verdict.better, verdict.move)[choice]
        if move != verdict.move:
            self.typed.forget()
        return move

    def report_failure(self, trouble: str) -> None:
        self.app.push_screen(PlayersDialog(self.table, trouble), self._reseat)

    # What the keys typed ahead ask of it.

    @property
    def is_busy(self) -> bool:
        return self._hinting or self.director.phase == "moving" or self._keeps_scorer_waiting

    @property
    def _keeps_scorer_waiting(self) -> bool:
        director = self.director
        return self.table.real_dice and director.phase == "showing" and not director.listening

    def must_wait(self, key: events.Key) -> bool:
        """A bot's turn can be skipped, undone or left, so only the next entry waits for it."""
        if self._keeps_scorer_waiting:
            return key.key.lower() in OPENING_KEYS
        return self.is_busy

    def leaves(self, key: events.Key) -> bool:
        quits = key.key in ("q", "Q") and self.check_action("leave", (True,))
        return quits or key.key == "escape"

    def show_waiting(self) -> None:
        label = self.query_one("#undo", Static)
        if label.display != self._offers_undo:
            label.display = self._offers_undo
            self.refresh_bindings()
        if not label.display:
            return
        if self.typed and self._keeps_scorer_waiting:
            self.director.skip()
        undo = say("play-undo-would", what=what) if (what := self.director.undoable) else ""
        line = say("terminal-waiting", keys=self.typed) if self.typed else undo
        label.update(Content(line), layout=False)

    @property
    def _offers_undo(self) -> bool:
        """On the program's dice, only a coming, a going or a new name can be taken back."""
        return self.table.real_dice or self.table.undoable is not None

    async def _advise(self, advice: Advice) -> int | None:
        self.app.call_later(self.typed.release)  # Once it is open, it takes or shows them.
        return await self.app.push_screen_wait(advice)

    # Moves.

    @property
    def view(self) -> View | None:
        return self.director.turn if self.director.listening else None

    @property
    def buttons(self) -> list[Button]:
        """While no person can move, they are those of the screen itself."""
        phase = self.director.phase
        if phase == "over":
            return [  # None takes a key that hurries, since one may still be on its way.
                Button("main", say("play-rematch"), ("n",), "rematch"),
                Button("other", say("keys-review"), ("v",), "review"),
                Button("other", say("play-change"), ("e",), "change"),
            ]
        if phase == "stuck":
            hand_on = Button("main", say("play-hand-on"), ("p",), "players")
            return [hand_on, Button("other", say("play-try-again"), ("r",), "carry_on")]
        if self._can_hurry:
            return [Button("other", say("play-hurry"), (*HURRY_KEYS, "s"), "skip", enabled=False)]
        return super().buttons

    @property
    def _can_hurry(self) -> bool:
        return self.director.phase == "showing" and not self.view

    async def action_press(self, key: str) -> None:
        """A key that is held or drummed on to hurry the bots does not go on to roll."""
        drumming = monotonic() - self._hurried < self._drumming
        hurries = key in HURRY_KEYS and (drumming or self._can_hurry)
        self._hurried = monotonic() if hurries else -inf
        if not (hurries and self.view):
            await super().action_press(key)

    def adjust(self, change: Callable[[View], None]) -> None:
        self.director.adjust(change)

    def choose(self, move: Move) -> None:
        self.director.choose(move)

    def action_face(self, face: int) -> None:
        self.director.type_face(face)

    async def action_ask_result(self) -> None:
        turn = self.director.turn
        if turn.boxes and not turn.box:
            self.director.refuse(say("play-box-first"))
            return

        dialog = result_dialog(self.table, turn.box)
        await self.app.push_screen(dialog, self._enter)

    def _enter(self, words: str | None) -> None:
        if words:
            self.director.enter(words)

    async def action_correct(self) -> None:
        def correct(correction: Correction | None) -> None:
            if correction:
                self.director.correct(correction)

        if correctable(self.table.record):
            turn = self.director.turn
            half_entered = turn.spelled(turn.incoming) if turn.wants_faces else ""
            await self.app.push_screen(CorrectDialog(self.table, half_entered), correct)
        else:
            self.director.refuse(say("terminal-nothing-to-correct"))

    def action_undo(self) -> None:
        self.director.undo()

    def action_skip(self) -> None:
        self.director.skip()

    def action_carry_on(self) -> None:
        self.director.carry_on()

    # Everything else.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # On poker dice Q is a queen, and elsewhere it quits.
        queens = not self.table.state.finished and any(
            f.key == "Q" for f in self.director.turn.faces
        )
        if (action, parameters) == ("press", ("q",)):
            return queens
        if (action, parameters) == ("leave", (True,)):
            return not queens
        if action == "undo":
            return self._offers_undo
        return action != "correct" or self.table.real_dice

    def action_hint(self) -> None:
        if not self.director.listening:
            self.notify(say("play-no-hint-now"))
        elif not self._hinting:
            self._hinting = True
            self._hint_and_go_on()

    @work(group="hint")
    async def _hint_and_go_on(self) -> None:
        await self._hint()
        self._hinting = False
        self.typed.release()

    async def _hint(self) -> None:
        director, state = self.director, self.table.state
        try:
            hint = await director.awaiting(self._coach.hint(state), say("terminal-coach"))
        except ThreesError as error:
            self.typed.forget()
            director.refuse(str(error))
            return
        if self.table.state is not state or not self.is_active:
            self.typed.forget()
            return
        self.table.coached(state, hint.help)
        index = await self._advise(advice := hint_dialog(hint))
        if index is not None:
            if advice.overtyped:
                self.typed.forget()
            director.choose(list(hint.moves)[index], advised=True)

    def action_rules(self) -> None:
        self.app.push_screen(rules_notice(self.table.rules, self.table.names))

    def action_options(self) -> None:
        self.app.push_screen(OptionsDialog(self._options), lambda _: self.redraw())

    async def action_players(self) -> None:
        await self.app.push_screen(PlayersDialog(self.table), self._reseat)

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(self.table))

    def action_rematch(self) -> None:
        self.workers.cancel_node(self)  # Nothing may draw on a screen that is being taken down.
        self.begin(Proposal.rematch(self.table))

    def action_change(self) -> None:
        self.workers.cancel_node(self)
        self.routes.set_up(Proposal.rematch(self.table))

    @work(exclusive=True, group="leave")
    async def action_leave(self, quitting: bool) -> None:
        if (file := self.table.save_file) and not file.saved:
            answers = [say("play-leave.stay"), say("play-leave.leave")]
            dialog = Choose(say("play-leave"), say("play-leave.why"), answers)
            if not await self.app.push_screen_wait(dialog):
                return
        self.workers.cancel_node(self)  # Nothing may draw on a screen that is being taken down.
        if quitting:
            self.app.exit()
        else:
            self.routes.go_home()

    def _reseat(self, seating: Seating | None) -> None:
        if not seating:
            return
        handed = {seat: bot for seat, bot in seating.bots.items() if bot != self.table.bots[seat]}
        for seat, bot in handed.items():
            self.table.hand_over(seat, bot)
        if seating.rearrangement:
            self.director.rearrange(seating.rearrangement)
        elif handed:
            self.director.carry_on()

    def _remark(self) -> None:
        """Under the felt goes a tip for the person to move or, at the end, a word on their play."""
        director, over = self.director, self.director.phase == "over"
        about = self.table.state if director.listening or over else None
        if about is self._remarked:
            return
        self._remarked = about
        self.workers.cancel_group(self, "parting")
        self.query_one(Felt).show_tally(None)
        self._set_aside(self._options.new_tip(director.turn.scene.tips) if about else "")
        if over:
            self._part(self.query_one(Felt))

    @work(group="parting")
    async def _part(self, felt: Felt) -> None:
        """The tally and the review take a moment, which Rematch need not wait for.

        They may come while the screen is being taken down, so no widget is looked up here.
        """
        with suppress(ThreesError):  # Both are extras; the review's screen would say what is wrong.
            tally = await in_thread(partial(tally_at, self.table.names))
            felt.show_tally(tonight(tally) if tally.games > 1 else None)
            self._set_aside("\n".join(await self._coach.parting_lines()))

    def _set_aside(self, text: str) -> None:
        self._aside.display = bool(text)
        self._aside.update(Content(text))

    def _follow_chances(self) -> None:
        if self._options.bar and not self._valuing:
            self._valuing = True
            self._value_positions()

    def _ask_again(self) -> None:
        """An estimate may have stood in for a solve that has since ended."""
        if self._estimated and background.progress(match_in_play(self.table.state)) is None:
            self._valued = None
            self._follow_chances()

    @work(group="bar")
    async def _value_positions(self) -> None:
        """Ask about one position at a time, so that a slow answer builds no queue."""
        chances = self.query_one(Chances)
        with suppress(ThreesError):  # The bar is an extra; a hint would say what is wrong.
            while (state := self.table.state) is not self._valued:
                outlook = await self._coach.outlook(state)
                self._valued, self._estimated = state, outlook.method != "exact"
                if state is self.table.state:
                    chances.show(outlook, state.seat)
        self._valuing = False

    def _tick(self) -> None:
        progress = background.progress(match_in_play(self.table.state))
        text = "" if progress is None else say("play-solving", percent=round(100 * progress))
        if (label := self.query_one("#solving", Static)).content != text:
            label.update(text)
        if self._options.animation:
            self.query_one(Tray).flutter()
