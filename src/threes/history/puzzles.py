"""A puzzle is a position to answer: a player's own mistake, or else one that a bot has made.

About half are swapped for a nearby position where the habit is right, so that none can be guessed.
One that is missed comes back at once, and one that is solved after longer and longer.
"""

import re
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from threes.bots.kinds import bots_for
from threes.catalogue import Message
from threes.coach.advice import hint, is_clear, judge
from threes.coach.facts import Hint, Verdict
from threes.coach.review import analyse
from threes.coach.solutions import Solutions
from threes.errors import IllegalMove, SettingError, ThreesError
from threes.escaping import quoted
from threes.games import THREES
from threes.games.base import Rules, State
from threes.games.events import BANK, Move, Roll, move_of
from threes.history.grading import graded
from threes.history.history import History
from threes.history.nearby import replayed, where_right
from threes.history.past import PastGame
from threes.history.players import Merges, key_of
from threes.history.results import seats_of
from threes.record.model import Record
from threes.record.names import checked_name
from threes.record.words import read_move
from threes.registry import game_named
from threes.table.seating import seated
from threes.table.table import Table

DAYS = (0, 2, 7, 21, 60, 180)  # Until it comes back, by how often it has been solved running.
DAY = 24 * 60 * 60
APART = 3  # How many others are set before a missed one comes back.
BOTS_GAMES_TRIED = 40
_BOTS_ID = re.compile(r"([a-z0-9-]+)-([0-9]{1,6})-([0-9]{1,6})")  # A game, a seed and an event.
_NEARBY_ID = re.compile(r"([^.]+)\.([0-9]{1,2})\.([0-9]{1,2})")  # A mistake's, a try and its steps.
PLAIN_AT_FIRST = 2  # So many of a player's first puzzles are mistakes as they were made.
NEARBY_TRIED = 5  # Of a player's mistakes, each time.


@dataclass(frozen=True)
class Puzzle:
    id: str
    record: Record  # The whole game, so it tells what was played.
    event: int  # The position comes just before this one.
    game: PastGame | None  # None if it is the bots'.
    nearby: bool = False  # If so, the last turn's dice are made up, and nothing was played.

    @cached_property
    def position(self) -> State:
        return self.record.cut(self.event).state

    @property
    def played(self) -> Move | None:
        """The player went for this move, though the tutor may have stopped it."""
        if self.nearby:
            return None
        before = self.record.cut(min(self.event, self.record.length))
        help = self.record.marks.help_with(before.place[0], before.state.hand)
        if help and help.stopped:
            return help.stopped[0]
        event = next(islice(self.record.events(), self.event, None), None)
        return None if event is None else move_of(event)


class Answer(NamedTuple):
    puzzle: Puzzle
    right: bool
    hint: Hint
    verdict: Verdict  # On a wrong answer or, after a right one, on the move that was played.
    days: int  # Until the puzzle comes back.


