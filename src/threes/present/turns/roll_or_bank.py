"""Roll or bank: the last roll, a trail of those before it, and the points at risk."""

from collections.abc import Collection

from threes.catalogue import Sentences, say, written
from threes.games.die import Faces
from threes.games.events import BANK, ROLL, Dice, Event, Keep, rolls_of
from threes.games.outcome import LOSES_ALL
from threes.games.push import OneDie
from threes.games.turns.roll_or_bank import RollOrBank, Run
from threes.games.two_dice_pig import TwoDice
from threes.present.felt import Button, DrawnDie, Felt, Pick, Tip, Total
from threes.present.turns.drawing import ROLL_KEYS, Drawing, blanks, dice_of
from threes.present.turns.words import TurnWords

TRAIL = 12  # Dice. A turn can be hundreds of rolls long, and a phone is narrow.
ROLLS_SUMMED = 9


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

    @property
    def main_rule(self) -> str:
        if (face := self.dead_face) is None:
            return ""
        return say("turn-bank-rule", danger=self.a_face(face), twice=self.turn.bust == "double")

    def tell(self, name: str, before: Run, event: Event, after: Run) -> str:
        if not after.warned:
            return super().tell(name, before, event, after)
        assert isinstance(event, Dice)
        safe = self.turn.is_safe(after)
        return say("turn-bank-warned", name=name, dice=self.dice(event), safe=safe)

    def warns(self, hand: Run) -> bool:
        return hand.warned

    def still_possible(self, hand: Run) -> Collection[int] | None:
        if hand.rolls_left is None:
            return None
        worths = (
            self.turn.worth_of(dice.faces) for dice, _ in rolls_of(self.turn.dice, self.turn.die)
        )
        most = hand.total + hand.rolls_left * max(each for each in worths if isinstance(each, int))
        return range(self.turn.limits[0], most + 1)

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
        return super().danger if (face := self.dead_face) is None else self.a_face(face)

    @property
    def dead_face(self) -> int | None:
        """The face to beware of, if the rolls that do harm are just those that show it."""
        turn = self.turn
        rolls = [dice.faces for dice, _ in rolls_of(turn.dice, turn.die)]
        dead = (f for f in turn.die.faces if all(turn.harms(r) == (f in r) for r in rolls))
        return next(dead, None)


class OneDieWords(RollOrBankWords):
    turn: OneDie

    def explain(self) -> list[str]:
        turn = self.turn
        bust = say(f"turn-one-die-{turn.bust}", dead=turn.dead, penalty=turn.penalty)
        return [say("turn-one-die-explain"), bust, *self._limits()]

    @property
    def notice(self) -> str | None:
        return "turn-one-die-endless" if self.turn.endless else None


class TwoDiceWords(RollOrBankWords):
    turn: TwoDice

    def explain(self) -> list[str]:
        return [*super().explain(), say("turn-two-dice", dead=self.turn.dead)]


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

    def _beside(self, dice: list[DrawnDie], earlier: list[Faces]) -> Felt:
        so_far = Total(written(self.state.turn_total), say("felt-this-turn.caption"))
        trail = tuple(face for roll in earlier[-(TRAIL // self.turn.dice) :] for face in roll)
        return Felt(dice, trail=trail, total=self._result(self.end) if self.end else so_far)

    def tips(self) -> list[Tip]:
        turn, danger, tips = self.turn, self.words.danger, super().tips()
        if self.state.safe:
            tips.append(Tip.on("safe", danger=danger))
        elif turn.busts and turn.bust == "penalty":
            tips.append(Tip.on("penalty", danger=danger, penalty=turn.penalty))
        elif turn.busts:
            tips.append(Tip.on("bust-twice" if turn.bust == "double" else "bust", danger=danger))
        rolls = (dice.faces for dice, _ in rolls_of(turn.dice, turn.die))
        if self.state.score and turn.wipes_out:
            worst = [turn.die.spelled(roll) for roll in rolls if turn.worth_of(roll) == "wipeout"]
            tips.append(Tip.on("wipeout", dice=worst[0], count=len(worst)))
        if turn.max_rolls:
            tips.append(Tip.on("max-rolls", rolls=turn.max_rolls))
        return tips

    def choice(self, keep: Keep | None) -> Pick:
        bank = self._bank_button(early=say("label-bank"))
        if self.real_dice:
            return Pick([bank])
        label = short = say("label-roll")
        if BANK in self.moves:
            label = say("felt-roll-again", rolls=self.state.rolls_left or 0)
        return Pick([Button("main", label, ROLL_KEYS, ROLL, short=short), bank])

    def stake(self) -> Total:
        if not self.end:
            return Total(written(self.state.turn_total), say("felt-at-stake", safe=self.state.safe))
        if self.end.ending in LOSES_ALL:
            return Total(written(self.end.lost), say("felt-lost"))
        return Total(written(self.end.points), say("felt-banked"))

    def summary(self, picked: Keep) -> str:
        worths = map(self.turn.worth_of, self.rolls[-ROLLS_SUMMED:])
        terms = [written(worth) if isinstance(worth, int) else "✗" for worth in worths]
        return " + ".join(["…", *terms] if len(self.rolls) > ROLLS_SUMMED else terms)

    def prompt(self) -> str:
        warned = self.state.hand.warned and self.state.seat not in self.state.apply(BANK).winners
        warning = warned and say("felt-careful", danger=self.words.danger)
        return str(Sentences(warning, super().prompt()))
