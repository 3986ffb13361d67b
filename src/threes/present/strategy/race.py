"""Best play in a race: where to bank."""

import numpy as np

from threes.catalogue import Sentences, say, written
from threes.present.report import Part
from threes.present.strategy.base import Chart, Strategy
from threes.present.turns import turn_words
from threes.solver.folk import can_hold
from threes.solver.race.base import RaceSolution
from threes.solver.race.batch import target_of
from threes.solver.race.region import banking, first_bank, rolls_again

CARD_SCORES, CHART_SCORES = 5, 100  # How many are shown along each side.
FEW_SCORES = 20  # A turn that counts in larger units, as Farkle's does, is slow to walk.
SLICES = 4  # The whole region is drawn for so many of the opponent's scores.


class RaceStrategy(Strategy[RaceSolution]):
    def card(self) -> list[Part]:
        match = self.solution.match
        if not can_hold(match.turn):
            return []
        scores, unit, alone = self._scores(CARD_SCORES), match.turn.unit, match.seats == 1
        region = banking(self.solution, match, scores)
        theirs = [say("study-they-have", score=score * unit) for score in scores]
        rows = [["", say("study-bank-at")] if alone else ["", *theirs]]
        for score, totals in zip(scores, first_bank(region) * unit, strict=True):
            cells = (say("study-to-win") if np.isnan(at) else written(int(at)) for at in totals)
            rows.append([say("study-you-have", score=score * unit), *cells])
        to_win = say("study-to-win-note", at_once=match.finish == "first" or alone)
        again = "" if np.isnan(rolls_again(region)).all() else say("study-rolls-again")
        note = Sentences(to_win, turn_words(match.turn).when_to_bank or again)
        return [Part(say("study-bank-title", method=self.solution.method), [str(note)], rows)]

    def charts(self) -> list[Chart]:
        match, yours = self.solution.match, say("study-your-score")
        unit, labels = match.turn.unit, (yours, say("study-turn-total"))
        if not can_hold(match.turn):
            every = np.arange(target_of(match))
            turns = self.solution.turns[every]
            return [Chart("dots", list(every * unit), turns, (yours, say("study-turns-to-go")))]
        scores = self._scores(CHART_SCORES)
        region, keys = banking(self.solution, match, scores), [score * unit for score in scores]
        totals = np.arange(region.shape[-1]) * unit
        if match.seats == 1:
            return [Chart("region", keys, (totals, region[:, 0]), labels)]
        theirs = say("study-their-score", rivals=match.seats - 1)
        maps = {
            say("study-map-first-bank"): first_bank(region),
            say("study-map-rolls-again"): rolls_again(region),
        }
        charts = [
            Chart("map", keys, least * unit, (theirs, *labels), title)
            for title, least in maps.items()
            if not np.isnan(least).all()
        ]
        for at in sorted({len(keys) * step // SLICES for step in range(SLICES)}):
            title = say("study-they-have", score=keys[at])
            charts.append(Chart("region", keys, (totals, region[:, at]), labels, title))
        return charts

    def _scores(self, count: int) -> list[int]:
        """These are spread evenly below the target, in the turn's units."""
        match = self.solution.match
        count = min(count, FEW_SCORES) if match.turn.unit > 1 else count
        return sorted({target_of(match) * step // count for step in range(count)})
