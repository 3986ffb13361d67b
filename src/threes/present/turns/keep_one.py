"""Keep at least one: a shelf with a place for every die, and what those on it count."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations

from threes.catalogue import Listed, say, written
from threes.games.die import Faces, less
from threes.games.events import Dice, Event, Keep, joined, rolls_of
from threes.games.low import FiveDice
from threes.games.outcome import TurnEnd
from threes.games.turns.keep_one import KeepOne, Kept
from threes.present.felt import Button, Controls, DrawnDie, Felt, Pick, Remark, Tip, Total
from threes.present.turns.drawing import Drawing, blanks, dice_of
from threes.present.turns.words import TurnWords


@lru_cache(64)
def face_values(turn: KeepOne) -> dict[int, int]:
    """What each face counts beside the needed ones; nothing, unless every score is such a sum."""
    if (spare := turn.dice - len(turn.needed)) <= 0:
        return {}

    def score(faces: Faces) -> int:
        return turn.score(joined(turn.needed, faces))

    values = {face: score((face,) * spare) // spare for face in turn.die.faces}
    hands = (dice.faces for dice, _ in rolls_of(spare, turn.die))
    return (
        values if all(score(hand) == sum(map(values.__getitem__, hand)) for hand in hands) else {}
    )


def odd_face(turn: KeepOne) -> int | None:
    """The face that does not count its own number, if there is just one."""
    odd = [face for face, points in face_values(turn).items() if points != face]
    return odd[0] if len(odd) == 1 else None


def terms(turn: KeepOne, faces: Faces) -> list[int]:
    """What each of these dice adds to the score; nothing, where the score is not a sum."""
    if not (values := face_values(turn)) or turn.missing(faces):
        return []
    return [values[face] for face in less(faces, turn.needed)]


class KeepOneWords(TurnWords[KeepOne]):
    kind = "keep-one"

    def explain(self) -> list[str]:
        return [say("turn-keep-explain", dice=self.turn.dice)]

    @property
    def main_rule(self) -> str:
        if self.turn.needed:
            return say("turn-keep-rule-needed", faces=Listed(map(self.a_face, self.turn.needed)))
        if (face := odd_face(self.turn)) is None:
            return ""
        name, points = self.turn.die.name(face), face_values(self.turn)[face]
        return say("turn-keep-rule", face=name, points=points)

    def tell(self, name: str, before: Kept, event: Event, after: Kept) -> str:
        if isinstance(event, Keep):
            if self.turn.is_free_roll(event):
                return say("turn-keep-free-roll", name=name)
            dice = self.dice(event)
            if missing := self.turn.missing(after.kept):
                faces = Listed(map(self.a_face, missing))
                return say("turn-keep-needing", name=name, dice=dice, faces=faces)
            if (points := self.turn.so_far(after)) is not None:
                return say("turn-keep-so-far", name=name, dice=dice, points=points)
        return super().tell(name, before, event, after)

    def working(self, before: Kept, event: Event, points: int) -> str:
        if not isinstance(event, Dice | Keep):
            return ""
        faces = joined(before.kept, event.faces)
        if missing := self.turn.missing(faces):
            return say("turn-keep-lacking", faces=Listed(map(self.a_face, missing)))
        each = terms(self.turn, faces)
        if len(each) < 2 or sum(each) != points or tuple(each) == faces:
            return ""
        added = "+".join(map(written, each))
        if self.turn.needed:
            needed = Listed(map(self.a_face, self.turn.needed))
            return say("turn-keep-working-needed", faces=needed, sum=added)
        return say("turn-keep-working", dice=self.turn.die.spelled(faces), sum=added)

    def still_possible(self, hand: Kept) -> Collection[int]:
        if not hand.roll:
            return self.turn.still_possible(hand)
        # The smallest keeps leave open all that a larger one would.
        smallest = combinations(hand.roll, self.turn.least_kept(hand))
        hands = (Kept(joined(hand.kept, faces)) for faces in smallest)
        return frozenset().union(*map(self.turn.still_possible, hands))

    def ask(self, name: str, hand: Kept, real_dice: bool) -> str:
        least, dice = self.turn.least_kept(hand), self.turn.die.spelled(hand.roll)
        example = Keep(hand.roll[: max(1, least)], self.turn.die)
        return say("turn-keep-ask", name=name, dice=dice, example=example, least=least)

    def position(self, hand: Kept) -> str:
        roll, kept = map(self.turn.die.spelled, (hand.roll, hand.kept))
        position = say("turn-keep-position", roll=roll, kept=kept, count=len(hand.kept))
        if hand.free_used is None:
            return position
        return say("turn-keep-position-free", position=position, least=self.turn.least_kept(hand))


class FiveDiceWords(KeepOneWords):
    turn: FiveDice

    def explain(self) -> list[str]:
        sixes = self.turn.five_sixes
        unusual = [] if sixes == "plain" else [say(f"setting-five-sixes-{sixes}.help")]
        free = [say("setting-free-roll-once.help")] if self.turn.free_roll == "once" else []
        return [*super().explain(), *free, *unusual, say("turn-keep-other-moon")]


class KeepOneDrawing(Drawing[KeepOne]):
    family = "keep"

    def missing(self, kept: Faces) -> Faces:
        return self.turn.missing(kept)

    @cached_property
    def keeps(self) -> list[Keep]:
        """The free roll has a button of its own, so that it is not taken by picking nothing."""
        return [keep for keep in super().keeps if not self.turn.is_free_roll(keep)]

    def other_buttons(self) -> list[Button]:
        return [replace(button, keys=("f",)) for button in super().other_buttons()]

    def controls(self) -> Controls:
        """On the page it is a large button, well away from where the keypad has just been."""
        controls = super().controls()
        free = [replace(each, role="stop", note=say("felt-then-two")) for each in controls.others]

        def beside(pick: Pick) -> Pick:
            return replace(pick, buttons=[*pick.buttons, *free])

        picks = {keep: beside(pick) for keep, pick in controls.picks.items()}
        return replace(controls, picks=picks, otherwise=beside(controls.otherwise), others=[])

    @property
    def _keep_two(self) -> bool:
        return bool(self.state.hand.keep_two)

    def _loose(self) -> list[DrawnDie]:
        """Two dice that must both be kept are picked already."""
        forced = self._keep_two and len(self.state.roll) == 2 and not self.end
        return [replace(die, look="held") if forced else die for die in super()._loose()]

    def felt(self) -> Felt:
        felt = super().felt()
        faces = tuple(die.face for die in felt.dice if die.face is not None and die.look != "faint")
        if self.end and (self.missing(faces) or sum(terms(self.turn, faces)) != self.end.points):
            return felt  # These dice do not add up to the score, as with five 6s for -30.
        return self._with_counts(felt)

    def rolling(self, faces: Faces) -> Felt:
        return self._with_counts(super().rolling(faces))

    def _with_counts(self, felt: Felt) -> Felt:
        """Each die says what it counts, unless every face simply counts its number."""
        values, wanted = face_values(self.turn), list(self.turn.needed)
        if not values or (not wanted and all(face == n for face, n in values.items())):
            return felt
        best = self._best_face()

        def counted(die: DrawnDie) -> DrawnDie:
            if die.face is None or die.look in ("thrown", "faint"):
                return die
            if die.face in wanted:
                wanted.remove(die.face)
                counts, prized = say("felt-needed-die"), True
            else:
                counts, prized = written(values[die.face]), die.face == best != values[best]
            return DrawnDie(
                die.face, "best" if prized and die.look == "plain" else die.look, counts
            )

        shelf = [counted(die) for die in felt.shelf]  # First, since it may hold a needed face.
        return replace(felt, shelf=shelf, dice=[counted(die) for die in felt.dice])

    def _best_face(self) -> int:
        values, sign = face_values(self.turn), self.state.rules.match.sign
        return max(values, key=lambda face: sign * values[face])

    def tips(self) -> list[Tip]:
        if not (roll := self.state.roll):
            return []
        tips = [Tip.on("keep-two" if self._keep_two else "keep-one")]
        if self.missing(self.state.kept):
            tips.append(Tip.on("needed", faces=self._each(self.turn.needed)))
        if (odd := odd_face(self.turn)) is not None and odd in roll:
            face, points = self.turn.die.name(odd), face_values(self.turn)[odd]
            tips.append(Tip.on("odd-face", face=face, points=points, best=odd == self._best_face()))
        if self.keep(()) in self.moves:
            tips.append(Tip.on("free-roll"))
        if self.state.kept:
            tips.append(Tip.on("kept-stay"))
        return tips

    def _shelved(self, dice: list[DrawnDie], pickable: bool = False) -> Felt:
        kept = self.state.kept
        missing = self.turn.missing(kept)
        remark = Remark(say("felt-need", faces=self._each(missing))) if missing else None
        shelf = dice_of(kept, "kept") + blanks(self.turn.dice - len(kept))
        return Felt(dice, pickable, shelf, total=self._total(kept), remark=remark)

    def choice(self, keep: Keep | None) -> Pick:
        pick = super().choice(keep)
        if keep:
            return replace(pick, total=self._total(self.state.kept + keep.faces))
        if self._keep_two and self.keeps:
            return Pick([replace(each, label=say("felt-tap-two")) for each in pick.buttons])
        return pick

    def _total(self, faces: Faces) -> Total | None:
        points = None if self.missing(faces) else self._points(faces)
        return None if points is None else Total(written(points), say("felt-so-far.caption"))

    def _points(self, faces: Faces) -> int | None:
        return self.turn.so_far(self.state.hand._replace(kept=tuple(sorted(faces))))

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
        if (points := self._points(faces)) is None:
            return ""
        return say(
            "felt-points-with-these" if picked.faces else "felt-points-so-far", points=points
        )

    def prompt(self) -> str:
        if not self.keeps:
            return super().prompt()
        return say("felt-ask-keep-one", least=self.turn.least_kept(self.state.hand))

    def _each(self, faces: Faces) -> Listed:
        return Listed(map(self.words.a_face, faces))
