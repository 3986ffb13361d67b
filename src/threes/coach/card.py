"""Best play for some rules, boiled down to what a person can carry to the table."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np

from threes.coach.report import shown
from threes.errors import counted, listed
from threes.games.events import Score
from threes.games.keep import Keeping
from threes.games.yacht import BOXES
from threes.solver import plans
from threes.solver.keep.base import KeepSolution
from threes.solver.race.base import RaceSolution
from threes.solver.race.pace import Pace
from threes.solver.solution import Solution
from threes.solver.yacht import best_means, bits

GRID = 5  # Scores shown along each side of a race's card.


@dataclass(frozen=True)
class Panel:
    title: str
    rows: list[list[str]]  # The first is the heading.
    note: str = ""


def strategy_card(solution: Solution[Any]) -> list[Panel]:
    if isinstance(solution, RaceSolution):
        return [_when_to_bank(solution)]
    if isinstance(solution, KeepSolution):
        return [_dice_to_come(solution.rules), _scores_to_beat(solution.rules)]
    rows = [[box, f"{par:.1f}"] for box, par in box_pars().items()]
    note = (
        "That is what the mean final score would lose without the box, whose worth includes "
        "being a place for a bad hand. Early on, fill the box that falls least short of it."
    )
    return [Panel("What each box is worth, left open", [["Box", "Points"], *rows], note)]


def bank_grid(solution: RaceSolution, scores: list[int]) -> list[list[int | None]]:
    """By the mover's score and then every rival's: the least turn total to bank short of a win."""
    rivals = solution.rules.seats - 1
    theirs = scores if rivals else [0]
    return [
        solution.bank_at(np.array([[mine] + [their] * rivals for their in theirs]))
        for mine in scores
    ]


def box_pars() -> dict[str, float]:
    to_come, every = best_means()[1], bits(BOXES)
    return {box: float(to_come[every] - to_come[every ^ bits([box])]) for box in BOXES}


def _when_to_bank(solution: RaceSolution) -> Panel:
    rules = solution.rules
    scores = sorted({rules.target * step // GRID for step in range(GRID)})
    heading = ["Bank at"] if rules.seats == 1 else [f"They have {score}" for score in scores]
    rows = [
        [f"You have {mine}", *("to win" if total is None else str(total) for total in totals)]
        for mine, totals in zip(scores, bank_grid(solution, scores), strict=True)
    ]
    note = "'To win': roll on until banking wins."
    if rules.bust == "double":
        note += f" Bank only just after {rules.danger}; until then a roll is free."
    elif rules.safety and rules.safety_on == "turn":
        note += f" From {rules.safety} on a roll is free, so never bank there short of a win."
    if isinstance(solution, Pace):
        note += " This estimate overrates a lead, so far behind or ahead it is too extreme."
    estimate = ", approximately" if solution.method == "approximate" else ""
    return Panel(f"The least turn total to bank{estimate}", [["", *heading], *rows], note)


def _dice_to_come(rules: Keeping) -> Panel:
    solo = type(rules).of(seats=1)
    needed, filler = solo.missing(()), solo.good_faces[0]
    counts = range(1, solo.dice + 1)
    rows = []
    for held in (h for size in range(len(needed) + 1) for h in combinations(needed, size)):
        row = [
            listed([*(f"a {face}" for face in held), f"{filler}s"]) if held else f"only {filler}s"
        ]
        for left in counts:
            spare = solo.dice - left - len(held)
            state = replace(solo.start(), kept=tuple(sorted(held + (filler,) * spare)))
            row.append(f"{plans.quick(solo).values(state)[0]:.2f}" if spare >= 0 else "")
        rows.append(row)
    note = "Choose the keep that leads to the best figure, allowing for what its dice count."
    heading = ["Kept so far", *(counted(left, "die", "dice") for left in counts)]
    return Panel("A turn's mean score, by the dice still to roll", [heading, *rows], note)


def _scores_to_beat(rules: Keeping) -> Panel:
    duel = type(rules).of(seats=2)
    marks = sorted(duel.possible, reverse=not duel.lowest_wins)[:14:2]
    chances = (plans.quick(duel).values(duel.start().apply(Score(mark)))[1] for mark in marks)
    rows = [["To beat", *map(str, marks)], ["You win", *(shown(c, "win") for c in chances)]]
    note = "Play to the score that you need, even if that is worse on average."
    return Panel("Playing last in a single round against one rival", rows, note)
