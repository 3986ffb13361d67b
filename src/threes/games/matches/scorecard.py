"""A scorecard: every turn fills one of the player's boxes, and the highest total wins."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Self

from threes.catalogue import Listed, Message, Sentences
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.description import Description, within
from threes.games.matches.base import MOST_AHEAD, Match, Standing, changed, with_points
from threes.games.outcome import TurnEnd
from threes.games.settings import setting_name
from threes.games.turns.reroll import Bonus, Held, Reroll


@dataclass(frozen=True, slots=True)
class CardStanding(Standing):
    open_boxes: tuple[tuple[str, ...], ...] = ()  # By seat.
    upper: tuple[int, ...] = ()  # By seat, where there is a bonus: the points towards it, capped.


@dataclass(frozen=True)
class Scorecard(Match[CardStanding]):
    parts = ("scores", "boxes", "upper")
    error_sizes = MappingProxyType({"win": (0.0016, 0.0072, 0.014), "score": (0.23, 0.78, 1.2)})
    noise = (1.53, 0.63)

    turn: Reroll = field(default=None, kw_only=True)  # type: ignore[assignment]

    def check(self) -> None:
        if not (isinstance(self.turn, Reroll) and self.turn.boxes):
            raise SettingError("A scorecard needs a turn with boxes, as in Reroll(5, boxes=...).")

    def start(self) -> CardStanding:
        boxes, upper = (self.boxes,) * self.seats, (0,) * self.seats if self.bonus else ()
        return CardStanding(self._first_scores(), open_boxes=boxes, upper=upper)

    def deal(self, standing: CardStanding) -> Held:
        return Held(rolls_left=self.turn.rolls, boxes=standing.open_boxes[standing.seat])

    def after(self, standing: CardStanding, end: TurnEnd) -> tuple[CardStanding, TurnEnd]:
        seat, upper = standing.seat, standing.upper
        if (bonus := self.turn.bonus) and end.box in bonus.boxes and upper[seat] < bonus.at:
            upper = changed(upper, seat, min(bonus.at, upper[seat] + end.points))
            end = end._replace(bonus=bonus.points if upper[seat] == bonus.at else 0)
        scores = changed(standing.scores, seat, standing.scores[seat] + end.points + end.bonus)
        still_open = tuple(box for box in standing.open_boxes[seat] if box != end.box)
        boxes = changed(standing.open_boxes, seat, still_open)
        made = with_points(standing, end.points + end.bonus)
        played = replace(standing, scores=scores, open_boxes=boxes, upper=upper, this_round=made)
        return self._passed_on(played), end

    def _passed_on(self, now: CardStanding) -> CardStanding:
        seat = next(iter(self.seats_after(now)), now.seat)
        winners = () if now.open_boxes[seat] else self.leaders(now)
        this_round = now.this_round if seat > now.seat else ()
        return replace(now, seat=seat, winners=winners, this_round=this_round)

    def joined(
        self, standing: CardStanding, points: int | None, last_mover: int | None
    ) -> tuple[Self, CardStanding]:
        if standing.open_boxes[standing.seat] != self.boxes:
            raise IllegalMove(Message("coming-first-round-only"))
        score = within(Message("coming-score"), points or 0, 0, MOST_AHEAD * self.turn.unit)
        return self._with_new_seat(), replace(
            standing,
            scores=(*standing.scores, score),
            open_boxes=(*standing.open_boxes, self.boxes),
            upper=standing.upper and (*standing.upper, 0),
        )

    def passing_over(self, standing: CardStanding, seat: int) -> tuple[CardStanding, None]:
        return self._passed_on(standing) if seat == standing.seat else standing, None

    @property
    def boxes(self) -> tuple[str, ...]:
        return tuple(self.turn.scorers)

    def box_named(self, name: str) -> str:
        return self.turn.box_named(name)

    @property
    def bonus(self) -> Bonus | None:
        return self.turn.bonus

    def towards_bonus(self, standing: CardStanding) -> tuple[int, ...]:
        return standing.upper

    @cached_property
    def highest_total(self) -> int:
        boxes = sum(self.turn.box_scores(box)[-1] for box in self.boxes)
        return boxes + (self.bonus.points if self.bonus else 0) + max(self._first_scores())

    def seats_in(self, parts: Description) -> int:
        return len(parts.scores or self.head_start or [0])

    def described(self, parts: Description) -> CardStanding:
        """Every player has the same boxes open."""
        rows, bonus, start = self.boxes, self.bonus, self.start()
        typed = rows if parts.boxes is None else parts.boxes
        named = [self.turn.box_named(setting_name(box)) for box in typed]
        for box in named or [""]:
            if box not in rows:
                every = Message("refusal-boxes-are", boxes=Listed(rows))
                raise SettingError(Sentences(Message("refusal-no-box", box=quoted(box)), every))
        if parts.upper is not None and not bonus:
            raise SettingError(Message("refusal-no-bonus"))
        each, given = Message("refusal-each-score"), parts.scores or start.scores
        scores = tuple(within(each, score, 0, self.highest_total) for score in given)
        still_open = tuple(box for box in rows if box in named)
        if bonus and parts.upper is not None:
            filled = [box for box in bonus.boxes if box not in still_open]
            most = sum(self.turn.box_scores(box)[-1] for box in filled)
            upper = min(bonus.at, within("upper", parts.upper, 0, most))
            start = replace(start, upper=(upper,) * self.seats)
        return replace(start, scores=scores, open_boxes=(still_open,) * self.seats)
