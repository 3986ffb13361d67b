"""Roll or bank: the last roll, a trail of those before it, and the points at risk."""

from threes.catalogue import Sentences, say, written
from threes.games.die import Faces
from threes.games.events import BANK, ROLL, Keep
from threes.games.turns.roll_or_bank import RollOrBank
from threes.present.drawings.plain import ROLL_KEYS, Drawing, blanks, dice_of
from threes.present.felt import Button, Choice, Die, Felt, Total

TRAIL = 12  # Dice. A turn can be hundreds of rolls long, and a phone is narrow.
ROLLS_SUMMED = 9


class RollOrBankDrawing(Drawing[RollOrBank]):
    family = "race"

    def felt(self) -> Felt:
        if not self.rolls:
            return self._beside(blanks(self.turn.dice), [])
        *earlier, faces = self.rolls
        return self._beside(dice_of(faces, "bust" if self.turn.harms(faces) else "plain"), earlier)

    def rolling(self, faces: Faces) -> Felt:
        return self._beside(self._in_the_air(faces), self.rolls)

    def idle(self) -> Felt:
        return Felt(super().idle().dice, trail=())

    def _beside(self, dice: list[Die], earlier: list[Faces]) -> Felt:
        so_far = Total(written(self.state.turn_total), say("felt-this-turn.caption"))
        trail = tuple(face for roll in earlier[-(TRAIL // self.turn.dice) :] for face in roll)
        return Felt(dice, trail=trail, total=self._result(self.end) if self.end else so_far)

    def choice(self, keep: Keep | None) -> Choice:
        bank = self._bank_button(early=say("label-bank"))
        if self.real_dice:
            return Choice([bank])
        label = short = say("label-roll")
        if BANK in self.moves:
            label = say("felt-roll-again", rolls=self.state.rolls_left or 0)
        return Choice([Button("main", label, ROLL_KEYS, ROLL, short=short), bank])

    def stake(self) -> Total:
        if not self.end:
            return Total(str(self.state.turn_total), say("felt-at-stake", safe=self.state.safe))
        if self.end.ending in ("bust", "wipeout"):
            return Total(str(self.end.lost), say("felt-lost"))
        return Total(str(self.end.points), say("felt-banked"))

    def summary(self, picked: Keep) -> str:
        worths = map(self.turn.worth_of, self.rolls[-ROLLS_SUMMED:])
        terms = [written(worth) if isinstance(worth, int) else "✗" for worth in worths]
        return " + ".join(["…", *terms] if len(self.rolls) > ROLLS_SUMMED else terms)

    def prompt(self) -> str:
        warned = self.state.hand.warned and self.state.seat not in self.state.apply(BANK).winners
        warning = warned and say("felt-careful", danger=self.words.danger)
        return str(Sentences(warning, super().prompt()))
