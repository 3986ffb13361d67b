"""Statistics sum up one player's record, or everyone's, from a history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from threes.history import results
from threes.history.grading import Graded, chances_in, graded
from threes.history.history import History
from threes.history.past import PastGame
from threes.history.progress import Progress, progress
from threes.history.results import GameResults, Results
from threes.history.tally import Tally, tally, tonight

ENOUGH_GAMES = 10  # To tell luck from skill.


@dataclass(frozen=True)
class Split:
    """The reviews' figures are summed, in wins: `start + luck - lost + gifted = end`."""

    games: int
    wins: int
    start: float
    luck: float
    lost: float
    gifted: float
    end: float  # Unlike `wins`, it has a part of a shared win, and the chance at an early end.
    exact: bool
    all_dice: bool  # Whether every turn had its dice. The rest count as luck.


@dataclass(frozen=True)
class Stats(Results):
    name: str
    unfinished: int
    by_game: Mapping[str, GameResults]
    against: Mapping[str, Results]
    progress: Mapping[str, Progress]  # By game, from what has been graded so far.
    split: Split | None  # Of the games that could be won, and have been reviewed so far.
    has_choices: bool  # Whether any game that could be won has dice, and so choices to review.

    @property
    def luck(self) -> Literal["untold", "within", "above", "below"] | None:
        """The wins are within two standard deviations of the likely ones, or above or below."""
        if 0 < self.contests < ENOUGH_GAMES:
            return "untold"
        if not self.likely:
            return None
        if abs(self.wins - self.likely.wins) <= 2 * self.likely.spread + 0.5:
            return None if self.has_choices else "within"  # The reviews know better.
        return "above" if self.wins > self.likely.wins else "below"


@dataclass(frozen=True)
class Everyone:
    games: int
    players: dict[str, Results]  # Whoever has played most comes first.
    tonight: Tally


def stats(history: History, name: str, game: str | None = None) -> Stats:
    name = history.player(name)
    all_seats = results.seats_of(name, history.respelled())
    seats = [(each, seat) for each, seat in all_seats if game in (None, each.game)]
    finished = [(each, seat) for each, seat in seats if each.finished]
    chances = chances_in(each for each, _ in finished)
    grades = [(each, own) for each, own in graded(all_seats) if game in (None, each.game)]
    contests = {
        each.id: each.players[seat] in each.winners
        for each, seat in results.contests(finished)
        if each.has_dice
    }
    reviewed = [(own, contests[each.id]) for each, own in grades if each.id in contests]
    return Stats(
        **vars(results.results(finished, chances)),
        name=name,
        unfinished=len(seats) - len(finished),
        by_game=results.by_game(finished, chances),
        against=results.against(finished, chances),
        progress=progress([(each, own) for each, own in grades if own.choices]),
        split=_split(*zip(*reviewed, strict=True)) if reviewed else None,
        has_choices=bool(contests),
    )


def _split(grades: Sequence[Graded], won: Sequence[bool]) -> Split:
    start, luck, lost, gifted, end = map(sum, zip(*(own.ledger for own in grades), strict=True))
    exact, all_dice = all(own.exact for own in grades), all(own.all_dice for own in grades)
    return Split(len(grades), sum(won), start, luck, lost, gifted, end, exact, all_dice)


def everyone_stats(games: list[PastGame]) -> Everyone:
    seats = results.seats_by_player(games)
    players = {name: results.results(own, {}) for name, own in seats.items()}
    return Everyone(sum(game.finished for game in games), players, tally(tonight(games)))
