"""Best play in rounds: what the dice still to roll are worth, and what it takes to win."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from threes.catalogue import Listed, decimal, percent, say, written
from threes.games.base import State
from threes.games.die import Faces
from threes.games.outcome import TurnEnd
from threes.games.turns.keep_one import KeepOne, Kept
from threes.present.report import Part
from threes.present.strategy.base import Chart, Strategy
from threes.present.turns import turn_words
from threes.solver.methods import start_of
from threes.solver.rounds.base import BestTotal, RoundsSolution
from threes.solver.rounds.showdown import Showdown

MARKS = 7  # How many scores to beat are shown.
MANY_SCORES = 40  # With more, the marks are spread over the scores that usually come up.


class RoundsStrategy(Strategy[RoundsSolution]):
    def card(self) -> list[Part]:
        turn = self.solution.match.turn
        if isinstance(turn, KeepOne) and turn.folk_order:
            return [self._dice_left(turn), self._playing_last()]
        return [self._playing_last()]

    def _dice_left(self, turn: KeepOne) -> Part:
        """A row holds some of the faces that a hand needs, and otherwise only the best face."""
        solo = BestTotal(self.solution.match.alone())
        needed, best_face, counts = turn.missing(()), turn.folk_order[0], range(1, turn.dice + 1)

        def mean(start: Kept, held: Faces, left: int) -> str:
            if (spare := turn.dice - left - len(held)) < 0:
                return ""
            hand = start._replace(kept=tuple(sorted(held + (best_face,) * spare)))
            if hand.free_used and (left if hand.keep_two else len(hand.kept)) < 2:
                return ""
            return decimal(solo.values(State(self.rules, solo.match.start(), hand))[0], 2)

        def label(held: Faces) -> str:
            if not held:
                return say("study-only-faces", face=turn.die.name(best_face))
            others = say("study-faces", face=turn.die.name(best_face))
            return str(Listed([*map(turn_words(turn).a_face, held), others]))

        rows = [[say("study-dice-left.kept"), *(say("study-dice", count=left) for left in counts)]]
        start = turn.start(0)
        for size in range(len(needed) + 1):
            for held in combinations(needed, size):
                rows.append([label(held), *(mean(start, held, left) for left in counts)])
        for two in (True, False) if start.free_used is not None else ():
            spent, name = Kept(free_used=True, keep_two=two), say("study-free-roll", two=two)
            rows.append([name, *(mean(spent, (), left) for left in counts)])
        return Part(say("study-dice-left"), [say("study-dice-left.note")], rows)

    def _playing_last(self) -> Part:
        duel = Showdown(replace(self.solution.match.alone(), seats=2))
        match, turn = duel.match, duel.match.turn
        rows = [[say("study-playing-last.mark"), say("study-playing-last.chance")]]
        for mark in self._marks(duel):
            standing = match.after(match.start(), TurnEnd(mark))[0]
            chance = duel.values(State(self.rules, standing, turn.start(0)))[1]
            rows.append([turn_words(turn).label(mark), percent(chance, 1)])
        if turn.has_points:  # Scores are short enough to go across, but hands' names are not.
            rows = [list(row) for row in zip(*rows, strict=True)]
        has_choices = next(start_of(match).turns()).graph.is_choice.any()
        advice = [say("study-playing-last.note")] if has_choices else []
        return Part(say("study-playing-last"), advice, rows)

    def _marks(self, duel: Showdown) -> list[int]:
        """These are the scores to beat that are worth showing."""
        sign, outright = duel.match.sign, duel.match.turn.outright
        best_first = [points for points in duel.points[::-sign].tolist() if points != outright]
        if len(best_first) > MANY_SCORES:
            at_least = np.cumsum(self.solution.usual[::-sign])
            places = np.searchsorted(at_least, np.linspace(0.05, 0.95, MARKS))
            return sorted({best_first[place] for place in places}, reverse=True)
        if best_first[1] >= 0:  # A lone score below 0 is a special prize, and no mark to aim at.
            best_first = [points for points in best_first if points >= 0]
        return best_first[::2][:MARKS]

    def charts(self) -> list[Chart]:
        solution, match = self.solution, self.solution.match
        key = "study-turn-scores" if match.turn.has_points else "study-turn-ranks"
        labels = (
            say(key, mean=decimal(float(solution.usual @ solution.points), 2)),
            say("study-chance"),
        )
        charts = [Chart("chances", list(solution.points), solution.usual, labels)]
        if solution.unit == "win":
            seats = [written(seat + 1) for seat in range(match.seats)]
            labels = say("study-seat"), say("study-win-chance")
            charts.append(Chart("shares", seats, solution.first_chances(self.rules), labels))
        return charts
