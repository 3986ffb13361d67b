"""Positions to answer: a player's own mistakes, and then places where the folk advice is wrong.

One that is missed comes back at once, and one that is solved after longer and longer.
"""

import re
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice
from typing import Any, NamedTuple

from threes.coach.advice import hint, is_clear, judge
from threes.coach.choices import own_choices
from threes.coach.report import Hint
from threes.errors import IllegalMove, SettingError, ThreesError
from threes.escaping import quoted
from threes.games import THREES
from threes.games.base import Rules, State
from threes.games.events import Move, Roll, box_label, move_of
from threes.history.grading import graded
from threes.history.history import History
from threes.history.past import PastGame
from threes.history.players import Merges, key_of
from threes.history.results import seats_of
from threes.present.labels import move_label
from threes.present.scene import Scene
from threes.record.model import Header, Record
from threes.record.names import checked_name
from threes.record.words import read_move
from threes.registry import game_named
from threes.solver import library
from threes.solver.solution import Solution
from threes.table.seating import bot_name, seated
from threes.table.table import Table

DAYS = (0, 2, 7, 21, 60, 180)  # Until it comes back, by how often it has been solved running.
DAY = 24 * 60 * 60
APART = 3  # How many others are set before a missed one comes back.
FOLK_GAMES_TRIED = 40
_FOLK_ID = re.compile(r"([a-z0-9-]+)-([0-9]{1,6})-([0-9]{1,6})")  # A game, a seed and an event.


@dataclass(frozen=True)
class Puzzle:
    """Nothing in it tells the answer, or what was played."""

    id: str
    record: Record  # It stops at the position.
    own: bool  # Whether it is from the player's own game.
    origin: str
    situation: str
    question: str
    moves: dict[Move, str]  # With their labels.

    @property
    def position(self) -> State:
        return self.record.state


@dataclass(frozen=True)
class Answer:
    right: bool
    lines: tuple[str, ...]  # The verdict, the reason, and when the puzzle comes back.
    hint: Hint

    @property
    def best(self) -> Move:
        return self.hint.best

    @property
    def reason(self) -> str:
        return f"{self.hint.sentence} {self.lines[1]}"


class _Found(NamedTuple):
    record: Record  # The whole game.
    event: int
    game: PastGame | None  # None if it is the folk bots'.


