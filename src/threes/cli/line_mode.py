"""Playing line by line, for pipes and screen readers. It asks only where there is a choice."""

import sys
from collections.abc import Iterable
from contextlib import suppress

from threes.bots.kinds import Bot
from threes.catalogue import Listed, say
from threes.cli.line_comings import as_recorded, joining, leaving, renaming
from threes.cli.output import show_table, solved, warn
from threes.cli.report import show_report
from threes.errors import ThreesError
from threes.escaping import narrowed
from threes.games.events import Dice, Keep, Score, move_of
from threes.games.settings import whole_number
from threes.present.corrections import queries, question, undo_label
from threes.present.ending import ending
from threes.present.explain import notice
from threes.present.hint import hint_report
from threes.present.keyboard import who_would_win
from threes.present.labels import rules_title
from threes.present.rulebook import how_to_play
from threes.present.scene import Scene
from threes.present.scorecard import turn_line
from threes.present.story import tell, tell_rearrangement
from threes.present.text import card_table, open_boxes, turn_heading
from threes.present.tutor import warning
from threes.record.comings import is_coming
from threes.record.model import Step
from threes.record.words import write_turn
from threes.saved import SavedTable, words_in_box
from threes.solver import background
from threes.table.change import Checked
from threes.table.correct import Correction, correctable
from threes.table.typos import typo_warning

MAX_LINE = 10_000
MAX_UNATTENDED_MOVES = 20_000  # Bots alone may be playing a game that cannot end.
LISTED_TURNS = 24
SHORT = {"r": "roll", "b": "bank", "h": "hint"}


def ask(question: str) -> str:
    """One line of input. Raises EOFError at the end of input, or on `quit`."""
    print(question, end=" " if sys.stdin.isatty() else "\n", flush=True)
    line = sys.stdin.readline(MAX_LINE)
    while len(line) >= MAX_LINE and not line.endswith("\n"):  # Never act on part of a line.
        rest = sys.stdin.readline(MAX_LINE)
        line = say("line-too-long") if not rest or rest.endswith("\n") else rest
    if not line or narrowed(line).strip().casefold() in ("quit", "q", "exit"):
        raise EOFError
    return line.replace("\ufeff", "").replace("\u3000", " ").strip()


def _agreed(queries: Iterable[str], key: str = "line-save-anyway") -> bool:
    """Only a plain yes will do, so an Enter pressed twice saves nothing."""
    for query in queries:
        print(query)
    if narrowed(ask(say(key))).casefold() in ("y", "yes"):
        return True
    print(say("line-unchanged"))
    return False


