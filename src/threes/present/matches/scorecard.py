"""The words for a match on a scorecard."""

from typing import cast

from threes.catalogue import Listed, say
from threes.games.base import State
from threes.games.matches.scorecard import CardStanding, Scorecard
from threes.games.outcome import TurnEnd
from threes.games.yacht import YachtTurn
from threes.present.felt import Tip
from threes.present.labels import box_label
from threes.present.matches.base import BlankSheet, MatchWords
from threes.present.needs import Mark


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

    def stage(self, standing: CardStanding) -> list[str]:
        rounds = len(self.match.boxes)
        number = rounds + 1 - len(standing.open_boxes[standing.seat])
        return [say("match-round-of", number=number, rounds=rounds)]

    def mark(self, state: State) -> Mark | None:
        """There is one for a player's last box, once a rival has filled their card."""
        match, standing = self.match, cast(CardStanding, state.standing)
        rivals, (box, *more) = match.seats_after(standing), standing.open_boxes[state.seat]
        done = [seat for seat in rivals if not standing.open_boxes[seat]]
        if more or not done:
            return None
        leader = max(done, key=standing.scores.__getitem__)
        # The match is asked, since some scores would bring a bonus with them.
        leads = {
            points: match.after(standing, TurnEnd(points, box=box))[0].scores[state.seat]
            - standing.scores[leader]
            for points in match.turn.box_scores(box)
        }
        enough = min((points for points in leads if leads[points] > 0), default=max(leads) + 1)
        equal = next((points for points in leads if leads[points] == 0), None)
        if done == rivals:
            return Mark(enough, "win", leader, equal, "share")
        return Mark(enough, "pass", leader, equal)

    def tips(self, standing: CardStanding) -> list[Tip]:
        if not (bonus := self.match.bonus) or not standing.upper[standing.seat]:
            return []
        return [Tip.on("bonus", count=len(bonus.boxes), at=bonus.at, bonus=bonus.points)]