class Puzzles:
    def __init__(
        self, history: History, name: str | None, game: str | None = None, wait: bool = True
    ) -> None:
        """For a player, whose games should have been graded, or for a newcomer."""
        self._history, self._game, self._wait = history, game, wait
        self._name = "" if name is None else Merges(history.merges).name(checked_name(name))
        self._set: list[str] = []  # In this sitting.
        self._answered: set[str] = set()

    def next(self, avoid: Collection[str] = ()) -> Puzzle:
        """One that was set in this sitting, and left unanswered, is not set again."""
        avoid = {*avoid, *self._set[-APART:], *(set(self._set) - self._answered)}
        for id in self._queue():
            if id not in avoid and (found := self._find(id)):
                self._set.append(id)
                self._answered.discard(id)
                return _puzzle(id, found, self._name or "Player")
        whose = f"{self._name}'s games have" if self._name else "The folk advice has"
        raise ThreesError(f"{whose} no more clear mistakes to set. Play a game, and come back.")

    def answer(self, id: str, move: str) -> Answer:
        """A move that the rules refuse is no answer, and leaves the puzzle open."""
        if not (found := self._find(id)):
            raise SettingError(f"There is no puzzle {quoted(id)}.")
        state = found.record.cut(found.event).state
        move = read_move(move, state)
        if not (verdict := judge(state, move, self._wait)):
            if not isinstance(move, Roll):
                state.step(move)  # The rules say why not.
            raise IllegalMove(f"That is not a move here. Try one such as '{state.moves()[0]}'.")
        played = _first_choice(found)
        assert played
        right, advice = verdict.grade == "best", hint(state, self._wait)
        compared = (right and judge(state, played, self._wait)) or verdict
        who = f"In the game, {found.record.header.players[state.seat]} chose"
        then = f"{who if found.game else 'The folk advice is'} '{played}'."
        days = self._mark(id, right)
        self._answered.add(id)
        lines = (
            f"{'Right!' if right else 'Not quite.'} {advice.sentence}",
            f"{then} {compared.sentence}" if right else f"{compared.sentence} {then}",
            f"It comes back in {days} days." if days else "It will come back, for another try.",
        )
        return Answer(right, lines, advice)

    @property
    def _marks(self) -> dict[str, tuple[int, float]]:
        return self._history.notes.puzzles.get(key_of(self._name), {})

    def _mark(self, id: str, right: bool) -> int:
        with (notes := self._history.notes).changing():
            now, marks = time.time(), notes.puzzles.setdefault(key_of(self._name), {})
            solved, at = marks.get(id, (1, 0.0))  # Right at first sight counts double.
            if not right:
                marks[id] = 0, now
            elif _due(solved, at) <= now:  # So that an answer sent twice counts once.
                marks[id] = solved + 1, now
        return _days(marks[id][0])

    def _queue(self) -> Iterator[str]:
        """Those that are due, the missed first; then new mistakes; then the folk advice's."""
        marks, now = self._marks, time.time()
        yield from sorted((id for id in marks if _due(*marks[id]) <= now), key=marks.__getitem__)
        yield from (id for id in self._mistakes if id not in marks)
        set_before = [match for id in marks if (match := _FOLK_ID.fullmatch(id))]
        games = [game_named(self._game)] if self._game else THREES[::-1]
        seeds = {
            game: count(max((int(m[2]) for m in set_before if m[1] == game.name), default=0) + 1)
            for game in games
            if game.turn.has_folk_advice
        }
        in_turn = sorted(seeds, key=lambda game: sum(m[1] == game.name for m in set_before))
        for game in in_turn * FOLK_GAMES_TRIED:
            record = _folk_game(game, seed := next(seeds[game]))
            made = own_choices(self._solution(record), record)
            if wrong := [choice for choice in made if choice.clear and choice.verdict.notable]:
                yield f"{game.name}-{seed}-{max(wrong, key=lambda c: c.verdict.cost).event}"

    @cached_property
    def _mistakes(self) -> dict[str, tuple[PastGame, int]]:
        """The costliest of every game, the latest first, and then the next costliest of each."""
        grades = graded(seats_of(self._name, self._history.games())) if self._name else []
        ranked = [
            (rank, id, game, event)
            for game, own in grades
            for rank, (id, event) in enumerate(own.mistakes)
        ]
        mistakes: dict[str, tuple[PastGame, int]] = {}
        for _, id, game, event in sorted(ranked, key=lambda entry: entry[0]):
            mistakes.setdefault(id, (game, event))
        return mistakes

    def _find(self, id: str) -> _Found | None:
        """None if its game is gone or is not the one asked for, or its best move is not clear."""
        with suppress(ThreesError):
            if folk := _FOLK_ID.fullmatch(id):
                found = _Found(_folk_game(game_named(folk[1]), int(folk[2])), int(folk[3]), None)
            elif id in self._mistakes:
                game, event = self._mistakes[id]
                found = _Found(self._history.record(game), event, game)
            else:
                return None
            record = found.record
            if _first_choice(found) and self._game in (None, record.header.rules.name):
                state = record.cut(found.event).state
                if len(state.moves()) > 1 and is_clear(self._solution(record), state):
                    return found
        return None

    def _solution(self, record: Record) -> Solution[Any]:
        return library.solution(record.header.rules.match, self._wait)


def _first_choice(found: _Found) -> Move | None:
    """What the player went for, though the tutor may have stopped it."""
    position = found.record.cut(min(found.event, found.record.length))
    help = found.record.marks.help_with(position.place[0], position.state.hand)
    if help and help.stopped:
        return help.stopped[0]
    event = next(islice(found.record.events(), found.event, None), None)
    return None if event is None else move_of(event)


def _days(solved: int) -> int:
    return DAYS[max(0, min(solved, len(DAYS) - 1))]


def _due(solved: int, at: float) -> float:
    return at + DAY * _days(solved) if solved else 0.0


def _folk_game(game: type[Rules], seed: int) -> Record:
    """Two players who follow the folk advice. It asks no solver, so a seed is always one game."""
    table = Table.new(game, seated(["bot:folk"] * 2, game), seed=seed)
    for _ in table.play_on():
        pass
    header = replace(table.record.header, bots=(None, None))
    return Record(header, table.record.events())


def _puzzle(id: str, found: _Found, solver: str) -> Puzzle:
    header, game = found.record.header, found.game
    state = found.record.cut(found.event).state
    names = header.players if game else (solver, bot_name("Rival", [solver]))
    if not game and state.seat:
        names = names[::-1]
    plain = Header(header.rules, names, (None,) * len(names))
    record = Record(plain, islice(found.record.events(), found.event))
    scene, name = Scene(record), names[state.seat]
    if game:
        origin = f"{game.rules}, from {name}'s own game" + (
            f" of {game.when}." if game.date else "."
        )
    else:
        origin = f"{header.rules.title}, from a game where the folk advice went wrong."
    marks = ", ".join(f"{each.name} {each.text}" for each in scene.standings if each.text)
    boxes = ", ".join(f"{box_label(box)} {points}" for box, points in state.offers.items())
    situation = [
        scene.situation,
        marks and f"{scene.measure}: {marks}.",
        boxes and f"Open boxes: {boxes}.",
        f"{name} is to move: {header.rules.turn.position(state.hand)}.",
    ]
    moves = {move: move_label(move, state) for move in state.moves()}
    question = "What is the best move?"
    return Puzzle(
        id, record, bool(game), origin, " ".join(filter(None, situation)), question, moves
    )
