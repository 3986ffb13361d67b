"""The words for a turn in which at least one die of each roll is kept."""

from threes.catalogue import Listed, say
from threes.games.events import Event, Keep
from threes.games.low import FiveDice
from threes.games.turns.keep_one import KeepOne, Kept
from threes.present.turns.plain import TurnWords


class KeepOneWords(TurnWords[KeepOne]):
    kind = "keep-one"

    def explain(self) -> list[str]:
        return [say("turn-keep-explain", dice=self.turn.dice)]

    def tell(self, name: str, before: Kept, event: Event, after: Kept) -> str:
        if isinstance(event, Keep):
            dice = self.dice(event)
            if missing := self.turn.missing(after.kept):
                faces = Listed(map(self.a_face, missing))
                return say("turn-keep-needing", name=name, dice=dice, faces=faces)
            if (points := self.turn.so_far(after)) is not None:
                return say("turn-keep-so-far", name=name, dice=dice, points=points)
        return super().tell(name, before, event, after)

    def ask(self, name: str, hand: Kept, real_dice: bool) -> str:
        one = Keep(hand.roll[:1], self.turn.die)
        return say("turn-keep-ask", name=name, dice=self.turn.die.spelled(hand.roll), example=one)

    def position(self, hand: Kept) -> str:
        roll, kept = map(self.turn.die.spelled, (hand.roll, hand.kept))
        return say("turn-keep-position", roll=roll, kept=kept, count=len(hand.kept))


class FiveDiceWords(KeepOneWords):
    turn: FiveDice

    def explain(self) -> list[str]:
        sixes = self.turn.five_sixes
        unusual = [] if sixes == "plain" else [say(f"setting-five-sixes-{sixes}.help")]
        return [*super().explain(), *unusual]
