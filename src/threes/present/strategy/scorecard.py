"""Best play on a scorecard: what each box is worth."""

from threes.catalogue import decimal, say
from threes.present.labels import box_label
from threes.present.report import Part
from threes.present.strategy.base import Chart, Strategy
from threes.solver.scorecard.best_mean import BestMean


class ScorecardStrategy(Strategy[BestMean]):
    def card(self) -> list[Part]:
        rows = [[say("study-boxes.box"), say("study-boxes.points")]]
        rows += [[box_label(box), decimal(worth, 1)] for box, worth in self._worths()]
        return [Part(say("study-boxes"), [say("study-boxes.note")], rows)]

    def charts(self) -> list[Chart]:
        boxes, worths = zip(*self._worths(), strict=True)
        return [Chart("rows", list(map(box_label, boxes)), worths, (say("study-boxes.axis"), ""))]

    def _worths(self) -> list[tuple[str, float]]:
        return [(box, self.solution.box_worth(box)) for box in self.solution.match.boxes]
