"""What all solutions of a race share, and the race of one player alone."""

from abc import abstractmethod
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from threes.games.race import Race, RaceState
from threes.solver.compiled import Floats, Ints
from threes.solver.graph import PERFECT, Style, best_values, ending_chances, strategy
from threes.solver.race.turn import by_final, by_turn, finals, race_turn
from threes.solver.solution import Solution, Stakes

MAX_IMPROVEMENTS = 200


class RaceSolution(Solution[RaceState]):
    rules: Race

    @abstractmethod
    def endings(self, rivals: Ints, seat: int = 0) -> Floats:
        """Values by the score on which the mover ends the turn, `target` being a win.

        There is a row for each row of `rivals`: their scores, in the order they will play.
        `seat` says whose values, counting from the mover.
        """

    @cached_property
    def means(self) -> Floats:
        """The mean result by final score: turns still needed alone, as points behind."""
        turns = alone(self.rules).turns
        return -turns * self.rules.target / float(turns[0])

    def opening(self, state: RaceState) -> RaceState:
        return replace(state, turn_total=0, warned=False, rolls_left=self.rules.max_rolls)

    def stakes(self, opening: RaceState) -> Stakes[RaceState]:
        rules, turn = self.rules, race_turn(self.rules, opening.score)
        scores = np.roll(opening.scores, -opening.seat)[None]
        final = finals(turn, scores[:, 0], rules.target)[0]
        payoffs = [self.endings(scores[:, 1:], seat)[0, final] for seat in range(rules.seats)]
        played = opening.turns or 0
        return Stakes(turn, np.roll(payoffs, opening.seat, axis=0) - played, self.means[final])

    def final_chances(self, scores: Ints, slips: float = 0.0, threads: bool = True) -> Floats:
        """For each row of scores, the mover's first: the chance of each final score."""
        style = Style(slips, self.unit == "win")
        endings = self.endings(scores[:, 1:])
        return play_turns(self.rules, scores[:, 0], endings, self.means, style, threads)

    def bank_at(self, scores: Ints) -> list[int | None]:
        """For each row of scores, the least turn total that is banked without winning."""
        least = []
        for score, endings in zip(scores[:, 0], self.endings(scores[:, 1:]), strict=True):
            turn = race_turn(self.rules, score)
            graph, final = turn.graph, finals(turn, np.array([score]), self.rules.target)[0]
            values, means = (best_values(graph, row[final]) for row in (endings, self.means))
            banked = strategy(graph, values, means, PERFECT)[turn.bank_edges] > 0
            totals = turn.totals[banked & (turn.totals < self.rules.target - score)]
            least.append(int(totals.min()) if len(totals) else None)
        return least


def play_turns(
    rules: Race, scores: Ints, endings: Floats, means: Floats, style: Style, threads: bool = True
) -> Floats:
    """The chance of each final score, from each score, given a row of their values for each."""
    chances = np.empty((len(scores), rules.target + 1))
    for turn, rows in by_turn(rules, scores):
        final = finals(turn, scores[rows], rules.target)
        payoffs = endings[rows[:, None], final]
        ended = ending_chances(turn.graph, payoffs, means[final], style, threads)
        chances[rows] = by_final(ended, final, rules.target)
    return chances


class Alone(RaceSolution):
    """Fewest mean turns, by policy iteration."""

    unit, sign = "turns", -1

    def __init__(self, rules: Race) -> None:
        super().__init__(rules)
        target = rules.target
        scores, turns = np.arange(target), np.linspace(target / 8, 0, target + 1)
        for _ in range(MAX_IMPROVEMENTS):
            endings = np.broadcast_to(-turns, (target, target + 1))
            self.moves = play_turns(rules, scores, endings, -turns, PERFECT)  # Score to score.
            before, turns = turns, np.zeros(target + 1)
            turns[:target] = np.linalg.solve(np.eye(target) - self.moves[:, :-1], np.ones(target))
            if np.allclose(turns, before, rtol=1e-12, atol=0):
                break
        self.turns = turns

    def endings(self, rivals: Ints, seat: int = 0) -> Floats:
        return np.broadcast_to(-1 - self.turns, (len(rivals), len(self.turns)))

    def result(self, state: RaceState) -> tuple[float, ...]:
        return (float(state.turns or 0),)


def alone(rules: Race) -> Alone:
    return _alone(replace(rules, seats=1))


_alone = lru_cache(16)(Alone)
