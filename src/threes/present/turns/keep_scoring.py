"""The words for a turn in which the dice that score are kept."""

from threes.catalogue import Sentences, say
from threes.games.events import Event, Keep
from threes.games.farkle import FarkleTurn
from threes.games.turns.keep_scoring import KeepScoring, Picking
from threes.present.turns.plain import TurnWords


class KeepScoringWords(TurnWords[KeepScoring]):
    kind = "keep-scoring"

    def explain(self) -> list[str]:
        turn = self.turn
        bust = turn.busts and say("turn-pick-bust", danger=self.danger)
        opening = turn.opening and say("turn-pick-opening", least=turn.opening)
        return [say("turn-pick-explain", dice=turn.dice), str(Sentences(bust, opening))]

    def tell(self, name: str, before: Picking, event: Event, after: Picking) -> str:
        if not isinstance(event, Keep):
            return super().tell(name, before, event, after)
        dice, gain = self.dice(event), after.total - before.total
        keeps = say("turn-pick-keeps", name=name, dice=dice, gain=gain, total=after.total)
        return str(Sentences(keeps, not after.kept and say("turn-pick-hot-dice")))

    def ask(self, name: str, hand: Picking, real_dice: bool) -> str:
        if hand.roll:
            best, dice = self.turn.best_pick(hand.roll), self.turn.die.spelled(hand.roll)
            points = self.turn.worth_of(best.faces)
            return say("turn-pick-ask-keep", name=name, dice=dice, best=best, points=points)
        key = "turn-pick-ask-real" if real_dice else "turn-pick-ask"
        return say(key, name=name, total=hand.total, dice=self.turn.to_roll(hand))

    def position(self, hand: Picking) -> str:
        if hand.roll:
            dice = self.turn.die.spelled(hand.roll)
            return say("turn-pick-position-rolled", total=hand.total, dice=dice)
        return say("turn-pick-position", total=hand.total, dice=self.turn.to_roll(hand))

    @property
    def when_to_bank(self) -> str:
        return say("turn-pick-when-to-bank") if self.turn.dice > 2 else ""


class FarkleWords(KeepScoringWords):
    turn: FarkleTurn

    def explain(self) -> list[str]:
        play, bust = super().explain()
        return [play, say(f"turn-farkle-{self.turn.scoring}"), bust]

    @property
    def danger(self) -> str:
        return say("turn-a-farkle")

    @property
    def bust_cry(self) -> str:
        return say("turn-farkle-cry")