class LineGame:
    def __init__(self, table: SavedTable) -> None:
        self.table, self._tutor = table, False
        self._attended = table.record.length

    def run(self) -> None:
        table, rules = self.table, self.table.rules
        players = Listed(table.names, "plain")
        print(say("line-title", game=rules_title(rules, table.names), players=players))
        print(Scene(table.record).goal)
        if notice(rules):
            print(notice(rules))
        if not all(table.bots):
            print(say("line-help"))
        if sys.stdin.isatty():
            background.prepare(rules.match)  # While the player reads and rolls.
        self._say_where_it_stands()
        with suppress(EOFError, KeyboardInterrupt):
            while self._go_on():
                pass
        if table.state.finished:
            self._show_card()

    def _go_on(self) -> bool:
        table, state = self.table, self.table.state
        if state.finished:
            what = table.undoable and undo_label(table.undoable)
            if not (line := what and ask(say("line-undo-or-finish", what=what))):
                return False
            self._obey(line)
        elif table.record.length - self._attended > MAX_UNATTENDED_MOVES:
            print(say("line-paused", moves=MAX_UNATTENDED_MOVES))
            return False
        elif step := next(table.play_on(), None):
            self._tell([step])
        else:
            self._obey(self._ask_for_move())
        return True

    def _obey(self, line: str) -> None:
        table = self.table
        self._attended = table.record.length
        word, _, rest = line.partition("#")[0].strip().partition(" ")
        word = SHORT.get(narrowed(word).casefold(), word)
        typed = f"{word} {rest}"
        try:
            match narrowed(word).casefold(), rest.strip():
                case "hint", "":
                    self._hint()
                case "tutor", "" | "on" | "off" as switch:
                    self._tutor = switch == "on" if switch else not self._tutor
                    print(say("line-tutor", on=self._tutor))
                case "card", "":
                    self._show_card()
                case "rules", "":
                    show_report(how_to_play(table.rules, table.names))
                case "help" | "?", "":
                    print(say("line-help"))
                    if table.undoable:
                        print(say("line-undo-would", what=undo_label(table.undoable)))
                case "undo", "":
                    print(say("terminal-took-back", what=undo_label(table.undo())))
                    self._say_where_it_stands()
                case "correct", words:
                    self._correct(narrowed(words))
                case _ if typed.strip().casefold() in table.rules.turn.own_moves:
                    self._enter(typed)  # A game of one's own may have a move called `end`.
                case _ if is_coming(typed.strip()):
                    self._rearrange(as_recorded(table, typed.strip()), ask_first=sys.stdin.isatty())
                case "f", "" if table.rules.turn.is_free_roll(keep_none := Keep(())):
                    self._enter(keep_none)
                case "join", words:
                    self._rearrange(joining(table, words))
                case "leave", words if not table.state.finished:
                    self._leave(leaving(table, words, attended=sys.stdin.isatty()))
                case "rename", words:
                    self._rearrange(renaming(table, words))
                case "end", "":
                    self._rearrange(table.check_game_over(), ask_first=True)
                case _:
                    self._enter(narrowed(typed))
        except ThreesError as error:
            print(error)

    def _leave(self, meant: Checked | Bot) -> None:
        table, seat = self.table, self.table.state.seat
        if isinstance(meant, Bot):
            table.hand_over(seat, meant)
            print(say("line-bot-plays-for", kind=meant.kind, name=table.names[seat]))
        else:
            self._rearrange(meant, ask_first=sys.stdin.isatty())

    def _rearrange(self, checked: Checked, ask_first: bool = False) -> None:
        """With `ask_first`, a change that ends the game must be agreed to."""
        table, ends = self.table, checked.record and checked.record.state.finished
        if ask_first and ends and not _agreed([who_would_win(checked)], "line-end-now"):
            return
        table.apply(checked)
        what = table.latest_rearrangement
        assert what
        print(*(moment.text for moment in tell_rearrangement(what, table.names)), sep="\n")
        self._tell(())
        if not table.state.finished:
            self._begin_turn()

    def _enter(self, words: str) -> None:
        checked = self.table.check_entry(words)
        if self._tutor and self._warned(checked.steps[0]):
            return
        query = None if self.table.rolls_itself else typo_warning(words, checked.steps)
        # A question would swallow a script's next line, so a pipe is only warned.
        if query and sys.stdin.isatty() and not _agreed([query]):
            return
        if query and not sys.stdin.isatty():
            print(query, say("line-undo-if-slip"))
        self._tell(self.table.apply(checked))

    def _correct(self, line: str) -> None:
        table, (number, _, words) = self.table, line.partition(" ")
        if not table.real_dice or (words and number.isdecimal()):
            correction = self._correction((whole_number(number) or 0) - 1, words)
            if correction and self._is_wanted(correction):
                table.correct(correction)
                print(say("terminal-corrected", turn=self._turn_line(correction.index)))
                self._say_where_it_stands()
        elif indexes := correctable(table.record)[-LISTED_TURNS:]:
            print(*(f"{index + 1}. {self._turn_line(index)}" for index in indexes), sep="\n")
            last = table.record.turns[indexes[-1]]
            example = f"correct {indexes[-1] + 1} {write_turn(last.events, table.rules.turn.dice)}"
            print(say("line-how-to-correct", example=example))
        else:
            print(say("terminal-nothing-to-correct"))

    def _correction(self, index: int, words: str) -> Correction | None:
        """It asks for each turn that the corrected game lacks. An empty answer cancels it."""
        table, (first, _, box) = self.table, words.strip().partition(" ")
        if (
            first.casefold() == "box"
            and table.rules.match.boxes
            and index in correctable(table.record)
        ):
            words = words_in_box(table.record.turns[index], box)
        correction = table.corrected(index, words)
        while request := question(correction).request:
            if not (turn := narrowed(ask(say("line-missing-turn", request=request)))):
                print(say("line-unchanged"))
                return None
            try:
                correction = table.corrected(index, words, [*correction.supplied, turn])
            except ThreesError as error:
                print(error)
        return correction

    def _is_wanted(self, correction: Correction) -> bool:
        """Nothing is asked if only the turn itself changes."""
        if not queries(correction):
            return True
        asked = question(correction)
        print(asked.title)
        show_table([list(row) for row in asked.rows])
        return _agreed(asked.lines)

    def _turn_line(self, index: int) -> str:
        turn = self.table.record.turns[index]
        return turn_line(turn, self.table.names[turn.seat])

    def _say_where_it_stands(self) -> None:
        self._tell(())
        if self.table.state.finished:
            print(Scene(self.table.record).situation)
        else:
            self._begin_turn()

    def _hint(self) -> None:
        from threes.coach.advice import hint

        table = self.table
        advice = hint(table.state, self._solved())
        table.coached(table.state, advice.help)
        show_report(hint_report(advice, typed=True))

    def _warned(self, step: Step) -> bool:
        """The tutor speaks once about a choice, and never about real dice that have been rolled."""
        from threes.coach.advice import judge

        table, rolled = self.table, isinstance(step.event, Dice | Score)
        if table.help or (rolled and not table.rolls_itself):
            return False
        move = move_of(step.event)
        if not ((verdict := judge(table.state, move, self._solved())) and verdict.serious):
            return False
        table.coached(table.state, verdict.help)
        print(warning(verdict), say("line-hint-or-again"))
        return True

    def _solved(self) -> bool:
        """Whether the coach waits for a slow solve. A script is in no hurry, and must repeat."""
        if wait := self.table.waits_for_solver or not sys.stdin.isatty():
            solved(self.table.rules)
        return wait

    def _tell(self, steps: Iterable[Step]) -> None:
        while self.table.notices:
            warn(self.table.notices.pop(0))
        for step in steps:
            print(*(moment.text for moment in tell(step, self.table.names)), sep="\n")
            if step.end and not step.after.finished:
                self._begin_turn()
            elif step.after.finished and (margin := ending(self.table.record).margin):
                print(margin)

    def _begin_turn(self) -> None:
        print(f"\n{turn_heading(Scene(self.table.record))}")

    def _show_card(self) -> None:
        print()
        show_table(card_table(Scene(self.table.record)))

    def _ask_for_move(self) -> str:
        scene = Scene(self.table.record)
        if boxes := open_boxes(scene):
            print(boxes)
        return ask(scene.prompt)
