"""Rounds: everyone takes a turn. The best score or total wins, or takes a pot of chips."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Self

from threes.catalogue import Message, Sentences, Text
from threes.errors import SettingError
from threes.games.description import Description, within
from threes.games.matches.base import Goal, Match, Standing, changed
from threes.games.outcome import Settlement, Stage, TurnEnd
from threes.games.settings import Needs, Setting, Values
from threes.games.turns.base import AnyTurn, Hand
from threes.games.turns.keep_one import KeepOne


def round_by_round(*always: str) -> Needs:
    """For a setting that needs each round to have a winner of its own."""

    def met(given: Values) -> bool:
        return given.get("rounds") == 1 or given.get("chips") is not None

    return Needs(Message("setting-needs-round-by-round"), met, always)


NO_CHIPS = Needs(Message("setting-needs-no-chips"), lambda given: given.get("chips") is None)
SEVERAL_ROUNDS = Needs(
    Message("setting-needs-rounds"), lambda given: given.get("rounds") != 1, ("rotate",)
)
ROUNDS = Setting(
    "rounds", 1, limits=(1, 100), offers=(5, 1, 3, 10), preset=5, default_with=("chips", 10)
)
CHIPS = Setting("chips", limits=(1, 1000), offers=(5, 10))
TIES = Setting("ties", "rolloff", words=("rolloff", "carry"), needs=Needs.setting("chips"))
LEAD = Setting(
    "lead", "rotate", words=("rotate", "same", "winner", "loser"), rare=True, needs=SEVERAL_ROUNDS
)
BEATEN = Setting(
    "beaten", "play-on", words=("play-on", "stop"), rare=True, needs=round_by_round("play-on")
)


@dataclass(frozen=True, slots=True)
class RoundStanding(Standing):
    round: int = 0  # Counts from 1 once the game has begun.
    order: tuple[int, ...] = ()  # The seats playing this round or roll-off, leader first.
    results: tuple[int, ...] = ()  # What those who have played it scored, in that order.
    to_beat: int | None = None  # The best of those.
    rolloff: bool = False
    chips: tuple[int, ...] = ()  # By seat; empty without chips.
    pot: int = 0
    next_leader: int | None = None  # Held through a roll-off, where the round's scores chose one.

    @property
    def after(self) -> int:
        """How many players follow this one in the round or roll-off."""
        return len(self.order) - len(self.results) - 1


@dataclass(frozen=True, kw_only=True)
class Rounds(Match[RoundStanding]):
    parts = ("to-beat", "tied", "after")
    error_sizes = MappingProxyType({"win": (0.024, 0.087, 0.2), "score": (0.4, 1.4, 2.6)})
    noise = (2.83, 1.14)

    lowest_wins: bool = False
    rounds: int = ROUNDS.field()
    chips: int | None = CHIPS.field()
    ties: str = TIES.field()
    lead: str = LEAD.field()
    beaten: str = BEATEN.field()

    def settings(self, turn: AnyTurn) -> dict[str, Setting]:
        found = super().settings(turn)
        found["head-start"] = replace(found["head-start"], needs=NO_CHIPS)
        if not isinstance(turn, KeepOne):
            del found["beaten"]
        if not turn.has_points:
            del found["head-start"]
            needs = replace(Needs.setting("chips"), always=(1,))
            found["rounds"] = replace(found["rounds"], preset=None, needs=needs)
        return found

    def check(self) -> None:
        turn = self.turn
        if not (turn.open_ended or turn.possible) or turn.wipes_out:
            raise SettingError("Rounds need a turn that ends in a score: no boxes, no wipeout.")
        if turn.endless:
            raise SettingError("No roll busts, so a turn need never end.")
        if len(turn.possible) == 1:
            raise SettingError("Every turn scores the same, so a roll-off would never end.")
        if turn.open_ended and self.lowest_wins:
            raise SettingError(
                "With lowest_wins, every player would try to bust, and tie for ever."
            )
        if self.chips and self.seats < 2:
            raise SettingError(Message("refusal-chips-alone"), "chips")

    def alone(self) -> Self:
        return type(self)(turn=self.turn, seats=1, lowest_wins=self.lowest_wins)

    @property
    def sign(self) -> int:
        return -1 if self.lowest_wins else 1

    def best(self, scores: Iterable[int]) -> int:
        return min(scores) if self.lowest_wins else max(scores)

    @property
    def on_totals(self) -> bool:
        return not self.chips and self.turn.has_points and self.beaten != "stop"

    @property
    def noise_scale(self) -> float:
        """On a running total a point hardly moves the odds, so noise counts for twice as much."""
        return 0.5 if self.rounds > 1 and not self.chips else 1.0

    # The rules.

    def start(self) -> RoundStanding:
        chips = (self.chips,) * self.seats if self.chips else ()
        return self._next_round(RoundStanding(self._first_scores(), chips=chips))

    def deal(self, standing: RoundStanding) -> Hand:
        return self.turn.start(0)

    def after(self, standing: RoundStanding, end: TurnEnd) -> tuple[RoundStanding, TurnEnd]:
        seat, points, ending = standing.seat, end.points, end.ending
        if ending == "score" and points == self.turn.outright:
            ending = "outright"
        elif ending == "score" and self.turn.possible and points == self.best(self.turn.possible):
            ending = "perfect"
        total, results = standing.scores[seat], (*standing.results, points)
        scores = changed(standing.scores, seat, total if standing.rolloff else total + points)
        played = replace(standing, scores=scores, results=results, to_beat=self.best(results))
        if standing.after and ending != "outright":
            after, settlement = replace(played, seat=standing.order[len(results)]), None
        else:
            after, settlement = self._settle(played, outright=ending == "outright")
        return after, TurnEnd(
            points, ending, end.lost, stage=self.stage(standing), settlement=settlement
        )

    def _settle(
        self, now: RoundStanding, outright: bool
    ) -> tuple[RoundStanding, Settlement | None]:
        last_round = now.round == self.rounds
        if not now.rolloff:
            now = replace(now, next_leader=self._chosen_by_scores(now, outright))
        if not (marks := self._marks(now)):
            return self._next_round(now), None
        best = self.best(marks.values())
        tied = (now.seat,) if outright else tuple(seat for seat in marks if marks[seat] == best)
        if len(tied) > 1 and self.ties == "carry" and not last_round:
            return self._next_round(now, carried=now.order), Settlement(
                "carry", tied, now.pot, now.chips
            )
        if len(tied) > 1:
            return _begin(now, tied, rolloff=True), Settlement("rolloff", tied, now.pot, now.chips)
        if not now.chips:
            return replace(now, winners=tied), None
        chips = changed(now.chips, tied[0], now.chips[tied[0]] + now.pot)
        paid = self._paid(replace(now, chips=chips, pot=0), tied[0])
        return paid, Settlement("pot", tied, now.pot, chips)

    def _marks(self, now: RoundStanding) -> dict[int, int]:
        """By seat, what is compared when this round ends: nothing, if the totals run on."""
        if now.chips or now.rolloff:
            return dict(zip(now.order, now.results, strict=False))
        played = now.order[: len(now.results)] if now.round == self.rounds else ()
        return {seat: now.scores[seat] for seat in played}

    def _paid(self, now: RoundStanding, seat: int) -> RoundStanding:
        """What follows once this seat has taken the pot."""
        most = max(now.chips)
        if now.round == self.rounds or most == sum(now.chips):
            return replace(now, winners=tuple(s for s, n in enumerate(now.chips) if n == most))
        return self._next_round(now, taker=seat)

    def _chosen_by_scores(self, now: RoundStanding, outright: bool) -> int | None:
        """The round's winner or loser, if they lead next. Of equals, the one who played first."""
        if self.lead not in ("winner", "loser"):
            return None
        merits = [self.sign * float(points) for points in now.results]
        if outright:
            merits[-1] = float("inf")
        return now.order[merits.index(max(merits) if self.lead == "winner" else min(merits))]

    def _leader(self, now: RoundStanding, taker: int | None) -> int:
        """Who leads the next round, once `taker` has had this one's pot."""
        if self.lead == "rotate":
            return now.round
        if self.lead == "winner" and taker is not None:
            return taker
        return now.next_leader or 0

    def _next_round(
        self, now: RoundStanding, carried: tuple[int, ...] = (), taker: int | None = None
    ) -> RoundStanding:
        """Take the antes and pass the lead on. Seats in a carried pot play even with no chip."""
        leader = self._leader(now, taker)
        around = ((leader + step) % self.seats for step in range(self.seats))
        order = tuple(s for s in around if not now.chips or now.chips[s] or s in carried)
        return replace(
            _begin(now, order, rolloff=False),
            round=now.round + 1,
            chips=tuple(max(0, stack - 1) for stack in now.chips),
            pot=now.pot + sum(stack > 0 for stack in now.chips),
            next_leader=None,
        )

    def mark(self, standing: RoundStanding) -> tuple[int, int] | None:
        """The score that would tie the leader, and the leader's seat, where one counts."""
        if not (marks := self._marks(standing)):
            return None
        leader = max(marks, key=lambda seat: self.sign * marks[seat])
        carried = 0 if standing.chips or standing.rolloff else standing.scores[standing.seat]
        return marks[leader] - carried, leader

    def cut_short(self, standing: RoundStanding, hand: Hand) -> TurnEnd | None:
        if self.beaten != "stop" or not isinstance(turn := self.turn, KeepOne):
            return None
        if hand.roll or not (mark := self.mark(standing)):
            return None
        best = self.best(possible := turn.still_possible(hand))
        if turn.outright in possible or self.sign * best >= self.sign * mark[0]:
            return None
        count = 0 if turn.missing(hand.kept) else turn.so_far(hand)
        return TurnEnd(best if count is None else count, "beaten")

    def goal(self, standing: RoundStanding) -> Goal:
        if not self.turn.open_ended or not (mark := self.mark(standing)):
            return Goal()
        ahead = mark[0] + self.turn.unit
        return Goal(enough=None if standing.after else ahead, needed=ahead)

    # What there is to see.

    def chips_of(self, standing: RoundStanding) -> tuple[int, ...]:
        return standing.chips

    def out(self, standing: RoundStanding) -> tuple[int, ...]:
        playing = () if standing.winners else standing.order
        return tuple(s for s, stack in enumerate(standing.chips) if not stack and s not in playing)

    def pot_of(self, standing: RoundStanding) -> int:
        return standing.pot

    def stage(self, standing: RoundStanding) -> Stage:
        return Stage(standing.round, standing.rolloff)

    # What people type.

    def why_this_order(self, standing: RoundStanding) -> Text | None:
        if standing.rolloff:
            return Message("refusal-rolloff-first")
        who_leads = Message(f"setting-lead-{self.lead}.help")
        return Sentences(who_leads, Message("refusal-set-lead")) if standing.round > 1 else None

    def why_over(self, standing: RoundStanding) -> Message | None:
        played_with = Message("refusal-played-with", setting=f"rounds = {self.rounds}")
        return played_with if standing.round == self.rounds else None

    def seats_in(self, parts: Description) -> int:
        return _holders(parts) + 1 + within("after", parts.after or 0, 0, 11)

    def described(self, parts: Description) -> RoundStanding:
        """In the first round."""
        standing = self.start()
        for _ in range(_holders(parts)):
            points = self.turn.read_score("to-beat", parts.to_beat)
            if points == self.turn.outright:
                raise SettingError(Message("refusal-outright-to-beat", points=points))
            standing = self.after(standing, TurnEnd(points))[0]
        return standing


def _begin(now: RoundStanding, order: tuple[int, ...], rolloff: bool) -> RoundStanding:
    return replace(now, order=order, seat=order[0], results=(), to_beat=None, rolloff=rolloff)


def _holders(parts: Description) -> int:
    if parts.to_beat is not None:
        return 1 if parts.tied is None else within("tied", parts.tied, 1, 11)
    if parts.tied is not None:
        raise SettingError(Message("refusal-needs", name="tied", needs="to-beat"))
    return 0
