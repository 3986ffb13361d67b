"""Rounds: everyone takes a turn. The best score or total wins, or takes a pot of chips."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Self

from threes.catalogue import Message, Sentences, Text
from threes.errors import IllegalMove, SettingError
from threes.games.description import Description, within
from threes.games.matches.base import MOST_AHEAD, Goal, Match, Standing, changed, with_points
from threes.games.outcome import Settlement, Stage, TurnEnd
from threes.games.settings import Needs, Setting, Values
from threes.games.turns.base import MAX_WRITTEN_SCORE, AnyTurn, Hand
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
    "rounds",
    1,
    limits=(1, 100),
    offers=(5, 1, 3, 10),
    preset=5,
    default_with=(Needs.setting("chips"), 10),
)
MOST_CHIPS = 1000
CHIPS = Setting("chips", limits=(1, MOST_CHIPS), offers=(5, 10))
TIES = Setting("ties", "rolloff", words=("rolloff", "carry", "ante"), needs=Needs.setting("chips"))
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
    levelled: tuple[int, ...] = ()  # Joiners, who get the worst total as the next round begins.
    stakes: tuple[int, ...] = field(default=(), compare=False, repr=False)  # In the pot, by seat.
    # The seats that have staked a chip on this round, until one of its turns has been played.
    just_staked: tuple[int, ...] = field(default=(), compare=False, repr=False)

    @property
    def after(self) -> int:
        """How many players follow this one in the round or roll-off."""
        return len(self.order) - len(self.results) - 1


@dataclass(frozen=True, kw_only=True)
class Rounds(Match[RoundStanding]):
    parts = ("round", "scores", "stacks", "pot", "rolloff", "to-beat", "tied", "after")
    error_sizes = MappingProxyType({"win": (0.024, 0.087, 0.2), "score": (0.4, 1.4, 2.6)})
    noise = (5.2, 1.58)

    lowest_wins: bool = False
    rounds: int = ROUNDS.field()
    chips: int | None = CHIPS.field()
    ties: str = TIES.field()
    lead: str = LEAD.field()
    beaten: str = BEATEN.field()
    rotation: tuple[int, ...] = ()  # Each round's leader under `rotate`, once the seats change.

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
        results = (*standing.results, points)
        played = replace(standing, results=results, to_beat=self.best(results), just_staked=())
        if not standing.rolloff:
            scores = changed(standing.scores, seat, standing.scores[seat] + points)
            played = replace(played, scores=scores, this_round=with_points(standing, points))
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
        last_round, now = now.round == self.rounds, replace(now, this_round=())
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
            return self._rolloff(now, tied)
        if not now.chips:
            return replace(now, winners=tied), None
        return self._paid(now, tied[0])

    def _rolloff(
        self, now: RoundStanding, tied: tuple[int, ...]
    ) -> tuple[RoundStanding, Settlement]:
        """Any chips that it costs are in the pot for all to see, before its first turn."""
        paying = tuple(seat for seat in tied if self.ties == "ante" and now.chips[seat])
        now = _begin(replace(_staked(now, paying), just_staked=()), tied, rolloff=True)
        return now, Settlement("rolloff", tied, now.pot, now.chips, paying)

    def _marks(self, now: RoundStanding) -> dict[int, int]:
        """By seat, what is compared when this round ends: nothing, if the totals run on."""
        if now.chips or now.rolloff:
            return dict(zip(now.order, now.results, strict=False))
        played = now.order[: len(now.results)] if now.round == self.rounds else ()
        return {seat: now.scores[seat] for seat in played}

    def _paid(self, now: RoundStanding, seat: int) -> tuple[RoundStanding, Settlement]:
        """This seat takes the pot."""
        chips = changed(now.chips, seat, now.chips[seat] + now.pot)
        settlement = Settlement("pot", (seat,), now.pot, chips)
        now = replace(now, chips=chips, pot=0, stakes=(), just_staked=())
        if now.round == self.rounds or sum(chips[each] > 0 for each in self.playing(now)) == 1:
            return replace(now, winners=self.leaders(now)), settlement
        return self._next_round(now, taker=seat), settlement

    def _chosen_by_scores(self, now: RoundStanding, outright: bool) -> int | None:
        """The round's winner or loser, if they lead next. Of equals, the one who played first."""
        if self.lead not in ("winner", "loser") or not now.results:
            return None
        merits = [self.sign * float(points) for points in now.results]
        if outright:
            merits[-1] = float("inf")
        return now.order[merits.index(max(merits) if self.lead == "winner" else min(merits))]

    def in_rotation(self, rounds_done: int) -> int:
        """The seat whose turn it is to lead, under `rotate`."""
        return self.rotation[rounds_done] if self.rotation else rounds_done % self.seats

    def _leader(self, now: RoundStanding, taker: int | None) -> int:
        """Who leads the next round, once `taker` has had this one's pot."""
        if self.lead == "rotate":
            return self.in_rotation(now.round)
        if self.lead == "winner" and taker is not None:
            return taker
        return now.next_leader or 0

    def _next_round(
        self, now: RoundStanding, carried: tuple[int, ...] = (), taker: int | None = None
    ) -> RoundStanding:
        """Take the antes and pass the lead on. Seats in a carried pot play even with no chip."""
        leader = self._leader(now, taker)
        seats = [s for s in self.playing(now) if not now.chips or now.chips[s] or s in carried]
        begun = _begin(_staked(now, seats), _going_round(seats, leader), rolloff=False)
        return self._levelled(replace(begun, round=now.round + 1, next_leader=None), levelled=())

    def mark(self, standing: RoundStanding) -> tuple[int, int] | None:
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

    # Comings and goings.

    def joined(
        self, standing: RoundStanding, points: int | None, last_mover: int | None
    ) -> tuple[Self, RoundStanding]:
        seat, begun = self.seats, bool(standing.results) or standing.rolloff
        if begun and standing.round == self.rounds:
            raise IllegalMove(Message("coming-last-round"))
        match = self._with_new_seat()
        if self.lead == "rotate":
            led = standing.round if begun else standing.round - 1
            match = replace(match, rotation=self._rotation_with_new_seat(led))
        now = match._seated(standing, points)
        if begun:
            return match, match._levelled(now, now.levelled)
        # The round is dealt again, with the joiner in it.
        leader = match.in_rotation(now.round - 1) if self.lead == "rotate" else now.order[0]
        order = _going_round([*now.order, seat], leader)
        return match, match._levelled(_begin(_staked(now, [seat]), order, rolloff=False), ())

    def _seated(self, now: RoundStanding, points: int | None) -> RoundStanding:
        """The last seat gets its score and its stack."""
        if self.chips:
            stack = self.chips if points is None else points
            chips = (*now.chips, within(Message("coming-stack"), stack, 1, MOST_CHIPS))
            return replace(now, scores=(*now.scores, 0), chips=chips)
        if points is None:
            return replace(now, scores=(*now.scores, 0), levelled=(*now.levelled, self.seats - 1))
        if not self.turn.has_points:
            raise IllegalMove(Message("coming-no-points"))
        score = within(Message("coming-score"), points, *self.total_limits, self.turn.unit)
        return replace(now, scores=(*now.scores, score))

    @property
    def total_limits(self) -> tuple[int, int]:
        """The least and the most that a person may give as a total."""
        most = (MOST_AHEAD + self.rounds * MAX_WRITTEN_SCORE) * self.turn.unit
        return -most, most

    def _rotation_with_new_seat(self, led: int) -> tuple[int, ...]:
        """So many rounds have been led. From there on, the lead goes round one more seat."""
        past = [self.in_rotation(done) for done in range(led)]
        first = past[-1] + 1 if past else 0
        return (*past, *((first + step) % (self.seats + 1) for step in range(self.rounds - led)))

    def _levelled(self, now: RoundStanding, levelled: tuple[int, ...]) -> RoundStanding:
        """Joiners get the worst total of whole rounds. Those in `levelled` will get it again."""
        if not now.levelled:
            return now
        totals, scores = self.whole_rounds(now).scores, now.scores
        others = [totals[seat] for seat in self.playing(now) if seat not in now.levelled]
        for seat in now.levelled if others else ():
            scores = changed(scores, seat, min(others, key=lambda total: self.sign * total))
        return replace(now, scores=scores, levelled=levelled)

    def passing_over(
        self, standing: RoundStanding, seat: int
    ) -> tuple[RoundStanding, Settlement | None]:
        order = tuple(other for other in standing.order if other != seat)
        played = zip(standing.order, standing.results, strict=False)
        results = tuple(points for other, points in played if other != seat)
        now = replace(
            standing,
            order=order,
            results=results,
            to_beat=self.best(results) if results else None,
            levelled=tuple(other for other in standing.levelled if other != seat),
        )
        if len(order) == 1 and now.chips:  # Nobody else is playing for this pot.
            return self._paid(replace(now, this_round=()), order[0])
        if len(order) == 1 and now.rolloff:
            return replace(now, winners=order), None
        if len(results) == len(order):
            return self._settle(now, outright=False)
        return self._levelled(replace(now, seat=order[len(results)]), now.levelled), None

    def led_by(self, standing: RoundStanding, seat: int) -> RoundStanding:
        if standing.results or standing.rolloff or seat not in standing.order:
            return super().led_by(standing, seat)
        return _begin(standing, _going_round(standing.order, seat), rolloff=False)

    def whole_rounds(self, standing: RoundStanding) -> RoundStanding:
        """Stakes go back too, but for a leaver's."""
        chips = list(standing.chips)
        for seat, stake in enumerate(standing.stakes):
            chips[seat] += 0 if seat in standing.left else stake
        return replace(
            super().whole_rounds(standing), chips=tuple(chips), pot=0, stakes=(), just_staked=()
        )

    # What there is to see.

    def before_stakes(self, standing: RoundStanding) -> RoundStanding:
        """A leaver's stake is lost, so it stays in the pot."""
        if not (seats := set(standing.just_staked).difference(standing.left)):
            return standing
        chips = tuple(stack + (seat in seats) for seat, stack in enumerate(standing.chips))
        return replace(standing, chips=chips, pot=standing.pot - len(seats))

    def chips_of(self, standing: RoundStanding) -> tuple[int, ...]:
        return standing.chips

    def out(self, standing: RoundStanding) -> tuple[int, ...]:
        playing = () if standing.winners else standing.order
        broke = (s for s, stack in enumerate(standing.chips) if not stack and s not in playing)
        return tuple(sorted({*broke, *standing.left}))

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
        if (listed := parts.scores if parts.stacks is None else parts.stacks) is not None:
            return len(listed)
        return _holders(parts) + 1 + within("after", parts.after or 0, 0, 11)

    def described(self, parts: Description) -> RoundStanding:
        """Where the lead is earned, the first seat has it."""
        number = within("round", 1 if parts.round is None else parts.round, 1, self.rounds)
        stacks, pot, places = self._chips_described(parts)
        if parts.rolloff:
            if self.ties == "carry" and number < self.rounds:
                raise SettingError(Message("refusal-tie-carries"))
            places = sorted({0, *(within("rolloff", n, 2, self.seats) - 1 for n in parts.rolloff)})
        results = self._results_described(parts, len(places))
        leader = self.in_rotation(number - 1) if self.lead == "rotate" else 0
        # A place counts seats from the mover's. Those who have played this round have the last.
        places = [*places[len(places) - len(results) :], *places[: len(places) - len(results)]]
        order = tuple((leader + place - places[0]) % self.seats for place in places)
        seat = order[len(results)]

        def by_seat(by_place: Sequence[int]) -> tuple[int, ...]:
            return tuple(by_place[other - seat] for other in range(len(by_place)))

        scores = self._first_scores()
        for other, points in zip(order, results, strict=False):
            scores = changed(scores, other, max(self.total_limits[0], scores[other] + points))
        if parts.scores is not None:
            scores = by_seat(self._totals_described(parts.scores))
        return RoundStanding(
            scores,
            seat,
            round=number,
            order=order,
            results=results,
            to_beat=self.best(results) if results else None,
            rolloff=bool(parts.rolloff),
            chips=by_seat(stacks),
            pot=pot,
        )

    def _totals_described(self, totals: Sequence[int]) -> list[int]:
        if self.chips or not self.turn.has_points:
            raise SettingError(Message("refusal-no-totals"))
        each = Message("refusal-each-score")
        return [within(each, total, *self.total_limits, self.turn.unit) for total in totals]

    def _chips_described(self, parts: Description) -> tuple[list[int], int, list[int]]:
        """The stacks from the mover's on, the pot, and the places of those who play for it."""
        places, most = list(range(self.seats)), MOST_CHIPS * self.seats
        if not self.chips:
            if given := {"stacks", "pot", "rolloff"}.intersection(parts.given):
                raise SettingError(Message("refusal-needs", name=max(given), needs="chips"))
            return [], 0, places
        listed = parts.stacks or [self.chips - 1] * self.seats
        stacks = [within(Message("refusal-each-stack"), stack, 0, most) for stack in listed]
        # A rival with no chip has staked their last; or is out, if the pot has none of theirs.
        solvent = [place for place in places if stacks[place] or not place]
        if parts.pot == len(solvent) > 1:
            return stacks, len(solvent), solvent
        pot = self.seats if parts.pot is None else within("pot", parts.pot, self.seats, most)
        return stacks, pot, places

    def _results_described(self, parts: Description, players: int) -> tuple[int, ...]:
        """This round's scores so far. Any that is not the best is taken to be the worst."""
        holders = _holders(parts)
        after = (0 if holders else players - 1) if parts.after is None else parts.after
        played = players - 1 - within("after", after, 0, max(0, players - 1 - holders))
        if played < holders:
            raise SettingError(Message("refusal-too-few-played", holders=holders))
        worst = self.turn.limits[self.lowest_wins]
        if worst == self.turn.outright:
            worst = self.turn.possible[:: self.sign][1]
        if not holders:
            # Totals have this round's scores in them, so say enough unless the lead is earned.
            is_earned = self.lead in ("winner", "loser") and (parts.round or 1) != self.rounds
            if played and (self.chips or is_earned):
                raise SettingError(Message("refusal-give-to-beat"))
            return (worst,) * played
        points = self.turn.read_score("to-beat", parts.to_beat)
        if points == self.turn.outright:
            raise SettingError(Message("refusal-outright-to-beat", points=points))
        if points == worst and played > holders:
            raise SettingError(Message("refusal-none-worse"))
        return (points,) * holders + (worst,) * (played - holders)


