"""Compare the estimates that stand in during a slow solve with the solutions that replace them.

    python -m benchmarks.stand_ins [WORD ...]

Every choice that best play meets in one turn in a hundred is tried, in turns from games between
`medium` bots. No play-outs are needed, so there is no noise. Figures are in points of chance.
"""

import sys

import numpy as np

from benchmarks.estimates import (
    BOUNDS,
    CLOSE,
    OWN,
    chosen,
    margins_in,
    nearest_to_evens,
    row_of,
    turns_met,
    walked,
)
from threes.registry import game_from
from threes.solver import library, methods
from threes.solver.walk import reach

TURNS, MET = 300, 0.01
BEYOND = 0.02  # The share of choices in which a gap may be off by more than the margin,
NOTHING = 0.05  # and by more than shows.
CASES = [
    ("push", 2, {"target": 500}),
    ("push", 2, {"finish": "last-turn", "bust": "penalty"}),
    ("push", 3, {}),
    ("push", 5, {}),
    ("push", 12, {}),
    ("push", 4, {"finish": "round"}),
    ("push", 5, {"finish": "last-turn"}),
    ("push", 4, {"bust": "penalty"}),
    ("two-dice-pig", 4, {}),
    (f"{OWN}:evens-race", 4, {}),
    ("push", 3, {"bust": "points", "max-rolls": 3, "finish": "round"}),
    ("farkle", 2, {}),
    ("farkle", 4, {}),
    ("low", 2, {"rounds": 10}),
    ("midnight", 2, {"rounds": 5}),
    (f"{OWN}:pig-rounds", 4, {"rounds": 4, "lead": "winner"}),
    ("push", 2, {"rounds": 10}),
    ("push", 2, {"rounds": 4, "bust": "penalty"}),
    ("push", 2, {"rounds": 4, "safety": 20, "safety-on": "score"}),
    ("low", 2, {"chips": 5, "ties": "carry"}),
    ("low", 2, {"chips": 5, "ties": "ante"}),
    ("yacht", 2, {"scoring": "modern"}),
]


def choices(solution, stand_in, turn):
    """A row for each: how often it is met, what the hint costs, and the worst error in a gap."""
    graph, _, values, best = walked(solution, turn)
    _, _, guesses, hinted = walked(stand_in, turn)
    edges = np.flatnonzero(graph.is_choice[graph.owner])
    firsts = np.unique(graph.owner[edges], return_index=True)[1]
    owner, child = graph.owner[edges], graph.child[edges]
    cost = np.add.reduceat(hinted[edges, 0] * (values[owner] - values[child]), firsts)
    gaps, true_gaps = guesses[owner] - guesses[child], np.zeros(len(values))
    true_gaps[owner[firsts]] = values[owner[firsts]] - cost
    true_gaps = true_gaps[owner] - values[child]
    wrong = abs(gaps - true_gaps) * (np.minimum(gaps, true_gaps) < CLOSE / 100)
    met = reach(graph, best)[owner[firsts], 0]
    return np.column_stack([met, 100 * cost, 100 * np.maximum.reduceat(wrong, firsts)])[met >= MET]


def measure(game, seats, settings):
    """Prints a row of the table, and returns whether the stand-in is within its bounds."""
    rules = game_from(game).of(seats, settings)
    solution, stand_in = library.solution(rules.match), methods.quick(rules.match)
    turns, outcomes = turns_met(stand_in, rules, TURNS)
    asked = nearest_to_evens(solution, turns, outcomes)
    errors = 100 * abs(np.vecdot(asked.weights, asked.chances(solution) - asked.chances(stand_in)))
    each = [choices(solution, stand_in, turns.take([row])) for row in range(len(turns))]
    met, costs, gaps = np.vstack(each).T
    margins = np.repeat(margins_in(stand_in, rules, turns), list(map(len, each)))
    beyond = np.average(gaps > margins + NOTHING, weights=met)
    mean, worst = BOUNDS
    checks = {
        "MEAN": errors.mean() <= mean,
        "WORST": errors.max() <= worst,
        "MARGIN": beyond <= BEYOND,
    }
    print(
        row_of(game, seats, settings),
        *(f"{x:.1f} |" for x in (errors.mean(), errors.max(), gaps.max(), margins.mean())),
        f"{beyond:.1%} | {costs.max():.1f} |",
        *(f"MISSED {name}" for name, holds in checks.items() if not holds),
        flush=True,
    )
    return all(checks.values())


if __name__ == "__main__":
    print(
        "| Game | House rules | Seats | Mean | Worst | Worst gap | Margin | Beyond | Worst hint |"
    )
    sys.exit(sum(not measure(*case) for case in chosen(CASES)))
