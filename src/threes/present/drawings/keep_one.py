"""Keep at least one: a shelf with a place for every die, and what those on it count."""

from threes.catalogue import Listed, say
from threes.games.die import Faces
from threes.games.events import Keep
from threes.games.outcome import TurnEnd
from threes.games.turns.keep_one import KeepOne
from threes.present.drawings.plain import Drawing, blanks, dice_of, less
from threes.present.felt import Die, Felt, Remark


class KeepOneDrawing(Drawing[KeepOne]):
    family = "keep"

    def missing(self, kept: Faces) -> Faces:
        return self.turn.missing(kept)

    def _shelved(self, dice: list[Die], pickable: bool = False) -> Felt:
        kept = self.state.kept
        if missing := self.turn.missing(kept):
            remark = say("felt-need", faces=self._each(missing))
        elif kept and (points := self.turn.so_far(self.state.hand)) is not None:
            remark = say("felt-kept-points", points=points)
        else:
            remark = say("felt-kept")
        shelf = dice_of(kept, "kept") + blanks(self.turn.dice - len(kept))
        return Felt(dice, pickable, shelf, remark=Remark(remark))

    def _last_dice(self, end: TurnEnd) -> list[Die]:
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
