"""The words for a turn of hold and re-roll."""

from threes.catalogue import Sentences, say
from threes.games.events import Box, Dice, Event
from threes.games.poker_dice import hand_ranked
from threes.games.turns.reroll import Held, Reroll
from threes.games.yacht import YachtTurn
from threes.present.turns.plain import TurnWords


class RerollWords(TurnWords[Reroll]):
    kind = "reroll"

    def explain(self) -> list[str]:
        dice, rolls, boxes = self.turn.dice, self.turn.rolls, bool(self.turn.boxes)
        if rolls == 1:
            return [say("turn-hold-explain-once", dice=dice, boxes=boxes)]
        stop = say("turn-hold-fill", rolls=rolls) if boxes else say("turn-hold-stand", dice=dice)
        return [str(Sentences(say("turn-hold-explain", dice=dice, rolls=rolls), stop))]

    def tell(self, name: str, before: Held, event: Event, after: Held) -> str:
        if isinstance(event, Dice) and before.kept:
            hand = self.turn.die.spelled(after.roll)
            return say("turn-hold-making", name=name, dice=self.dice(event), hand=hand)
        return super().tell(name, before, event, after)

    def ask(self, name: str, hand: Held, real_dice: bool) -> str:
        dice, rolls = self.turn.die.spelled(hand.roll), hand.rolls_left
        if self.turn.score:
            made = self.label(self.turn.score(hand.roll))
            return say("turn-hold-ask-stand", name=name, dice=dice, rolls=rolls, hand=made)
        example = Box(hand.boxes[-1])
        return say("turn-hold-ask-box", name=name, dice=dice, rolls=rolls, example=example)

    def position(self, hand: Held) -> str:
        dice = self.turn.die.spelled(hand.roll)
        return say("turn-hold-position", dice=dice, rolls=hand.rolls_left)


class YachtWords(RerollWords):
    turn: YachtTurn

    def explain(self) -> list[str]:
        return [*super().explain(), say(f"turn-yacht-{self.turn.scoring}")]


class PokerWords(RerollWords):
    def label(self, points: int) -> str:
        if not (hand := hand_ranked(points)):
            return ""
        return say(f"game-hand-{hand[0]}.with-dice", dice=self.turn.die.spelled(hand[1]))

    def on_card(self, points: int) -> tuple[str, str]:
        if not (hand := hand_ranked(points)):
            return "", ""
        return say(f"game-hand-{hand[0]}"), self.turn.die.spelled(hand[1])
