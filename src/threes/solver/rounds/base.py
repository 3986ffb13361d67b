"""What all solutions of a match in rounds share, and the match of one player alone."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations

import numpy as np

from threes.games.base import Rules, State
from threes.games.matches.rounds import Rounds
from threes.games.outcome import TurnEnd
from threes.games.poker_dice import hand_ranked
from threes.games.turns.base import AnyTurn
from threes.games.turns.keep_one import KeepOne, Kept
from threes.grammar import counted, listed
from threes.solver.arrays import Floats
from threes.solver.rounds.batch import RoundsBatch, points_of
from threes.solver.solution import Chart, Panel, Solution, played_for

MEAN_SPREAD = 30  # Hands that are only ranked count, to a noisy bot, as if over so many points.


def means_of(match: Rounds) -> Floats:
    merits = match.sign * points_of(match)[None].astype(float)
    return np.asarray(merits if match.turn.has_points else merits * MEAN_SPREAD / merits.size)


class RoundsSolution(Solution[RoundsBatch]):
    match: Rounds
    batch_type = RoundsBatch

    def __init__(self, match: Rounds) -> None:
        super().__init__(match)
        self.points = points_of(match)
        self.merits = match.sign * self.points

    def means(self, batch: RoundsBatch) -> Floats:
        return means_of(batch.match)

    @cached_property
    def usual(self) -> Floats:
        """The chance of each outcome when playing for the best mean."""
        start = RoundsBatch.of(self.match, self.match.start())
        return np.asarray(played_for(start, means := self.means(start), means)[0])

    def card(self, rules: Rules) -> list[Panel]:
        turn = self.match.turn
        if isinstance(turn, KeepOne) and turn.folk_order:
            return [self._dice_to_come(rules, turn), self._scores_to_beat(rules)]
        return [self._scores_to_beat(rules)]

    def _dice_to_come(self, rules: Rules, turn: KeepOne) -> Panel:
        solo = BestTotal(self.match.alone())
        needed, filler, counts, rows = (
            turn.missing(()),
            turn.folk_order[0],
            range(1, turn.dice + 1),
            [],
        )
        for held in (h for size in range(len(needed) + 1) for h in combinations(needed, size)):
            row = [
                listed([*(f"a {face}" for face in held), f"{filler}s"])
                if held
                else f"only {filler}s"
            ]
            for left in counts:
                spare = turn.dice - left - len(held)
                state = State(
                    rules, solo.match.start(), Kept(kept=tuple(sorted(held + (filler,) * spare)))
                )
                row.append(f"{solo.values(state)[0]:.2f}" if spare >= 0 else "")
            rows.append(row)
        note = "Choose the keep that leads to the best figure, allowing for what its dice count."
        heading = ["Kept so far", *(counted(left, "die", "dice") for left in counts)]
        return Panel("A turn's mean score, by the dice still to roll", [heading, *rows], note)

    def _scores_to_beat(self, rules: Rules) -> Panel:
        from threes.solver.rounds.showdown import Showdown

        duel, turn = Showdown(replace(self.match.alone(), seats=2)), self.match.turn
        best_first = [p for p in duel.points[:: -self.match.sign].tolist() if p != turn.outright]
        if len(best_first) > 40:  # Distribution them over the scores that come up.
            shares = np.cumsum(self.usual[:: -self.match.sign])
            marks = sorted(
                {best_first[i] for i in np.searchsorted(shares, np.linspace(0.05, 0.95, 7))}
            )[::-1]
        else:
            marks = [points for points in best_first if points >= 0 or best_first[1] < 0][:14:2]
        rows = [["To beat", "You win"]]
        for mark in marks:
            standing = duel.match.after(duel.match.start(), TurnEnd(mark))[0]
            chance = duel.values(State(rules, standing, turn.start(0)))[1]
            rows.append([_label(turn, mark), f"{chance:.1%}"])
        note = "Play to the score that you need, even if that is worse on average."
        across = [list(row) for row in zip(*rows, strict=True)] if turn.has_points else rows
        return Panel("Playing last in a single round against one rival", across, note)

    def charts(self, rules: Rules) -> list[Chart]:
        what = "A turn's score" if self.match.turn.has_points else "A hand's rank"
        label = f"{what}, played for the best mean ({self.usual @ self.points:.2f})"
        charts = [Chart("chances", list(self.points), self.usual, (label, "Chance"))]
        if self.unit == "win":
            seats = [str(seat + 1) for seat in range(self.match.seats)]
            labels = ("Seat (dotted: an equal share)", "Win chance")
            charts.append(Chart("shares", seats, self.first_chances(rules), labels))
        return charts


def _label(turn: AnyTurn, points: int) -> str:
    if turn.has_points or not (hand := hand_ranked(points)):
        return str(points)
    article = "a " if hand[0] in ("pair", "straight", "full-house") else ""
    return f"{article}{hand[0].replace('-', ' ')}, {turn.die.spelled(hand[1])}"


class BestTotal(RoundsSolution):
    """The best mean total."""

    unit = "score"

    def __init__(self, match: Rounds) -> None:
        super().__init__(match)
        self.sign = match.sign

    def payoffs(self, batch: RoundsBatch, place: int = 0) -> Floats:
        besides = batch.scores[:, 0] + (self.match.rounds - batch.round) * (
            self.usual @ self.points
        )
        return np.asarray(self.sign * besides[:, None] + self.merits)
