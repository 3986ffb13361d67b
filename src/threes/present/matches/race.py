"""The words for a race."""

from collections.abc import Sequence
from dataclasses import replace

from threes.catalogue import Listed, say, written
from threes.games.matches.race import Race, RaceStanding
from threes.present.matches.base import BlankSheet, MatchWords

SLOW_TURN = 5  # Units: a blank sheet has rows enough for a player who gains so little.


class RaceWords(MatchWords[Race, RaceStanding]):
    @property
    def aim(self) -> str:
        return say("match-race-aim", finish=self.match.finish)

    @property
    def goal(self) -> str:
        finish = self.match.finish if self.match.seats > 1 else "alone"
        return say("match-race-goal", target=self.match.target, finish=finish)

    def explain(self) -> list[str]:
        race = self.match
        key = "match-race-explain" if race.turn.open_ended else "match-race-explain-no-bank"
        return [say(key, finish=race.finish, target=race.target)]

    def sheet(self) -> BlankSheet:
        target = self.match.target
        turns = min(100, max(12, target // (SLOW_TURN * self.match.turn.unit)))
        rows = [written(turn + 1) for turn in range(turns)]
        return BlankSheet(rows, say("match-total"), say("match-race-sheet", target=target))

    def up_against(self, standing: RaceStanding, names: Sequence[str]) -> list[str]:
        race = self.match
        if (bar := race.bar(standing)) >= race.target:
            leader = max(race.seats_after(standing), key=standing.scores.__getitem__)
            needed = race.goal(standing).needed
            to_pass = say("match-race-to-pass", needed=needed, bar=bar, name=names[leader])
            return [say("match-race-last-turn"), to_pass]
        finish = race.finish if race.seats > 1 else "first"
        return [say("match-race-situation", target=race.target, finish=finish)]

    def position(self, standing: RaceStanding, hand: str) -> str:
        rivals = [standing.scores[seat] for seat in self.match.seats_after(standing)]
        key = "match-race-position" if rivals else "match-race-position-alone"
        score = standing.scores[standing.seat]
        return say(key, score=score, rival=max(rivals, default=0), hand=hand)

    def news(self, before: RaceStanding, after: RaceStanding, names: Sequence[str]) -> str:
        bar = self.match.bar(after)
        if after.winners or bar < self.match.target or bar == self.match.bar(before):
            return ""
        to_play = self.match.still_to_play(replace(after, seat=before.seat))
        rest = Listed(names[seat] for seat in to_play)
        return say("match-race-bar", name=names[before.seat], bar=bar, names=rest)

    def result(self, standing: RaceStanding, names: Sequence[str]) -> str:
        if standing.turns:
            return say("match-race-alone", name=names[0], turns=standing.turns)
        return super().result(standing, names)
