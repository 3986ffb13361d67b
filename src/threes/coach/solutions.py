"""The solutions that a whole game is graded by. It needs several if players came or went."""

from collections import Counter
from typing import Any

from threes.coach.facts import Method
from threes.games.base import Rules, State
from threes.games.matches.base import AnyMatch
from threes.record.model import Record
from threes.solver import library, methods
from threes.solver.playing import among_players, match_in_play
from threes.solver.solution import Solution, WithLeavers


def most_played(record: Record) -> Rules:
    """These are the rules for the players who had the most turns together."""
    openings = [turn.opening for turn in record.turns] or [record.state]
    if not record.interludes or openings[0].finished:
        return record.header.rules
    return Counter(among_players(state).rules for state in openings).most_common(1)[0][0]


class Solutions:
    """Two players get a slow solve, as do those who played most. Others get the quick estimate."""

    def __init__(self, record: Record, wait: bool = True) -> None:
        self._main, self._wait = methods.without_head_start(most_played(record).match), wait
        self._found: dict[AnyMatch, Solution[Any]] = {}

    def at(self, state: State) -> Solution[Any]:
        match = methods.without_head_start(match_in_play(state))
        if match not in self._found:
            is_passing = match.seats > 2 and match != self._main
            found = methods.quick(match) if is_passing else library.solution(match, self._wait)
            self._found[match] = found
        return WithLeavers(self._found[match]) if state.standing.left else self._found[match]

    @property
    def method(self) -> Method:
        """It is exact if every solution that has been asked for is."""
        is_exact = all(solution.method == "exact" for solution in self._found.values())
        return "exact" if is_exact else "approximate"
