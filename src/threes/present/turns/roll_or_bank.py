"""The words for a turn of roll or bank."""

from threes.catalogue import say
from threes.games.events import Dice, Event, rolls_of
from threes.games.push import OneDie
from threes.games.turns.roll_or_bank import RollOrBank, Run
from threes.present.turns.plain import TurnWords


class RollOrBankWords(TurnWords[RollOrBank]):
    kind = "roll-or-bank"

    def explain(self) -> list[str]:
        return [say("turn-bank-explain", dice=self.turn.dice), *self._limits()]

    def _limits(self) -> list[str]:
        turn, limits = self.turn, []
        if turn.max_rolls:
            limits.append(say("turn-bank-max-rolls", rolls=turn.max_rolls))
        if turn.safety:
            limits.append(say(f"turn-bank-safety-{turn.safety_on}", safety=turn.safety))
        return limits

    def tell(self, name: str, before: Run, event: Event, after: Run) -> str:
        if not after.warned:
            return super().tell(name, before, event, after)
        assert isinstance(event, Dice)
        safe = self.turn.is_safe(after)
        return say("turn-bank-warned", name=name, dice=self.dice(event), safe=safe)

    def warns(self, hand: Run) -> bool:
        return hand.warned

    def ask(self, name: str, hand: Run, real_dice: bool) -> str:
        key = "turn-bank-ask-real" if real_dice else "turn-bank-ask"
        return say(key, name=name, total=hand.total, dice=self.turn.dice)

    def position(self, hand: Run) -> str:
        key = "turn-bank-position-warned" if hand.warned else "turn-bank-position"
        return say(key, total=hand.total, danger=self.danger)

    @property
    def when_to_bank(self) -> str:
        if self.turn.bust == "double":
            return say("turn-bank-when-warned", danger=self.danger)
        if self.turn.safety and self.turn.safety_on == "turn":
            return say("turn-bank-when-safe", safety=self.turn.safety)
        return ""

    @property
    def danger(self) -> str:
        """The face to beware of, if the rolls that do harm are just those that show it."""
        turn = self.turn
        rolls = [dice.faces for dice, _ in rolls_of(turn.dice, turn.die)]
        dead = (f for f in turn.die.faces if all(turn.harms(r) == (f in r) for r in rolls))
        return next(map(self.a_face, dead), None) or super().danger


class OneDieWords(RollOrBankWords):
    turn: OneDie

    def explain(self) -> list[str]:
        turn = self.turn
        bust = say(f"turn-one-die-{turn.bust}", dead=turn.dead, penalty=turn.penalty)
        return [say("turn-one-die-explain"), bust, *self._limits()]

    @property
    def notice(self) -> str | None:
        return say("turn-one-die-endless") if self.turn.endless else None
