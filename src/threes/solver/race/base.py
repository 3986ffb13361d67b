"""What all solutions of a race share, and the race of one player alone."""

from abc import abstractmethod
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from threes.games.race import Race, RaceState
from threes.solver.compiled import Floats, Ints
from threes.solver.graph import PERFECT, Style, best_values, ending_chances, reach, strategy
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
        rules, seat, turn = self.rules, opening.seat, race_turn(self.rules, opening.score)
        scores = np.array([opening.scores[seat:] + opening.scores[:seat]])
        final = finals(turn, scores[:, 0], rules.target)[0]
        places = [(other - seat) % rules.seats for other in range(rules.seats)]
        payoffs = np.array([self.endings(scores[:, 1:], place)[0, final] for place in places])
        return Stakes(turn, payoffs - (opening.turns or 0), self.means[final])

    def final_chances(self, scores: Ints, slips: float = 0.0, threads: bool = True) -> Floats:
        """For each row of scores, the mover's first: the chance of each final score."""
        style, endings = Style(slips, self.unit == "win"), self.endings(scores[:, 1:])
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
    rules: Race,
    scores: Ints,
    endings: Floats,
    means: Floats | None = None,
    style: Style = PERFECT,
    threads: bool = True,
) -> Floats:
    """From each score, given a row of the values of final scores: the chance of each of those."""
    chances = np.empty((len(scores), rules.target + 1))
    for turn, rows in by_turn(rules, scores):
        final = finals(turn, scores[rows], rules.target)
        payoffs = endings[rows[:, None], final]
        ties = payoffs if means is None else means[final]
        ended = ending_chances(turn.graph, payoffs, ties, style, threads)
        chances[rows] = by_final(ended, final, rules.target)
    return chances


class Alone(RaceSolution):
    """Fewest mean turns, by policy iteration."""

    unit, sign = "turns", -1

    def __init__(self, rules: Race) -> None:
        super().__init__(rules)
        target = rules.target
        self.turns = np.linspace(target / 8, 0, target + 1)  # A first guess.
        self.moves = np.empty((target, target + 1))  # The chance of going from score to score.
        for _ in range(MAX_IMPROVEMENTS):
            before = self.turns.copy()
            for score in reversed(range(target)):
                self._improve(score)
            if not np.tril(self.moves, -1).any():
                break  # No score can fall, so working from the top down has settled everything.
            self.turns[:-1] = np.linalg.solve(np.eye(target) - self.moves[:, :-1], np.ones(target))
            if np.allclose(self.turns, before, rtol=1e-12, atol=0):
                break

    def _improve(self, score: int) -> None:
        turns, turn = self.turns, race_turn(self.rules, score)
        final = finals(turn, np.array([score]), self.rules.target)[0]
        # Starting from too many turns, never too few, keeps a bust from looking attractive.
        turns[: score + 1] += max(0, turns[score + 1] - turns[score])
        for _ in range(MAX_IMPROVEMENTS):
            values = best_values(turn.graph, -turns[final])
            ended = reach(turn.graph, strategy(turn.graph, values, values, PERFECT))
            self.moves[score] = moves = np.bincount(final, ended[: len(final)], len(turns))
            change = (1 + moves @ turns - turns[score]) / (1 - moves[score])
            turns[score] += change
            if abs(change) < 1e-13 * turns[score]:
                break

    def endings(self, rivals: Ints, seat: int = 0) -> Floats:
        return np.broadcast_to(-1 - self.turns, (len(rivals), len(self.turns)))

    def result(self, state: RaceState) -> tuple[float, ...]:
        return (float(state.turns or 0),)


def alone(rules: Race) -> Alone:
    return _alone(replace(rules, seats=1))


_alone = lru_cache(16)(Alone)
