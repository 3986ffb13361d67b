"""Hold and re-roll: a few rolls, holding any dice. The hand is scored, or fills a box."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from threes.catalogue import Listed, Message, Sentences, did_you_mean
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.description import Description, within
from threes.games.die import Faces
from threes.games.events import (
    ROLL,
    Box,
    Dice,
    Event,
    Keep,
    Move,
    Score,
    joined,
    keeps,
    rolls_of,
    without,
)
from threes.games.outcome import TurnEnd
from threes.games.settings import setting_name
from threes.games.turns.base import KnownTurn
from threes.games.turns.scoring import MOST, tabulated

MAX_ROLLS, MAX_BOXES, MAX_BONUS_AT = 5, 13, 200

Scorer = Callable[[Faces], int]  # Of all the dice, ascending.


class Bonus(NamedTuple):
    """`points` are earned as soon as these boxes total `at`."""

    boxes: Sequence[str]
    at: int
    points: int


class Held(NamedTuple):
    kept: Faces = ()  # While the rest are to be rolled.
    roll: Faces = ()  # All the dice; empty while a roll is due.
    rolls_left: int = 0
    boxes: tuple[str, ...] = ()  # Still open.


@dataclass(frozen=True)
class Reroll(KnownTurn[Held]):
    parts = ("roll", "rolls")
    dealt = ("boxes",)

    score: Scorer | None = None
    _: KW_ONLY
    boxes: Mapping[str, Scorer] | tuple[tuple[str, Scorer], ...] = ()  # In place of `score`.
    rolls: int = 3
    bonus: Bonus | None = None
    prize: str = ""  # The box that it is a perfect turn to score in.

    def checked(self) -> Self:
        super().checked()
        if self.rolls not in range(1, MAX_ROLLS + 1):
            raise SettingError(f"A turn has 1 to {MAX_ROLLS} rolls, not {quoted(self.rolls)}.")
        if (self.score is None) != bool(self.boxes):
            raise SettingError("Reroll takes either score or boxes.")
        if self.score:
            score = tabulated("score", self.score, self, [self.dice])
            return replace(self, score=score, bonus=self._checked_bonus())
        if len(self.boxes) > MAX_BOXES:
            raise SettingError(f"{len(self.boxes)} boxes are too many: the most is {MAX_BOXES}.")
        boxes = []
        for name, each in dict(self.boxes).items():
            if name != setting_name(str(name)) or not name.replace("-", "").isalnum():
                raise SettingError(f"A box is named as in 'full-house', not {quoted(name)}.")
            boxes.append((name, tabulated(f"the box {name}", each, self, [self.dice], 0)))
        return replace(self, boxes=tuple(boxes), bonus=self._checked_bonus())

    def _checked_bonus(self) -> Bonus | None:
        if (bonus := self.bonus) is None:
            return None
        first = list(dict(self.boxes))[: len(bonus.boxes)] if isinstance(bonus, Bonus) else []
        if not first or sorted(first) != sorted(bonus.boxes):
            example = "Bonus(['ones', 'twos'], at=9, points=5)"
            raise SettingError(f"A bonus is for the first of the boxes, as in {example}.")
        if bonus.at not in range(1, MAX_BONUS_AT + 1) or bonus.points not in range(1, MOST + 1):
            limits = f"1 to {MOST:,} points, at a total of 1 to {MAX_BONUS_AT}"
            raise SettingError(f"A bonus is of {limits}; not {bonus.points} at {bonus.at}.")
        return Bonus(tuple(first), int(bonus.at), int(bonus.points))

    @cached_property
    def scorers(self) -> dict[str, Scorer]:
        """By box, in the card's order."""
        return dict(self.boxes)

    def box_named(self, name: str) -> str:
        """The box that a person means."""
        return name

    def start(self, score: int) -> Held:
        return Held(rolls_left=self.rolls, boxes=tuple(self.scorers))

    def moves(self, hand: Held) -> tuple[Move, ...]:
        if not hand.roll:
            return (ROLL,)
        every = keeps(hand.roll, self.die)
        if self.score:
            return every  # To keep all is to stand.
        return (*(every[:-1] if hand.rolls_left else ()), *map(Box, hand.boxes))

    def to_roll(self, hand: Held) -> int:
        return 0 if hand.roll else self.dice - len(hand.kept)

    def step(self, hand: Held, event: Event) -> Held | TurnEnd:
        match event:
            case Dice() | Keep() if not hand.rolls_left:
                raise IllegalMove(Message("refusal-last-roll", rolls=self.rolls))
            case Dice() if hand.roll:
                raise IllegalMove(Message("refusal-say-which"))
            case Dice(faces):
                roll, left = joined(hand.kept, faces), hand.rolls_left - 1
                if self.score and not left:
                    return TurnEnd(self.score(roll))
                return Held((), roll, left, hand.boxes)
            case Keep() | Box() if not hand.roll:
                raise IllegalMove(Message("refusal-roll-first"))
            case Keep(faces) if without(hand.roll, event):
                return Held(faces, (), hand.rolls_left, hand.boxes)
            case Keep() if self.score:
                return TurnEnd(self.score(hand.roll))
            case Keep():
                raise IllegalMove(Message("refusal-keep-all", dice=self.dice))
            case Box(box) if self.boxes:
                return self._fill(box, self._open(hand, box)(hand.roll))
        raise IllegalMove(Message("refusal-only-hold", move=event, boxes=bool(self.boxes)))

    def _open(self, hand: Held, box: str) -> Scorer:
        if box not in self.scorers:
            every = Message("refusal-boxes-are", boxes=Listed(self.scorers))
            advice = did_you_mean(str(box), self.scorers) or every
            raise IllegalMove(Sentences(Message("refusal-no-box", box=quoted(box)), advice))
        if box not in hand.boxes:
            raise IllegalMove(Message("refusal-box-filled", box=box))
        return self.scorers[box]

    def _fill(self, box: str, points: int) -> TurnEnd:
        return TurnEnd(points, "perfect" if box == self.prize and points else "score", box=box)

    def so_far(self, hand: Held) -> int | None:
        return self.score(hand.roll) if self.score and hand.roll else None

    def _scores(self, scorer: Scorer) -> tuple[int, ...]:
        return tuple(sorted({scorer(dice.faces) for dice, _ in rolls_of(self.dice, self.die)}))

    def box_scores(self, box: str) -> tuple[int, ...]:
        """Every score that a box can take, ascending."""
        return self._scores(self.scorers[box])

    @cached_property
    def possible(self) -> tuple[int, ...]:
        return self._scores(self.score) if self.score else ()

    def progress(self, hand: Held) -> tuple[int, ...]:
        return -hand.rolls_left, not hand.roll

    def written(self, hand: Held, score: Score) -> TurnEnd:
        points, box = score.points, score.box
        if self.score:
            return super().written(hand, score)
        if box is None:
            example = Score(points, self._any_box)
            raise IllegalMove(Message("refusal-name-the-box", example=example))
        if points not in (possible := self._scores(self._open(hand, box))):
            scores = Listed(possible, "or")
            raise IllegalMove(Message("refusal-box-score", box=box, scores=scores, given=points))
        return self._fill(box, points)

    @property
    def _any_box(self) -> str:
        return "choice" if "choice" in self.scorers else next(iter(self.scorers))

    @property
    def unfinished(self) -> Message:
        if self.boxes:
            return Message("refusal-ends-with-box", example=Box(self._any_box))
        return Message("refusal-ends-standing", rolls=self.rolls)

    def described(self, hand: Held, parts: Description) -> Held:
        if not parts.roll:
            if parts.rolls:
                raise SettingError(Message("refusal-needs", name="rolls", needs="roll"))
            return hand
        most = self.rolls - 1 if self.score else self.rolls
        rolls = within("rolls", 1 if parts.rolls is None else parts.rolls, 1, most)
        if len(parts.roll) != self.dice:
            raise IllegalMove(Message("refusal-dice-count", due=self.dice, given=len(parts.roll)))
        return hand._replace(roll=self._dice_given(parts)[1], rolls_left=self.rolls - rolls)
