"""The words for a match of rounds."""

from collections.abc import Sequence
from typing import cast

from threes.catalogue import Sentences, say
from threes.games.base import State
from threes.games.matches.rounds import Rounds, RoundStanding
from threes.present.felt import Tip
from threes.present.matches.base import BlankSheet, MatchWords
from threes.present.needs import Mark, Prize
from threes.present.turns import turn_words

ROLLOFF_ROWS = 3  # On a blank sheet, since a roll-off can itself be tied.


class RoundsWords(MatchWords[Rounds, RoundStanding]):
    @property
    def _best(self) -> str:
        """What wins a round, as the catalogue's sentences select it."""
        if not self.match.turn.has_points:
            return "hand"
        return "lowest" if self.match.lowest_wins else "highest"

    def _label(self, points: int) -> str:
        return turn_words(self.match.turn).label(points)

    @property
    def aim(self) -> str:
        return say("match-aim", best=self._best)

    @property
    def goal(self) -> str:
        if self.match.chips:
            return say("match-goal-pot", best=self._best)
        return say("match-goal", best=self._best)

    def explain(self) -> list[str]:
        match, best = self.match, self._best
        rotates = match.lead == "rotate"
        lead = say("match-lead-rotates" if rotates else f"setting-lead-{match.lead}.help")
        if match.chips:
            stack, pot = say("match-stack", chips=match.chips), say("match-pot", best=best)
            paragraphs = [
                Sentences(stack, pot, say(f"match-ties-{match.ties}")),
                Sentences(say("match-most-chips", rounds=match.rounds), lead),
            ]
        elif match.rounds == 1:
            paragraphs = [Sentences(say("match-one-round", best=best), say("match-ties-rolloff"))]
        else:
            paragraphs = [Sentences(say("match-totals", best=best, rounds=match.rounds), lead)]
        stop = [say("setting-beaten-stop.help")] if match.beaten == "stop" else []
        return [*map(str, paragraphs), *stop]

    def sheet(self) -> BlankSheet:
        rows = [say("match-round", number=number + 1) for number in range(self.match.rounds)]
        rolloffs = [say("match-rolloff")] * ROLLOFF_ROWS
        if self.match.chips:
            note = say("match-sheet-chips", best=self._best)
            return BlankSheet([*rows, *rolloffs], say("match-chips-row"), note)
        foot = say("match-total") if self.match.turn.has_points else None
        return BlankSheet([*rows, *rolloffs], foot, say("match-sheet", best=self._best))

    def stage(self, standing: RoundStanding) -> list[str]:
        match, sentences = self.match, []
        if standing.rolloff:
            sentences.append(say("match-in-rolloff"))
        elif match.rounds > 1:
            sentences.append(say("match-round-of", number=standing.round, rounds=match.rounds))
        if standing.pot:
            sentences.append(say("match-in-pot", pot=standing.pot))
        return sentences

    def mark(self, state: State) -> Mark | None:
        match, standing = self.match, cast(RoundStanding, state.standing)
        if not (found := match.mark(standing)):
            return None
        equal, leader = found
        enough = equal + match.sign * match.turn.unit
        if least := turn_words(match.turn).least(state.hand):
            enough = enough if enough <= 0 else max(enough, least)
        if standing.after:
            return Mark(enough, "pass", leader, equal)
        carries = match.ties == "carry" and standing.round < match.rounds
        prize: Prize = "pot" if match.chips else "win"
        return Mark(enough, prize, leader, equal, "carry" if carries else "rolloff")

    def tips(self, standing: RoundStanding) -> list[Tip]:
        match, tips = self.match, []
        if standing.rolloff:
            tips.append(Tip.on("rolloff"))
        if standing.rolloff and match.ties == "ante":
            tips.append(Tip.on("ante"))
        if match.chips:
            tips.append(Tip.on("pot"))
        if match.beaten == "stop" and standing.results:
            tips.append(Tip.on("beaten"))
        if standing.round > 1 and not standing.results and not standing.rolloff:
            if match.seats > 1:
                tips.append(Tip.on("lead", lead=match.lead))
            if not match.chips:
                tips.append(Tip.on("totals", rounds=match.rounds))
        return tips

    def why_again(self, standing: RoundStanding, name: str) -> str:
        return say("match-plays-again", name=name) if self.match.seats > 1 else ""

    def position(self, standing: RoundStanding, hand: str) -> str:
        by_round = standing.chips or standing.rolloff or self.match.rounds == 1
        mark = self.match.mark(standing) if by_round else None
        return say("match-position", hand=hand, score=self._label(mark[0])) if mark else hand

    def result(self, standing: RoundStanding, names: Sequence[str]) -> str:
        winner, turn = standing.winners[0], self.match.turn
        if standing.chips:
            return self._wins("match-wins-chips", standing, names, chips=standing.chips[winner])
        if standing.rolloff:
            return say("match-wins-rolloff", name=names[winner])
        if turn.outright == standing.results[-1] and self.match.seats > 1:
            return say("match-wins-outright", name=names[winner])
        if not turn.has_points:
            hand = self._label(standing.scores[winner])
            return say("match-wins-hand", name=names[winner], hand=hand, alone=not names[1:])
        return super().result(standing, names)


class BankedRoundsWords(RoundsWords):
    def tips(self, standing: RoundStanding) -> list[Tip]:
        """The lead never moves, so it needs no tip."""
        lead = Tip.on("lead", lead=self.match.lead)
        return [tip for tip in super().tips(standing) if tip != lead]

    def position(self, standing: RoundStanding, hand: str) -> str:
        if standing.rolloff or self.match.rounds == 1:
            return super().position(standing, hand)
        rivals = [standing.scores[seat] for seat in self.match.seats_after(standing)]
        return say(
            "match-banked-position" if rivals else "match-banked-position-alone",
            later=self.match.rounds - standing.round,
            score=standing.scores[standing.seat],
            rival=max(rivals, default=0),
            hand=hand,
        )
