"""Hold and re-roll: all the dice in one row, and then a box to fill or a hand to stand on."""

from threes.catalogue import Sentences, say
from threes.games.die import Faces
from threes.games.events import Keep
from threes.games.outcome import TurnEnd
from threes.games.turns.reroll import Reroll
from threes.present.drawings.plain import Drawing, dice_of
from threes.present.felt import Button, Choice, Die, Felt, Remark, Total


class RerollDrawing(Drawing[Reroll]):
    family = "boxes"

    def rolling(self, faces: Faces) -> Felt:
        dice = dice_of(self.state.kept, "kept") + self._in_the_air(faces)
        left = "" if faces else say("felt-rolls-left.counted", rolls=self.state.rolls_left)
        return Felt(dice, remark=Remark(left))

    def _shelved(self, dice: list[Die], pickable: bool = False) -> Felt:
        rolls, points = self.state.rolls_left, self.turn.so_far(self.state.hand)
        left = say("felt-rolls-left.counted", rolls=rolls)
        if self.turn.has_points or points is None:
            invitation = Remark(say("felt-invite", rolls=rolls))
            return Felt(dice, pickable, remark=Remark(left), invitation=invitation)
        made = say("felt-hand-made", hand=self._hand_name(points))
        invitation = Remark(str(Sentences(made, say("felt-invite.short", rolls=rolls))), made)
        remark = Remark(str(Sentences(made, left)), made)
        return Felt(dice, pickable, remark=remark, invitation=invitation)

    def _result(self, end: TurnEnd) -> Total:
        if self.turn.has_points:
            return super()._result(end)
        return Total(self._hand_name(end.points), named=True)

    def _hand_name(self, points: int) -> str:
        return self.words.on_card(points)[0]

    @property
    def open_boxes(self) -> tuple[str, ...]:
        return tuple(self.state.hand.boxes)

    def choice(self, keep: Keep | None) -> Choice:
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
        return Choice([roll] if boxes else [roll, self._stand_button()])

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
