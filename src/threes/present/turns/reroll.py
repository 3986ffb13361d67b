"""Hold and re-roll: all the dice in one row, and then a box to fill or a hand to stand on."""

from collections.abc import Collection

from threes.catalogue import Sentences, say
from threes.games.die import Faces
from threes.games.events import Box, Dice, Event, Keep, joined, rolls_of
from threes.games.poker_dice import hand_ranked
from threes.games.turns.reroll import Held, Reroll
from threes.games.yacht import YachtTurn
from threes.present.felt import Button, DrawnDie, Felt, Pick, Remark, Tip
from threes.present.turns.drawing import Drawing, dice_of
from threes.present.turns.words import TurnWords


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

    def still_possible(self, hand: Held) -> Collection[int]:
        turn = self.turn
        scorers = [turn.score] if turn.score else [turn.scorers[box] for box in hand.boxes]
        if not hand.rolls_left:
            fixed = hand.roll
        elif hand.rolls_left == 1:
            fixed = hand.kept
        else:
            fixed = ()  # Even the kept dice may yet be rolled again.
        rest = turn.dice - len(fixed)
        rolls = [dice.faces for dice, _ in rolls_of(rest, turn.die)] if rest else [()]
        return {scorer(joined(fixed, roll)) for scorer in scorers for roll in rolls}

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

    def figure(self, points: int) -> str:
        return say(f"game-hand-{hand[0]}.large") if (hand := hand_ranked(points)) else ""

    def made(self, points: int) -> str:
        return say(f"game-hand-{hand[0]}.made") if (hand := hand_ranked(points)) else ""


class RerollDrawing(Drawing[Reroll]):
    family = "boxes"

    def rolling(self, faces: Faces) -> Felt:
        dice = dice_of(self.state.kept, "kept") + self._in_the_air(faces)
        left = "" if faces else say("felt-rolls-left.counted", rolls=self.state.rolls_left)
        return Felt(dice, remark=Remark(left))

    def _shelved(self, dice: list[DrawnDie], pickable: bool = False) -> Felt:
        rolls, points = self.state.rolls_left, self.turn.so_far(self.state.hand)
        left = say("felt-rolls-left.counted", rolls=rolls)
        if self.turn.has_points or points is None:
            invitation = Remark(say("felt-invite", rolls=rolls))
            return Felt(dice, pickable, remark=Remark(left), invitation=invitation)
        made = self.words.made(points)
        invitation = Remark(str(Sentences(made, say("felt-invite.short", rolls=rolls))), made)
        remark = Remark(str(Sentences(made, left)), made)
        return Felt(dice, pickable, remark=remark, invitation=invitation)

    def tips(self) -> list[Tip]:
        if not self.state.roll:
            return []
        ending = Tip.on("boxes" if self.open_boxes else "stand")
        return [Tip.on("hold"), ending] if self.keeps else [ending]

    @property
    def open_boxes(self) -> tuple[str, ...]:
        return tuple(self.state.hand.boxes)

    def choice(self, keep: Keep | None) -> Pick:
        if not self.state.roll:
            return super().choice(keep)
        boxes = bool(self.open_boxes)
        keys = self._free("space", "k", "r") + (() if boxes else ("enter",))
        if keep and (dice := self.turn.dice - len(keep.faces)):
            label, short = say("felt-reroll-dice", dice=dice), say("felt-roll-some", dice=dice)
            roll = Button("main", label, keys, keep, short=short)
        else:
            label = say("felt-choose-a-box" if boxes else "felt-reroll")
            roll = Button("main", label, keys, enabled=False, short=say("label-roll"))
        return Pick([roll] if boxes else [roll, self._stand_button()])

    def _stand_button(self) -> Button:
        every, short = self.keep(self.state.roll), say("label-stand")
        points = self.state.points(every)
        label = say("felt-stand-on", points=points) if self.turn.has_points else short
        return Button("stop", label, ("b",), every, short=short)

    def quick_pick(self) -> None:
        return None

    def summary(self, picked: Keep) -> str:
        left, points = super().summary(picked), self.turn.so_far(self.state.hand)
        if not left or points is None:
            return left
        hand = self.words.label(points)
        return (
            f"{hand[0].upper()}{hand[1:]} · {say('felt-rolls-left', rolls=self.state.rolls_left)}"
        )

    def prompt(self) -> str:
        if not self.state.roll:
            return super().prompt()
        if not self.open_boxes:
            return say("felt-ask-keep-or-stand")
        return say("felt-ask-keep-or-box" if self.keeps else "felt-ask-box")