def _begin(now: RoundStanding, order: tuple[int, ...], rolloff: bool) -> RoundStanding:
    return replace(now, order=order, seat=order[0], results=(), to_beat=None, rolloff=rolloff)


def _going_round(seats: Iterable[int], leader: int) -> tuple[int, ...]:
    """These seats in order of play: from the leader or, if they are not among them, the next."""
    return tuple(sorted(seats, key=lambda seat: (seat < leader, seat)))


def _staked(now: RoundStanding, seats: Iterable[int]) -> RoundStanding:
    """Each of these puts a chip in the pot, if they have one."""
    if not now.chips:
        return now
    chips, stakes = list(now.chips), [*now.stakes, *[0] * (len(now.chips) - len(now.stakes))]
    paying = [seat for seat in seats if chips[seat]]
    for seat in paying:
        chips[seat] -= 1
        stakes[seat] += 1
    pot, staked = now.pot + len(paying), (*now.just_staked, *paying)
    return replace(now, chips=tuple(chips), stakes=tuple(stakes), pot=pot, just_staked=staked)


def _holders(parts: Description) -> int:
    if parts.to_beat is not None:
        return 1 if parts.tied is None else within("tied", parts.tied, 1, 11)
    if parts.tied is not None:
        raise SettingError(Message("refusal-needs", name="tied", needs="to-beat"))
    return 0
