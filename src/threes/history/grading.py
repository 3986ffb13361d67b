"""The coach goes over a player's games: once, a little at a time, and only when asked."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from threes.errors import ThreesError
from threes.games.base import State
from threes.history import index
from threes.history.history import History
from threes.history.past import PastGame, digest, last_change_of_players, lasting_text
from threes.history.players import Merges
from threes.history.reading import OnProgress
from threes.history.results import Chances, KnownChances, Seat, seats_of
from threes.record.model import Record

if TYPE_CHECKING:
    from threes.coach.review import Performance

T = TypeVar("T")

GAMES_GRADED = 200  # A player's latest.
PUZZLES_FROM_A_GAME = 3


class Graded(NamedTuple):
    """A grade sums up the choices that one player made in one game without the coach's help."""

    choices: int
    error: float
    blind: float  # What random moves would have lost.
    habits: Mapping[str, tuple[int, float]]  # How often each showed, and its part of the error.
    mistakes: Sequence[tuple[str, int]]  # The costliest clear ones: a puzzle's id, and the event.
    exact: bool
    ledger: Sequence[float]  # The review's start, luck, lost, gifted and end.
    all_dice: bool  # Whether every player's turns had their dice.


def grade(
    history: History,
    name: str,
    wait: bool = True,
    seconds: float = math.inf,
    progress: OnProgress = lambda share: None,
) -> float:
    """The coach works for about so many seconds, and the share that is done comes back.

    Without `wait`, an estimate stands in for a slow solve until a later call finds that done.
    """
    deadline = time.monotonic() + seconds
    seats = seats_of(Merges(history.merges).name(name), history.games())
    for share in _work(history, seats, wait):
        progress(share)
        if time.monotonic() >= deadline:
            return share
    return 1.0


def chances_in(games: Iterable[PastGame]) -> dict[str, Chances | None]:
    """The chances worked out so far come by `rules_key`, with None where no solver can tell."""
    found = index.look_up("chances", {game.rules_key: "" for game in games})
    return {rules_key: Chances(*value) if value else None for rules_key, value in found.items()}


def graded(seats: Sequence[Seat]) -> list[tuple[PastGame, Graded]]:
    """A player's games that have been graded come in the order given."""
    seats = _gradable(seats)
    found = _grades([game for game, _ in seats], chances_in(game for game, _ in seats))
    return [(game, Graded(*found[game.id][seat])) for game, seat in seats if found.get(game.id)]


def puzzle_id(position: State) -> str:
    """The notes keep players' answers under it, so it must be the same in every release."""
    return digest([lasting_text(position.rules), position], 8)


def _work(history: History, seats: Sequence[Seat], wait: bool) -> Iterator[float]:
    """The work goes a step at a time, and each says how far it has come, short of the end.

    Games under the same rules are taken together, so that each solution is loaded once.
    """
    to_grade = [game for game, _ in _gradable(seats)]
    by_rules: dict[str, list[PastGame]] = defaultdict(list)
    for game in to_grade:
        by_rules[game.rules_key].append(game)
    needed = (game for game, _ in seats if game.finished or game.rules_key in by_rules)
    samples = {game.rules_key: game for game in needed if game.game_class}
    chances = chances_in(samples.values())
    grades = _grades(to_grade, chances)
    done, total = 0, len(samples) + len(to_grade) + 1
    for key, sample in samples.items():
        done += 1
        is_new, known = key not in chances, chances.get(key)
        if is_new or (known and not known.final):
            now = _attempt(_chances, history, sample, wait)
            if is_new or now != known:
                index.store("chances", {key: ("", now)})
                chances[key] = now
                grades = _grades(to_grade, chances)
                yield done / total
        for game in by_rules[key]:
            done += 1
            if game.id not in grades:
                by_seat = _attempt(_by_seat, history, game, wait)
                index.store("grades", {game.id: (_stamp(game, chances), by_seat)})
                yield done / total


def _gradable(seats: Sequence[Seat]) -> list[Seat]:
    open_to_it = ((game, seat) for game, seat in seats if game.has_dice and game.reviewable)
    return list(islice(open_to_it, GAMES_GRADED))


def _grades(games: Iterable[PastGame], chances: KnownChances) -> dict[str, Any]:
    return index.look_up("grades", {game.id: _stamp(game, chances) for game in games})


def _stamp(game: PastGame, chances: KnownChances) -> str:
    """A better solution gives other chances, and then the game is graded again."""
    known = chances.get(game.rules_key)
    return digest([game.stamp, known and list(known.by_seat)])


def _attempt(
    work: Callable[[Record, bool], T], history: History, game: PastGame, wait: bool
) -> T | None:
    """Rules that no solver knows have no grades, and that stops no other game's."""
    try:
        return work(history.record(game), wait)
    except ThreesError:
        return None


def _chances(record: Record, wait: bool) -> Chances:
    from threes.solver import library

    if state := last_change_of_players(record):
        solution = library.solution_at(state, wait)
        by_seat = solution.values(state)
    else:
        solution = library.solution(record.header.rules.match, wait)
        by_seat = solution.first_chances(record.header.rules)
    exact = solution.method == "exact"
    return Chances(list(map(float, by_seat)), exact, wait or exact)


def _by_seat(record: Record, wait: bool) -> list[Graded]:
    from threes.coach.review import analyse

    review = analyse(record, wait, dice=False)
    all_dice = not any(seat.figures.ungraded for seat in review.seats)
    return [_summed(seat, review.method == "exact", all_dice) for seat in review.seats]


def _summed(seat: "Performance", exact: bool, all_dice: bool) -> Graded:
    made, figures = seat.choices, seat.figures
    habits: dict[str, tuple[int, float]] = {}
    for choice in made:
        if choice.habit:
            count, error = habits.get(choice.habit, (0, 0.0))
            habits[choice.habit] = count + 1, error + choice.error
    clear = [c for c in made if c.clear and c.verdict.notable]
    costliest = sorted(clear, key=lambda choice: -choice.verdict.cost)[:PUZZLES_FROM_A_GAME]
    return Graded(
        len(made),
        sum(choice.error for choice in made),
        sum(choice.blind for choice in made),
        habits,
        [(puzzle_id(choice.verdict.position), choice.event) for choice in costliest],
        exact,
        [figures.start, figures.luck, figures.lost, figures.gifted, figures.end],
        all_dice,
    )
