"""What all solutions of a race share: how the finish is valued, and the card."""

from abc import abstractmethod

import numpy as np

from threes.games.base import Rules
from threes.games.matches.race import Race
from threes.games.turns.base import AnyTurn
from threes.games.turns.keep_scoring import KeepScoring
from threes.games.turns.roll_or_bank import RollOrBank
from threes.solver.arrays import Floats, Ints
from threes.solver.folk import can_hold
from threes.solver.race.batch import RaceBatch, target_of
from threes.solver.race.last_turns import last_turns
from threes.solver.race.region import banking, first_bank, rolls_again
from threes.solver.solution import Chart, Panel, Solution

GRID, SAMPLES = 5, 100  # Scores shown along each side of the card, and of the chart.
SLICES = 4  # Of the whole region, by the opponent's score.
ROLLS_AGAIN = "Well above that total, with the target in reach, it can be best to roll again."


class RaceSolution(Solution[RaceBatch]):
    match: Race
    batch_type = RaceBatch
    turns: Floats  # By score, the mean turns still needed alone.
    roughly = False  # Whether it must answer at once.

    @abstractmethod
    def racing(self, seat: Ints, rivals: Ints, place: int) -> Floats:
        """`payoffs` for the outcomes short of the target, while nobody has banked it."""

    def payoffs(self, batch: RaceBatch, place: int = 0) -> Floats:
        target, rivals = batch.target, batch.rivals()
        if batch.top == target:
            won = np.full(len(batch), place == 0)
            return np.column_stack([self.racing(batch.seat, rivals, place), won])
        finals = last_turns(batch, batch.match.seats if place else 1, self.roughly)[place]
        payoffs: Floats = finals[:, np.maximum(0, np.arange(batch.outcomes) - target + 1)]
        if (is_open := rivals.max(axis=1) < target).any():
            payoffs[is_open, :target] = self.racing(batch.seat[is_open], rivals[is_open], place)
        return payoffs

    def means(self, batch: RaceBatch) -> Floats:
        """Turns still needed alone, as points behind."""
        behind = self.turns * (len(self.turns) - 1) / self.turns[0]
        return np.asarray(-behind[None, np.minimum(np.arange(batch.outcomes), len(behind) - 1)])

    def card(self, rules: Rules) -> list[Panel]:
        turn = self.match.turn
        if not can_hold(turn):
            return []
        scores, alone = self._scores(GRID), self.match.seats == 1
        shown = [score * turn.unit for score in scores]
        heading = ["", *(["Bank at"] if alone else (f"They have {score}" for score in shown))]
        region = banking(self, self.match, scores)
        rows = [
            [f"You have {mine}", *("to win" if np.isnan(at) else f"{at:.0f}" for at in totals)]
            for mine, totals in zip(shown, first_bank(region) * turn.unit, strict=True)
        ]
        ends = (
            "banking wins" if self.match.finish == "first" or alone else "you are past the target"
        )
        again = "" if np.isnan(rolls_again(region)).all() else ROLLS_AGAIN
        note = f"'To win': roll on until {ends}. {_when_to_bank(turn) or again}"
        estimate = ", approximately" if self.method == "approximate" else ""
        return [
            Panel(
                f"The least turn total to bank{estimate}", [heading, *rows], " ".join(note.split())
            )
        ]

    def charts(self, rules: Rules) -> list[Chart]:
        unit, seats = self.match.turn.unit, self.match.seats
        if not can_hold(self.match.turn):
            scores = np.arange(target_of(self.match))
            return [
                Chart(
                    "dots", list(scores * unit), self.turns[scores], ("Your score", "Turns to go")
                )
            ]
        samples = self._scores(SAMPLES)
        region, keys = banking(self, self.match, samples), [score * unit for score in samples]
        totals, labels = np.arange(region.shape[-1]) * unit, ("Your score", "Turn total")
        if seats == 1:
            return [Chart("region", keys, (totals, region[:, 0]), labels)]
        theirs = "Your opponent's score" if seats == 2 else "Each opponent's score"
        maps = {"Start banking at": first_bank, "Go back to rolling at": rolls_again}
        slices = sorted({len(keys) * step // SLICES for step in range(SLICES)})
        return [
            *(
                Chart("map", keys, found * unit, (theirs, *labels), f"{title} (blank: never)")
                for title, least in maps.items()
                if not np.isnan(found := least(region)).all()
            ),
            *(
                Chart("region", keys, (totals, region[:, at]), labels, f"They have {keys[at]:,}")
                for at in slices
            ),
        ]

    def _scores(self, count: int) -> list[int]:
        heavy = self.match.turn.unit > 1
        count = min(count, 20) if heavy else count
        return sorted({target_of(self.match) * step // count for step in range(count)})


def _when_to_bank(turn: AnyTurn) -> str:
    """What to remember beside the least total to bank."""
    if isinstance(turn, KeepScoring):
        return "That is with one or two dice to roll; with more, go further."
    if isinstance(turn, RollOrBank) and turn.bust == "double":
        return f"Bank only just after a {getattr(turn, 'dead', 'bust')}; until then a roll is free."
    if isinstance(turn, RollOrBank) and turn.safety and turn.safety_on == "turn":
        return f"From {turn.safety} on a roll is free, so never bank there short of a win."
    return ""
