"""Keep at least one: a shelf with a place for every die, and what those on it count."""

from threes.catalogue import Listed, say
from threes.games.die import Faces
from threes.games.events import Event, Keep
from threes.games.low import FiveDice
from threes.games.outcome import TurnEnd
from threes.games.turns.keep_one import KeepOne, Kept
from threes.present.felt import DrawnDie, Felt, Remark
from threes.present.turns.drawing import Drawing, blanks, dice_of, less
from threes.present.turns.words import TurnWords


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


class KeepOneDrawing(Drawing[KeepOne]):
    family = "keep"

    def missing(self, kept: Faces) -> Faces:
        return self.turn.missing(kept)

    def _shelved(self, dice: list[DrawnDie], pickable: bool = False) -> Felt:
        kept = self.state.kept
        if missing := self.turn.missing(kept):
            remark = say("felt-need", faces=self._each(missing))
        elif kept and (points := self.turn.so_far(self.state.hand)) is not None:
            remark = say("felt-kept-points", points=points)
        else:
            remark = say("felt-kept")
        shelf = dice_of(kept, "kept") + blanks(self.turn.dice - len(kept))
        return Felt(dice, pickable, shelf, remark=Remark(remark))

    def _last_dice(self, end: TurnEnd) -> list[DrawnDie]:
        """A turn that stops as beaten leaves dice that were never kept."""
        keep = self.last and self.last.event
        if isinstance(keep, Keep) and (left := less(self.state.roll, keep.faces)):
            return dice_of(self.state.kept + keep.faces) + dice_of(left, "faint")
        return super()._last_dice(end)

    def summary(self, picked: Keep) -> str:
        faces = self.state.kept + picked.faces
        if self.end or not faces:
            return ""
        if missing := self.missing(faces):
            return say("felt-still-needs", faces=self._each(missing))
        points = self.turn.so_far(self.state.hand._replace(kept=tuple(sorted(faces))))
        if points is None:
            return ""
        return say(
            "felt-points-with-these" if picked.faces else "felt-points-so-far", points=points
        )

    def prompt(self) -> str:
        return say("felt-ask-keep-one") if self.keeps else super().prompt()

    def _each(self, faces: Faces) -> Listed:
        return Listed(map(self.words.a_face, faces))
