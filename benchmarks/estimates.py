"""Compare each estimated chance with how often it comes true among `optimal` bots.

    python -m benchmarks.estimates [WORD ...]

The words pick the cases whose row has them all. Turns come from games between `medium` bots, and
each is asked two things:

- The chance, once it has ended, of the player who is then nearest to evens. Every figure shown
  during a turn is a mean of such chances, and so is off by no more.
- The gap between the best move and another in a close call, which `Solution.margin` must cover.

The luck of each turn is 0 on average whether or not the estimate is right, and is taken off a
play-out's result: so a few dozen play-outs measure as finely as many thousands would. The noise
that is left is not taken off the errors. A row's last figure is the standard error of each one:
a perfect estimate would show up to 0.8 of that as its mean, and about 2.5 times it as its worst.
"""

import sys
from typing import NamedTuple

import numpy as np

from threes.bots.solved import noise_of
from threes.registry import game_from
from threes.solver import library, methods
from threes.solver.arrays import distinct
from threes.solver.batch import Batch
from threes.solver.graph import EQUAL
from threes.solver.scorecard.best_mean import CLOSED
from threes.solver.solution import played_for
from threes.solver.streams import STEP, draw, new_streams
from threes.solver.walk import best_values, policy_for, reach

TURNS, LEAST = 50, 24  # Of each case; and the fewest play-outs of each turn.
# In points of chance.
NOISE, CLOSE, MOST_COST = 0.25, 5, 1
BOUNDS, RACE_BOUNDS = (1, 3), (0.5, 2)  # On average, and at worst.
OWN = "benchmarks/own_games.py"
CASES = [
    ("push", 3, {}),
    ("push", 4, {}),
    ("push", 6, {}),
    ("push", 12, {}),
    ("push", 5, {"target": 30}),
    ("push", 4, {"target": 300}),
    ("push", 5, {"head-start": "0,10,20,40,60"}),
    ("push", 4, {"finish": "round"}),
    ("push", 8, {"finish": "round"}),
    ("push", 5, {"finish": "last-turn"}),
    ("push", 4, {"bust": "penalty"}),
    ("push", 4, {"bust": "double", "safety": 10, "safety-on": "score"}),
    ("two-dice-pig", 4, {}),
    ("examples/big_pig.py", 4, {}),
    (f"{OWN}:evens-race", 4, {}),
    (f"{OWN}:evens-race", 3, {"finish": "last-turn"}),
    (f"{OWN}:evens-race", 4, {"finish": "round"}),
    (f"{OWN}:sum-race", 4, {"finish": "last-turn"}),
    ("push", 4, {"bust": "points", "max-rolls": 3, "finish": "last-turn"}),
    ("push", 6, {"bust": "points", "max-rolls": 5, "finish": "round"}),
    ("farkle", 3, {}),
    ("farkle", 4, {}),
    ("farkle", 6, {}),
    ("farkle", 4, {"scoring": "simple", "finish": "first", "head-start": "0,0,1000,3000"}),
    ("low", 3, {"rounds": 10}),
    ("low", 4, {"rounds": 5, "lead": "winner"}),
    ("low", 4, {"rounds": 3, "head-start": "0,2,5,9"}),
    ("low", 12, {"rounds": 3}),
    ("midnight", 3, {"rounds": 10}),
    ("midnight", 4, {"rounds": 3}),
    ("midnight", 5, {"rounds": 3, "lead": "loser"}),
    ("midnight", 8, {"rounds": 5}),
    ("low", 6, {"rounds": 5, "five-sixes": "minus-30"}),
    (f"{OWN}:evens", 4, {}),
    (f"{OWN}:pig-rounds", 4, {}),
    ("push", 3, {"rounds": 5}),
    ("push", 4, {"rounds": 3, "bust": "points", "max-rolls": 10}),
    ("push", 3, {"rounds": 3, "bust": "penalty"}),
    ("push", 3, {"rounds": 2, "safety": 15, "safety-on": "score"}),
    ("low", 3, {"chips": 5}),
    ("low", 4, {"chips": 3, "rounds": 5, "ties": "carry"}),
    ("low", 4, {"chips": 10, "lead": "winner", "five-sixes": "win", "beaten": "stop"}),
    ("midnight", 3, {"chips": 5, "rounds": 5, "ties": "carry", "lead": "loser"}),
    ("low", 3, {"chips": 3, "rounds": 3, "ties": "ante"}),
    ("low", 5, {"chips": 5, "rounds": 4, "ties": "ante"}),
    ("low", 6, {"chips": 5, "rounds": 4, "ties": "ante", "lead": "winner"}),
    ("midnight", 4, {"chips": 4, "rounds": 5, "ties": "ante"}),
    ("midnight", 8, {"chips": 5, "rounds": 3}),
    ("poker-dice", 5, {"chips": 5, "rounds": 3}),
    ("yacht", 2, {}),
    ("yacht", 3, {"head-start": "0,15,40"}),
    ("yacht", 4, {}),
    ("yacht", 6, {}),
    ("yacht", 8, {}),
    ("yacht", 2, {"scoring": "modern"}),
    ("yacht", 4, {"scoring": "modern"}),
    (f"{OWN}:short-card", 3, {}),
    (f"{OWN}:pig-rounds", 4, {"rounds": 4, "lead": "winner"}),
]


