"""Progress is a player's error per choice over time, with the habit that costs most.

An error is given as a share of what random moves would lose: 0 is perfect play. Each game is taken
by itself, since a change from one game to another would pass for a change in the player.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from threes.coach.rating import error_share
from threes.history.grading import Graded
from threes.history.past import PastGame

MOST_POINTS = 20
LEAST_GAMES, LEAST_CHOICES = 8, 40  # To speak of a trend.
SURE = 2.5  # Standard errors. With few games the error is itself uncertain, so 2 is too few.

Trend = Literal["better", "worse", "steady"]


@dataclass(frozen=True)
class Progress:
    latest: PastGame
    games: int
    choices: int
    error: float
    exact: bool
    # The games in equal spans, the oldest first. Each has its last game's date, and its error.
    spans: Sequence[tuple[str | None, float]]
    trend: Trend | None  # None with too few games to tell.
    halves: tuple[float, float] | None  # The error in the earlier games, and in the later.
    costliest_habit: tuple[str, int] | None  # Its name, and how often it showed.


def progress(grades: Sequence[tuple[PastGame, Graded]]) -> dict[str, Progress]:
    """Each game has its own. The grades come newest first."""
    by_game = defaultdict(list)
    for entry in reversed(grades):
        by_game[entry[0].game].append(entry)
    most_played = sorted(by_game, key=lambda game: -len(by_game[game]))
    return {game: _progress(by_game[game]) for game in most_played}


def _progress(entries: Sequence[tuple[PastGame, Graded]]) -> Progress:
    grades, count = [graded for _, graded in entries], len(entries)
    choices, points = sum(graded.choices for graded in grades), min(count, MOST_POINTS)
    spans = [(count * n // points, count * (n + 1) // points) for n in range(points)]
    early, late = grades[: count // 2], grades[count // 2 :]
    enough = count >= LEAST_GAMES and choices >= LEAST_CHOICES
    return Progress(
        latest=entries[-1][0],
        games=count,
        choices=choices,
        error=_error(grades),
        exact=all(graded.exact for graded in grades),
        spans=[(entries[end - 1][0].date, _error(grades[start:end])) for start, end in spans],
        trend=_trend(early, late) if enough else None,
        halves=(_error(early), _error(late)) if enough else None,
        costliest_habit=_costliest_habit(grades),
    )


def _error(grades: Sequence[Graded]) -> float:
    return error_share([graded.error for graded in grades], [graded.blind for graded in grades])


def _trend(early: Sequence[Graded], late: Sequence[Graded]) -> Trend:
    change = _error(late) - _error(early)
    if abs(change) <= SURE * (_variance(early) + _variance(late)) ** 0.5:
        return "steady"
    return "better" if change < 0 else "worse"


def _variance(grades: Sequence[Graded]) -> float:
    """Games are the samples of the error share, since the choices of one hang together."""
    share, blind, count = _error(grades), sum(graded.blind for graded in grades), len(grades)
    squares = sum((graded.error - share * graded.blind) ** 2 for graded in grades)
    return count / (count - 1) * squares / blind**2 if blind else 1.0


def _costliest_habit(grades: Sequence[Graded]) -> tuple[str, int] | None:
    counts, errors = Counter[str](), defaultdict[str, float](float)
    for graded in grades:
        for habit, (count, error) in graded.habits.items():
            counts[habit] += count
            errors[habit] += error
    worst = max(errors, key=errors.__getitem__, default=None)
    return (worst, counts[worst]) if worst else None
