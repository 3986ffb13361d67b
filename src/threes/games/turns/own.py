"""A turn of one's own, which has written only the four methods of `Turn`, made into a known one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from threes.catalogue import Listed, Message
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.description import Description, within
from threes.games.die import Faces
from threes.games.events import ROLL, Dice, Event, Move, OwnMove, Roll
from threes.games.outcome import TurnEnd
from threes.games.turns.base import Hand, KnownTurn, Turn, total_of
from threes.games.turns.guard import Guarded
from threes.games.turns.survey import Survey, Surveyor


@dataclass(frozen=True, kw_only=True)
class OwnTurn(KnownTurn[Hand]):
    parts = ("turn", "roll")

    guarded: Guarded
    survey: Survey = field(compare=False, repr=False)

    @classmethod
    def of(cls, turn: Turn[Any]) -> "OwnTurn":
        guarded = Guarded(turn)
        survey = Surveyor(guarded, turn).survey()
        return cls(survey.dice, die=turn.die, unit=turn.unit, guarded=guarded, survey=survey)

    def start(self, score: int) -> Hand:
        return self.guarded.start(score)

    def moves(self, hand: Hand) -> tuple[Move, ...]:
        moves = self.guarded.moves(hand)
        for move in moves:  # A record could not be read back with one that the survey never met.
            if isinstance(move, OwnMove) and move not in self.own_moves:
                raise SettingError(f"The turn's move '{move}' must be legal at a lower total too.")
        return moves

    @cached_property
    def own_moves(self) -> tuple[OwnMove, ...]:
        return tuple(move for move in self.survey.moves if isinstance(move, OwnMove))

    def to_roll(self, hand: Hand) -> int:
        return self.guarded.to_roll(hand)

    def step(self, hand: Hand, event: Event) -> Hand | TurnEnd:
        moves = self.moves(hand)
        if isinstance(event, Dice) and ROLL in moves:  # The order of the dice must not matter.
            return self.guarded.step(hand, Dice(tuple(sorted(event.faces)), self.die))
        if event not in moves:
            legal = Listed([f"'{move}'" for move in moves], "or")
            raise IllegalMove(Message("refusal-own-move", move=quoted(event), moves=legal))
        return self.guarded.step(hand, event)

    def throws(self, hand: Hand) -> Sequence[tuple[Dice, float]]:
        """A roll that changes nothing is thrown again, so the others share its chance."""
        rolls = super().throws(hand)
        moving = [(dice, chance) for dice, chance in rolls if self.step(hand, dice) != hand]
        whole = sum(chance for _, chance in moving) if len(moving) < len(rolls) else 1
        return [(dice, chance / whole) for dice, chance in moving]

    def idle_chance(self, hand: Hand) -> float:
        return sum(chance for dice, chance in super().throws(hand) if self.step(hand, dice) == hand)

    @property
    def open_ended(self) -> bool:
        return self.survey.open_ended

    @property
    def possible(self) -> tuple[int, ...]:
        return () if self.open_ended else tuple(sorted({end.points for end in self.survey.ends}))

    @property
    def limits(self) -> tuple[int, int]:
        least, most = super().limits
        return min(least, *(end.points for end in self.survey.ends)), most

    @property
    def endless(self) -> bool:
        return self.survey.endless

    @property
    def busts(self) -> bool:
        return any(end.ending == "bust" for end in self.survey.ends)

    @property
    def wipes_out(self) -> bool:
        return any(end.ending == "wipeout" for end in self.survey.ends)

    def progress(self, hand: Hand) -> tuple[int, ...]:
        return total_of(hand), -_streak(self, hand)

    def described(self, hand: Hand, parts: Description) -> Hand:
        """A description can give the turn's total, and then a roll."""
        if parts.turn:
            if not hasattr(hand, "total"):
                raise SettingError(Message("refusal-no-total"))
            hand = hand._replace(total=within("turn", parts.turn, 0, self.limits[1], self.unit))
            if not self.open_ended and hand not in self.survey.hands:
                raise IllegalMove(Message("refusal-total", total=parts.turn))
        if parts.roll:
            if 0 < (due := self.to_roll(hand)) != len(parts.roll):
                raise IllegalMove(Message("refusal-dice-count", due=due, given=len(parts.roll)))
            faces: Faces = tuple(map(self.die.read, parts.roll))
            if isinstance(hand := self.step(hand, Dice(faces, self.die)), TurnEnd):
                raise IllegalMove(Message("refusal-roll-ends-turn"))
        return hand


@lru_cache(200_000)
def _streak(turn: OwnTurn, hand: Hand) -> int:
    """The most events that can follow before the total grows or the turn ends."""
    rolls = [dice for dice, _ in turn.throws(hand)] if turn.to_roll(hand) else []
    events = [*rolls, *(move for move in turn.moves(hand) if not isinstance(move, Roll))]
    later = {turn.step(hand, event) for event in events}
    level = (h for h in later if not isinstance(h, TurnEnd) and total_of(h) == total_of(hand))
    return 1 + max((_streak(turn, after) for after in level), default=0)
