"""This sums up one player's record, or everyone's, from a history."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from threes.history.grading import chances_in, graded
from threes.history.history import History
from threes.history.past import PastGame
from threes.history.progress import Progress, progress
from threes.history.results import (
    PlayerResults,
    Results,
    player_results,
    results,
    seats_by_player,
    seats_of,
)
from threes.history.tally import Tally, tally, tonight

ENOUGH_GAMES = 10  # To tell luck from skill.


@dataclass(frozen=True)
class Stats(PlayerResults):
    unfinished: int
    progress: Mapping[str, Progress]  # By game, from what has been graded so far.

    @property
    def luck(self) -> Literal["untold", "within", "above", "below"] | None:
        """The wins are within two standard deviations of the likely ones, or above or below."""
        if 0 < self.games - self.alone < ENOUGH_GAMES:
            return "untold"
        if not self.likely:
            return None
        if abs(self.wins - self.likely.wins) <= 2 * self.likely.spread + 0.5:
            return "within"
        return "above" if self.wins > self.likely.wins else "below"


@dataclass(frozen=True)
class Everyone:
    games: int
    players: dict[str, Results]  # Whoever has played most comes first.
    tonight: Tally


def stats(history: History, name: str, game: str | None = None) -> Stats:
    name = history.player(name)
    all_seats = seats_of(name, history.games())
    seats = [seat for seat in all_seats if game in (None, seat[0].game)]
    finished = [seat for seat in seats if seat[0].finished]
    found = player_results(name, finished, chances_in(game for game, _ in finished))
    grades = [entry for entry in graded(all_seats) if game in (None, entry[0].game)]
    return Stats(**vars(found), unfinished=len(seats) - len(finished), progress=progress(grades))


def everyones(games: list[PastGame]) -> Everyone:
    players = {name: results(seats) for name, seats in seats_by_player(games).items()}
    return Everyone(sum(game.finished for game in games), players, tally(tonight(games)))
