"""Best play in banked rounds: where to bank, by the round and the lead."""

from functools import reduce
from typing import cast

import numpy as np

from threes.catalogue import Sentences, say, written
from threes.games.description import Description
from threes.games.matches.rounds import Rounds
from threes.present.report import Part
from threes.present.strategy.base import Chart
from threes.present.strategy.rounds import RoundsStrategy
from threes.present.turns import turn_words
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.outcomes import high_score
from threes.solver.rounds.showdown import Showdown
from threes.solver.walk import best_values, policy_for

RIVALS = 40  # Every opponent's total.
MARKS = range(30, -1, -5)
CARD_SCORES, CHART_SCORES = range(10, 71, 15), range(0, 81, 2)


class BankedStrategy(RoundsStrategy):
    @property
    def _match(self) -> Rounds:
        return cast(Rounds, self.rules.match)

    def card(self) -> list[Part]:
        match = self._match
        if not match.turn.busts:
            return super().card()
        scores = self._scores(CARD_SCORES)
        rows = [["", *(say("study-you-have", score=score) for score in scores)]]
        for label, number, after in self._turns():
            totals = self._least_to_bank(number, after, scores)
            cells = (say("study-never") if np.isnan(at) else written(int(at)) for at in totals)
            rows.append([label, *cells])
        rivals = len(scores) > 1 and match.seats > 1 and self._rivals()
        note = str(Sentences(rivals, turn_words(match.turn).when_to_bank))
        title = say("study-bank-title", method=self.solution.method)
        where = Part(title, [note] if note else [], rows)
        return [where, *super().card()] if match.rounds == 1 < match.seats else [where]

    def charts(self) -> list[Chart]:
        if len(scores := self._scores(CHART_SCORES)) == 1 or not self._match.turn.busts:
            return super().charts()
        against = self._match.seats > 1 and self._rivals()
        across = say("study-score-against", rivals=RIVALS) if against else say("study-your-score")
        turns, labels = self._turns(), (across, say("study-bank-at"))
        return [
            Chart("dots", scores, self._least_to_bank(number, after, scores), labels, label)
            for label, number, after in dict.fromkeys([turns[0], turns[-2 if against else -1]])
        ]

    def _marks(self, duel: Showdown) -> list[int]:
        return list(MARKS) if self._match.turn.busts else super()._marks(duel)

    def _rivals(self) -> str:
        return say("study-rivals-have", rivals=self._match.seats - 1, score=RIVALS)

    def _scores(self, scores: range) -> list[int]:
        """Only the first score is shown where no other comes up, or matters."""
        match = self._match
        if match.rounds == 1 or (match.seats == 1 and not high_score(match)):
            return [0]
        return list(scores)

    def _turns(self) -> list[tuple[str, int, int]]:
        """Each has a label, a round, and how many play after it."""
        rounds, last = self._match.rounds, self._match.seats - 1
        places = {"first": last, "last": 0} if rounds > 1 else {"first": last}
        return [
            (say("study-round-and-place", number=number, place=place), number, after)
            for number in sorted({min(2, rounds), rounds // 2 + 1, rounds})
            for place, after in (places if last else {"alone": 0}).items()
        ]

    def _least_to_bank(self, number: int, after: int, scores: list[int]) -> list[float]:
        """It is NaN where best play never banks."""
        match, least = self._match, np.full(len(scores), np.nan)
        rivals = [RIVALS if match.rounds > 1 else 0] * (match.seats - 1)
        parts = (Description([score, *rivals], number, after=after) for score in scores)
        batch = reduce(
            RoundsBatch.joined, (RoundsBatch.of(match, match.described(p)) for p in parts)
        )
        stakes = self.solution.payoffs(batch), self.solution.means(batch)
        for turns in batch.turns():
            graph = turns.graph
            values, means = (best_values(graph, turns.by_ending(each).T) for each in stakes)
            weights = policy_for(graph, values, means)
            # Near its horizon the graph banks for want of room.
            stops = np.flatnonzero(
                (graph.node != graph.roll_node) & (graph.total < graph.horizon / 2)
            )
            banks = weights[graph.first_edge[graph.node[stops]]] > 0
            least[turns.rows] = np.fmin.reduce(np.where(banks, graph.total[stops, None], np.nan))
        return list(least)
