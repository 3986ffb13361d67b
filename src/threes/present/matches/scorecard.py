"""The words for a match on a scorecard."""

from collections.abc import Sequence

from threes.catalogue import Listed, say
from threes.games.matches.scorecard import CardStanding, Scorecard
from threes.games.yacht import YachtTurn
from threes.present.labels import box_label
from threes.present.matches.base import BlankSheet, MatchWords


class ScorecardWords(MatchWords[Scorecard, CardStanding]):
    @property
    def aim(self) -> str:
        return say("match-aim", best="highest")

    @property
    def goal(self) -> str:
        return say("match-card-goal")

    def explain(self) -> list[str]:
        wins = say("match-card-explain", rounds=len(self.match.boxes))
        if not (bonus := self.match.bonus) or isinstance(self.match.turn, YachtTurn):
            return [wins]  # Yacht tells of its bonus among its boxes.
        boxes, count = Listed(map(box_label, bonus.boxes)), len(bonus.boxes)
        earned = say("match-card-bonus", boxes=boxes, count=count, at=bonus.at, bonus=bonus.points)
        return [earned, wins]

    def sheet(self) -> BlankSheet:
        rows, note = [box_label(box) for box in self.match.boxes], None
        if bonus := self.match.bonus:
            rows.insert(len(bonus.boxes), say("match-bonus"))
            note = say("match-card-sheet", bonus=bonus.points, at=bonus.at)
        return BlankSheet(rows, say("match-total"), note)

    def up_against(self, standing: CardStanding, names: Sequence[str]) -> list[str]:
        rounds = len(self.match.boxes)
        number = rounds + 1 - len(standing.open_boxes[standing.seat])
        return [say("match-round-of", number=number, rounds=rounds)]