class Deck:
    """A deck sets one player's puzzles, or a newcomer's, and remembers the answers."""

    def __init__(
        self, history: History, name: str | None, game: str | None = None, wait: bool = True
    ) -> None:
        """The player's games should have been graded."""
        self.name = "" if name is None else Merges(history.merges).name(checked_name(name))
        self._history, self._game, self._wait = history, game, wait
        self._set: list[str] = []  # In this sitting.
        self._answered: set[str] = set()

    def next(self, avoid: Collection[str] = ()) -> Puzzle:
        """One that was set in this sitting, and left unanswered, is not set again."""
        avoid = {*avoid, *self._set[-APART:], *(set(self._set) - self._answered)}
        for id in self._queue(avoid):
            if id not in avoid and (puzzle := self._find(id)):
                self._set.append(id)
                self._answered.discard(id)
                return puzzle
        if self.name:
            raise ThreesError(Message("puzzle-no-more-own", name=self.name))
        raise ThreesError(Message("puzzle-no-more"))

    def answer(self, id: str, words: str | Move) -> Answer:
        """A move that the rules refuse is no answer, and leaves the puzzle open."""
        if not (puzzle := self._find(id)):
            raise SettingError(Message("puzzle-unknown", id=quoted(id)))
        state = puzzle.position
        move = read_move(words, state)
        if not (verdict := judge(state, move, self._wait)):
            if not isinstance(move, Roll):
                state.step(move)  # The rules say why not.
            raise IllegalMove(Message("puzzle-not-a-move", move=str(state.moves()[0])))
        right = verdict.grade == "best"
        if right and (played := puzzle.played):
            verdict = judge(state, played, self._wait) or verdict
        answer = Answer(puzzle, right, hint(state, self._wait), verdict, self._note(id, right))
        self._answered.add(id)
        return answer

    def _note(self, id: str, right: bool) -> int:
        """The answer is saved, and the days until the puzzle comes back are returned."""
        with (notes := self._history.notes).changing():
            now = time.time()
            solved, at = self._answers().get(id, (1, 0.0))  # Right at first sight counts double.
            if not right or _due(solved, at) <= now:  # So that an answer sent twice counts once.
                solved = solved + 1 if right else 0
                notes.puzzles.setdefault(key_of(self.name), {})[id] = solved, now
        return _days(solved)

    def _answers(self) -> dict[str, tuple[int, float]]:
        """Answers under any name that is merged into this one count, and of two the later."""
        merges, pages = Merges(self._history.merges), self._history.notes.puzzles
        names = (name for name in pages if key_of(merges.name(name)) == key_of(self.name))
        answers = (answer for name in names for answer in pages[name].items())
        return dict(sorted(answers, key=lambda answer: answer[1][1]))

    def _queue(self, avoid: set[str]) -> Iterator[str]:
        """Puzzles that are due come first, the missed ahead; then new ones; then the bots'."""
        answers, now = self._answers(), time.time()
        due = [id for id, (solved, at) in answers.items() if _due(solved, at) <= now]
        yield from sorted(due, key=lambda id: answers[id])
        # The coin is the same until something is answered or skipped, and so is the next puzzle.
        seen = {*answers, *avoid}
        luck = Random(f"{key_of(self.name)} {len(seen)}")
        if swaps := len(seen) >= PLAIN_AT_FIRST and luck.random() < 0.5:
            used = {parts[1] for parts in map(_NEARBY_ID.fullmatch, seen) if parts}
            left = [
                id
                for id, (game, _) in self._mistakes.items()
                if id not in used and self._game in (None, game.game)
            ]
            yield from filter(None, map(self._nearby, luck.sample(left, len(left))[:NEARBY_TRIED]))
        yield from (id for id in self._mistakes if id not in answers)
        for id in self._bots_mistakes(seen):
            # Among many moves, a bot's mistake gives little away; between two, it gives all.
            puzzle = self._find(id) if swaps else None
            yield (puzzle and BANK in puzzle.position.moves() and self._nearby(id)) or id

    def _nearby(self, id: str) -> str | None:
        """This is the id of a position near a mistake, where the habit is right."""
        if not (puzzle := self._find(id)) or not (played := puzzle.played):
            return None
        found = where_right(puzzle.record, puzzle.event, played, self._wait)
        return found and f"{id}.{found[0]}.{found[1]}"

    def _bots_mistakes(self, answered: Iterable[str]) -> Iterator[str]:
        """The games take turns, the least practised first. Each goes on from its last seed."""
        seeds = defaultdict[str, list[int]](list)
        for parts in filter(None, (_BOTS_ID.fullmatch(id.partition(".")[0]) for id in answered)):
            seeds[parts[1]].append(int(parts[2]))
        games = [game_named(self._game)] if self._game else list(THREES[::-1])
        games.sort(key=lambda game: len(seeds[game.name]))
        for further in range(1, BOTS_GAMES_TRIED + 1):
            for game in games:
                seed = max(seeds[game.name], default=0) + further
                record = _bots_game(game, seed)
                seats = analyse(record, self._wait, dice=False).seats
                made = sorted((c for seat in seats for c in seat.choices), key=lambda c: c.event)
                if wrong := [choice for choice in made if choice.clear and choice.verdict.notable]:
                    costliest = max(wrong, key=lambda choice: choice.verdict.cost)
                    yield f"{game.name}-{seed}-{costliest.event}"

    @cached_property
    def _mistakes(self) -> dict[str, tuple[PastGame, int]]:
        """The costliest of every game comes first, the latest ahead; then the next of each."""
        grades = graded(seats_of(self.name, self._history.games())) if self.name else []
        ranked = [
            (rank, id, game, event)
            for game, own in grades
            for rank, (id, event) in enumerate(own.mistakes)
        ]
        mistakes: dict[str, tuple[PastGame, int]] = {}
        for _, id, game, event in sorted(ranked, key=lambda entry: entry[0]):
            mistakes.setdefault(id, (game, event))
        return mistakes

    def _find(self, id: str) -> Puzzle | None:
        """A puzzle needs its game to be there and to be the one asked for, and a clear answer."""
        with suppress(ThreesError):
            if parts := _NEARBY_ID.fullmatch(id):
                if not (mistake := self._find(parts[1])):
                    return None
                record = replayed(mistake.record, mistake.event, int(parts[2]), int(parts[3]))
                puzzle = Puzzle(id, record, record.length, mistake.game, nearby=True)
            elif parts := _BOTS_ID.fullmatch(id):
                record = _bots_game(game_named(parts[1]), seed=int(parts[2]))
                puzzle = Puzzle(id, record, int(parts[3]), None)
            elif id in self._mistakes:
                game, event = self._mistakes[id]
                puzzle = Puzzle(id, self._history.record(game), event, game)
            else:
                return None
            is_wanted = self._game in (None, puzzle.record.header.rules.name)
            if is_wanted and (puzzle.played or puzzle.nearby):
                state = puzzle.position
                solution = Solutions(puzzle.record, self._wait).at(state)
                if not state.finished and is_clear(solution, state, solution.options(state)):
                    return puzzle
        return None


def erring_bot(game: type[Rules] | Rules) -> str:
    """A newcomer's puzzles are this kind of bot's mistakes."""
    return "folk" if any(bot.kind == "folk" for bot in bots_for(game)) else "random"


def _days(solved: int) -> int:
    return DAYS[max(0, min(solved, len(DAYS) - 1))]


def _due(solved: int, at: float) -> float:
    return at + DAY * _days(solved) if solved else 0.0


def _bots_game(game: type[Rules], seed: int) -> Record:
    """Two bots play a game. They ask no solver, so a seed is always the same game."""
    table = Table.new(game, seated([f"bot:{erring_bot(game)}"] * 2, game), seed=seed)
    for _ in table.play_on():
        pass
    header = replace(table.record.header, bots=(None, None))
    return Record(header, table.record.events())