class Questions(NamedTuple):
    """Each is a weighted sum of one seat's chances after the outcomes of a turn."""

    turns: Batch
    seats: np.ndarray
    weights: np.ndarray  # By row and outcome.

    def take(self, rows):
        return Questions(self.turns.take(rows), self.seats[rows], self.weights[rows])

    def chances(self, solution):
        places = (self.seats - self.turns.seat) % self.turns.match.seats
        return solution.by_place(self.turns, self.turns.match.seats)[places, np.arange(len(places))]


def turns_met(solution, rules, count=TURNS):
    """Turns whose values are estimates, as a batch and how each came out."""
    batch = methods.start_of(rules.match).take(np.zeros(count // 2, int))
    met, outcomes, streams = batch.take(slice(0)), [], new_streams(1, 0, len(batch))
    while len(batch):
        at_most = np.cumsum(solution.outcome_chances(batch, noise_of("medium", rules)), axis=1)
        drawn = draw(at_most, np.arange(len(batch)), streams := streams + STEP)
        after, won = batch.after(drawn)
        going = ~won.any(axis=1)
        met, batch, streams = met.joined(batch.take(going)), after.take(going), streams[going]
        outcomes += list(drawn[going])
    kinds = np.array([solution.method_at(rules.at(met.standing(row))) for row in range(len(met))])
    rows = np.random.default_rng(1).permutation(np.flatnonzero(kinds != "exact"))[:count]
    return met.take(rows), np.array(outcomes)[rows]


def nearest_to_evens(solution, turns, outcomes):
    seats = turns.match.seats
    chances = solution.by_place(turns, seats)[:, np.arange(len(turns)), outcomes]
    whose = (turns.seat + abs(chances - 0.5).argmin(axis=0)) % seats
    return Questions(turns, whose, np.eye(turns.outcomes)[outcomes])


def walked(solution, turn):
    """For a batch of one: its graph and endings, the nodes' values, and best play's weights.

    A scorecard's graph has the closed boxes too. They are no moves, and so are never close calls.
    """
    ((_, graph, (outcome,)),) = turn.turns()
    stakes = np.vstack([solution.payoffs(turn), solution.means(turn)])
    values, means = np.hsplit(best_values(graph, stakes[:, outcome].T), 2)
    best = policy_for(graph, values, means)
    return graph, outcome, np.where(means > CLOSED / 2, values, -1)[:, 0], best


def close_calls(solution, turns):
    """One from each turn that can have any, as often as best play meets it."""
    luck, weights = np.random.default_rng(1), np.zeros((len(turns), turns.outcomes))
    for row in range(len(turns)):
        graph, outcome, values, best = walked(solution, turns.take([row]))
        met, gaps = reach(graph, best)[:, 0], values[graph.owner] - values[graph.child]
        odds = met[graph.owner] * graph.chance * graph.is_choice[graph.owner]
        odds *= (gaps > EQUAL) & (gaps < CLOSE / 100)
        if (allowed := turns.take([row]).allowed()) is not None:  # A closed box is no move.
            odds *= ~np.isin(graph.child, np.flatnonzero(~allowed[0, outcome]))
        if odds.sum() > 1e-6:
            edge, other = luck.choice(len(odds), p=odds / odds.sum()), best.copy()
            other[graph.owner == graph.owner[edge]], other[edge] = 0, 1
            moved = (met - reach(graph, other)[:, 0])[: graph.endings] / met[graph.owner[edge]]
            weights[row] = np.bincount(outcome, moved, turns.outcomes)
    return Questions(turns, turns.seat, weights).take(weights.any(axis=1))


def share(won, seats):
    return won[np.arange(len(won)), seats] / won.sum(axis=1).clip(1)


def luck_aside(solution, batch, seats, streams):
    """A turn of each game: how it came out, and how lucky that was for the game's seat."""
    firsts, kinds = distinct(np.column_stack(list(batch._arrays().values())))
    turns, places = batch.take(firsts), (seats - batch.seat) % batch.match.seats
    payoffs = solution.by_place(turns, batch.match.seats)
    chances = played_for(turns, payoffs[0], solution.means(turns))
    outcomes = draw(np.cumsum(chances, axis=1), kinds, streams)
    return outcomes, payoffs[places, kinds, outcomes] - np.vecdot(chances, payoffs)[places, kinds]


def played_out(solution, questions, shown, games, key):
    """For a row of `questions` for each game, one sample of its true answer less the one shown."""
    streams, sizes = new_streams(2, key << 32, len(games)), abs(questions.weights)
    outcomes = draw(np.cumsum(sizes, axis=1), games, streams)
    batch, won = questions.turns.take(games).after(outcomes)
    seats, rows = questions.seats[games], np.arange(len(games))
    errors = share(won, seats) - shown[games, outcomes]
    while (going := ~won.any(axis=1)).any():
        batch, rows, streams = batch.take(going), rows[going], streams + STEP
        played, luck = luck_aside(solution, batch, seats[rows], streams[rows])
        batch, won = batch.after(played)
        errors[rows] += share(won, seats[rows]) - luck
    return errors * np.sign(questions.weights[games, outcomes]) * sizes.sum(axis=1)[games]


def errors_of(solution, questions, shown):
    """By question, in points: the true answer less the one shown, and the standard error of that.

    A trial decides how many play-outs each needs, and is then thrown away. To stop as soon as the
    samples agreed would favour those that had missed something rare.
    """

    def sample(counts, key):
        games = np.repeat(np.arange(len(counts)), counts)
        parts = enumerate(np.array_split(games, len(games) // (100 * LEAST) + 1), key)
        errors = 100 * np.concatenate(
            [played_out(solution, questions, shown, part, key) for key, part in parts]
        )
        means = np.bincount(games, errors) / counts
        return means, np.bincount(games, (errors - means[games]) ** 2) / (counts - 1)

    variances = sample(np.full(len(shown), LEAST), 0)[1]
    counts = np.maximum(LEAST, (3 * variances + variances.mean()) / 4 / NOISE**2).astype(int)
    means, variances = sample(counts, 1)
    return means, np.sqrt(variances / counts)


def margins_in(solution, rules, turns):
    return 100 * np.array([solution.margin(rules.at(turns.standing(r))) for r in range(len(turns))])


def row_of(game, seats, settings):
    house = ", ".join(f"`{name} = {value}`" for name, value in settings.items())
    return f"| `{game_from(game).name}` | {house} | {seats} |"


def measure(game, seats, settings):
    """Prints a row of the table, and returns whether the estimate is within its bounds."""
    rules = game_from(game).of(seats, settings)
    solution = library.solution(rules.match)
    turns, outcomes = turns_met(solution, rules)
    chances, calls = nearest_to_evens(solution, turns, outcomes), close_calls(solution, turns)
    errors, noise = errors_of(solution, chances, chances.chances(solution))
    cost, (gap_errors, gap_noise, margins) = 0, np.zeros((3, 1))
    if len(calls.seats):  # A short game may have none.
        gap_errors, gap_noise = errors_of(solution, calls, shown := calls.chances(solution))
        cost = max(0, -(100 * np.vecdot(calls.weights, shown) + gap_errors).min())
        margins = margins_in(solution, rules, calls.turns)
    errors, gap_errors = abs(errors), abs(gap_errors)
    mean, worst = RACE_BOUNDS if hasattr(rules.match, "target") else BOUNDS
    # A margin is refuted only beyond the noise: some are finer than play-outs can see.
    # It is three standard deviations, and errors have long tails, so one turn may pass it.
    checks = {
        "MEAN": errors.mean() <= mean,
        "WORST": errors.max() <= worst,
        "COST": cost <= MOST_COST,
        "MARGIN": (gap_errors - 3 * gap_noise > margins).sum() <= 1,
    }
    figures = (errors.mean(), errors.max(), gap_errors.max(), margins.mean(), cost)
    print(
        row_of(game, seats, settings),
        *(f"{figure:.1f} |" for figure in figures),
        f"{np.sqrt(np.mean(np.append(noise, gap_noise) ** 2)):.2f} |",
        *(f"MISSED {name}" for name, holds in checks.items() if not holds),
        flush=True,
    )
    return all(checks.values())


def chosen(cases):
    return [case for case in cases if all(word in str(case) for word in sys.argv[1:])]


if __name__ == "__main__":
    print("| Game | House rules | Seats | Mean | Worst | Worst gap | Margin | Worst hint | Noise |")
    sys.exit(sum(not measure(*case) for case in chosen(CASES)))
