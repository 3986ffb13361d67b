"""A race: take turns until someone has banked the target."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from types import MappingProxyType
from typing import Self

from threes.catalogue import Message
from threes.errors import IllegalMove, SettingError
from threes.games.description import Description, within
from threes.games.matches.base import Goal, Match, Standing, banked, changed
from threes.games.outcome import TurnEnd
from threes.games.settings import Needs, Setting, settings_of
from threes.games.turns.base import MAX_WRITTEN_SCORE, AnyTurn

MAX_TARGET = 1000  # In the turn's units.
TARGET = Setting("target", default=100, limits=(1, MAX_TARGET), offers=(100, 150))
AN_END = Needs(
    Message("setting-needs-an-end"),
    lambda given: given.get("bust") != "points" or given.get("max-rolls"),
)
FINISH = Setting(
    "finish",
    default="first",
    words=("first", "round", "last-turn"),
    rare=True,
    needs=replace(AN_END, always=("first",)),
)
THREE_FARKLES = Setting(
    "three-farkles", 0, limits=(0, 10_000), step=50, offers=(0, 500, 1000), rare=True
)
RUN = 3  # So many farkles in a row are penalised.


@dataclass(frozen=True, slots=True)
class RaceStanding(Standing):
    turns: int | None = None  # Finished so far; counted only alone, where they are the result.
    farkles: tuple[int, ...] = ()  # In a row, by seat; counted only where three cost something.


@dataclass(frozen=True)
class Race(Match[RaceStanding]):
    parts = ("scores", "after")
    error_sizes = MappingProxyType({"win": (0.0043, 0.016, 0.058), "turns": (0.063, 0.21, 0.36)})
    noise = (1.92, 0.956)
    banks = True

    target: int = TARGET.field()
    finish: str = FINISH.field()
    three_farkles: int = THREE_FARKLES.field()

    def settings(self, turn: AnyTurn) -> dict[str, Setting]:
        found = super().settings(turn)
        key = "target" if turn.open_ended else "target-reached"
        if "bust" not in settings_of(turn):  # Only that setting can take away a turn's end.
            found["finish"] = replace(found["finish"], needs=None)
        if "farkles" not in turn.parts:
            del found["three-farkles"]
        found["target"] = replace(
            found["target"],
            key=key if self.finish == "first" else "target-ends",
            limits=(turn.unit, MAX_TARGET * turn.unit),
            step=turn.unit,
            offers=TARGET.offers
            if self.target in TARGET.offers and turn.unit == 1
            else (self.target,),
        )
        return found

    def check(self) -> None:
        turn = self.turn
        if not (turn.open_ended or turn.possible) or not turn.has_points:
            raise SettingError("A race needs a turn that ends in points.")
        if turn.limits[1] <= 0:
            raise SettingError("No turn scores, so the game would never end.")
        if turn.endless and self.finish != "first":
            raise SettingError(Message("refusal-finish-endless", finish=self.finish), "finish")
        if (most := max(self._first_scores())) >= self.target:
            fault = Message("refusal-head-start", target=self.target, given=most)
            raise SettingError(fault, "head-start")

    def alone(self) -> Self:
        return replace(super().alone(), finish="first")

    def start(self) -> RaceStanding:
        turns, farkles = 0 if self.seats == 1 else None, (0,) * self.seats
        return RaceStanding(
            self._first_scores(), turns=turns, farkles=farkles if self.three_farkles else ()
        )

    def farkle_costs(self, standing: RaceStanding) -> int:
        is_third = self.three_farkles and standing.farkles[standing.seat] == RUN - 1
        return min(self.three_farkles, standing.scores[standing.seat]) if is_third else 0

    def after(self, standing: RaceStanding, end: TurnEnd) -> tuple[RaceStanding, TurnEnd]:
        seat, before = standing.seat, standing.scores[standing.seat]
        if farkles := standing.farkles:
            farkles = changed(farkles, seat, 0 if end.points else (farkles[seat] + 1) % RUN)
            if not end.points and (cost := self.farkle_costs(standing)):
                end = TurnEnd(-cost, "bust", end.lost + cost)
        end = banked(before, end)
        scores = changed(standing.scores, seat, before + end.points)
        turns = None if standing.turns is None else standing.turns + 1
        now = RaceStanding(scores, seat, turns=turns, farkles=farkles, left=standing.left)
        return self._passed_on(now), end

    def _passed_on(self, now: RaceStanding) -> RaceStanding:
        """The dice go to the next player, unless the turn just played was the last."""
        others = self.seats_after(now)
        if self.bar(now) < self.target or self.still_to_play(now):
            seat = others[0] if others else now.seat
            return RaceStanding(
                now.scores, seat, turns=now.turns, farkles=now.farkles, left=now.left
            )
        # The seats after this one played longest ago, so of equal scores theirs came first.
        rivals = others if now.seat in now.left else [*others, now.seat]
        return replace(now, winners=(max(rivals, key=now.scores.__getitem__),))

    def bar(self, standing: RaceStanding) -> int:
        """The best score. A leaver's counts for nothing, even if it had begun the last turns."""
        return max(score for seat, score in enumerate(standing.scores) if seat not in standing.left)

    def still_to_play(self, standing: RaceStanding) -> list[int]:
        """Who has a turn to come after the mover's, once the target has been banked."""
        if self.finish == "first":
            return []
        others = self.seats_after(standing)
        if self.finish == "round":
            return [seat for seat in others if seat > standing.seat]
        return list(takewhile(lambda seat: standing.scores[seat] < self.target, others))

    def goal(self, standing: RaceStanding) -> Goal:
        score, bar = standing.scores[standing.seat], self.bar(standing)
        if bar < self.target:
            return Goal(enough=self.target - score)
        return Goal(enough=bar + self.turn.unit - score, needed=bar + self.turn.unit - score)

    def joined(
        self, standing: RaceStanding, points: int | None, last_mover: int | None
    ) -> tuple[Self, RaceStanding]:
        if self.bar(standing) >= self.target:
            raise IllegalMove(Message("coming-last-turns"))
        unit = self.turn.unit
        score = within(Message("coming-score"), points or 0, 0, self.target - unit, unit)
        round_just_ended = last_mover is not None and standing.seat <= last_mover
        seat = self.seats if round_just_ended else standing.seat
        scores, farkles = (*standing.scores, score), standing.farkles and (*standing.farkles, 0)
        now = replace(standing, scores=scores, seat=seat, turns=None, farkles=farkles)
        return self._with_new_seat(), now

    def passing_over(self, standing: RaceStanding, seat: int) -> tuple[RaceStanding, None]:
        return self._passed_on(standing) if seat == standing.seat else standing, None

    def led_by(self, standing: RaceStanding, seat: int) -> RaceStanding:
        """The first player had begun the next round by the time that someone joined."""
        if seat != self.playing(standing)[0] or self.bar(standing) >= self.target:
            return super().led_by(standing, seat)
        return replace(standing, seat=seat)

    @property
    def on_totals(self) -> bool:
        return False

    def solo_result(self, standing: RaceStanding) -> float:
        return -float(standing.turns or 0)

    @property
    def finish_line(self) -> int:
        return self.target

    def why_over(self, standing: RaceStanding) -> Message:
        target, finish = f"target = {self.target}", f"finish = {self.finish}"
        if self.seats == 1:
            return Message("refusal-played-with", setting=target)
        return Message("refusal-played-with-both", first=target, second=finish)

    def seats_in(self, parts: Description) -> int:
        return 2 if parts.scores is None else len(parts.scores)

    def described(self, parts: Description) -> RaceStanding:
        unit, last = self.turn.unit, self.seats - 1
        if parts.after is not None and self.finish != "round":
            raise SettingError(Message("refusal-needs", name="after", needs="finish = round"))
        short = self.target - unit
        most = short if self.finish == "first" else short + MAX_WRITTEN_SCORE * unit
        given = parts.scores or self._first_scores()
        each, movers = Message("refusal-each-score"), Message("refusal-movers-score")
        mine = within(each if most == short else movers, given[0], 0, short, unit)
        rivals = [within(each, score, 0, most, unit) for score in given[1:]]
        seat = 0
        if self.finish == "round":  # Whoever has banked the target sits before the mover.
            there = [place for place, score in enumerate(rivals) if score > short]
            latest = min(there, default=last)
            seat = last - (latest if parts.after is None else within("after", parts.after, 0, last))
            if last - seat > latest:
                raise IllegalMove(Message("refusal-no-turn-to-come"))
        around = (mine, *rivals)
        scores = tuple(around[other - seat] for other in range(self.seats))
        runs = self._farkles_described(parts.farkles)
        farkles = tuple(runs[other - seat] for other in range(len(runs)))
        return replace(self.start(), scores=scores, seat=seat, farkles=farkles)

    def _farkles_described(self, given: Sequence[int] | None) -> Sequence[int]:
        """The mover's come first, and any that are left out are 0."""
        if given is None:
            return self.start().farkles
        if not self.three_farkles:
            raise SettingError(Message("refusal-needs", name="farkles", needs="three-farkles"))
        if len(given) > self.seats:
            counts = {"numbers": len(given), "players": self.seats}
            raise SettingError(Message("refusal-one-each", name="farkles", **counts))
        runs = [within("farkles", run, 0, RUN - 1) for run in given]
        return runs + [0] * (self.seats - len(runs))
