"""The words for a race."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from threes.catalogue import Listed, say, written
from threes.games.base import State
from threes.games.matches.race import Race, RaceStanding
from threes.present.felt import Tip
from threes.present.matches.base import BlankSheet, MatchWords
from threes.present.needs import Mark
from threes.present.turns import turn_words

SLOW_TURN = 5  # Units: a blank sheet has rows enough for a player who gains so little.
HOME_STRAIGHT = 0.25  # Of the target. A player who is this near it is told what they need.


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
        farkles = (
            [say("match-race-farkles", points=race.three_farkles)] if race.three_farkles else []
        )
        return [*farkles, say(key, finish=race.finish, target=race.target)]

    def sheet(self) -> BlankSheet:
        target = self.match.target
        turns = min(100, max(12, target // (SLOW_TURN * self.match.turn.unit)))
        rows = [written(turn + 1) for turn in range(turns)]
        return BlankSheet(rows, say("match-total"), say("match-race-sheet", target=target))

    def stage(self, standing: RaceStanding) -> list[str]:
        if self._last_turns(standing):
            return [say("match-race-last-turn")]
        cost = self.match.farkle_costs(standing)
        return [say("match-race-on-two", points=cost)] if cost else []

    def _last_turns(self, standing: RaceStanding) -> bool:
        return self.match.bar(standing) >= self.match.target

    def mark(self, state: State) -> Mark | None:
        race, standing = self.match, cast(RaceStanding, state.standing)
        short = race.goal(standing).enough or 0
        enough = max(short, turn_words(race.turn).least(state.hand))
        decides = race.seats > 1 and not race.still_to_play(standing)
        if self._last_turns(standing):
            leader = max(race.seats_after(standing), key=standing.scores.__getitem__)
            equal = race.bar(standing) - state.score
            return Mark(enough, "win" if decides else "pass", leader, equal, "loses")
        if short - state.turn_total > race.target * HOME_STRAIGHT:
            return None
        return Mark(enough, "win" if decides else "finish")

    def tips(self, standing: RaceStanding) -> list[Tip]:
        last_turn = Tip.on("last-turn", target=self.match.target)
        return [last_turn] if self._last_turns(standing) else []

    def position(self, standing: RaceStanding, hand: str) -> str:
        rivals = [standing.scores[seat] for seat in self.match.seats_after(standing)]
        key = "match-race-position" if rivals else "match-race-position-alone"
        score = standing.scores[standing.seat]
        if self.match.farkle_costs(standing):
            hand = say("match-race-position-on-two", hand=hand)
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
        winner, race = standing.winners[0], self.match
        points = standing.scores[winner]
        if race.finish == "first":
            why = "first"
        elif any(
            standing.scores[seat] == points for seat in race.playing(standing) if seat != winner
        ):
            why = "sooner"
        else:
            why = "highest"
        return say(
            "match-race-wins", name=names[winner], why=why, points=points, target=race.target
        )
