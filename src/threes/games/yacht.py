"""Yacht: three rolls a turn, and twelve boxes to fill."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from threes.errors import IllegalMove, listed, quoted, suggestion
from threes.games.base import Rules, State, TurnEnd, changed
from threes.games.events import (
    ROLL,
    Box,
    Dice,
    Event,
    Faces,
    Keep,
    Move,
    Score,
    keeps,
    outcomes,
    without,
)

ROLLS = 3
NUMBER_BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes")
BOXES = (
    *NUMBER_BOXES,
    *("full-house", "four-of-a-kind", "little-straight", "big-straight", "choice", "yacht"),
)


def box_score(box: str, hand: Faces) -> int:
    """What five ascending faces would score in a box."""
    (face, alike), *others = Counter(hand).most_common()
    match box:
        case "full-house":
            return sum(hand) if alike == 3 and len(others) == 1 else 0
        case "four-of-a-kind":
            return 4 * face if alike >= 4 else 0
        case "little-straight":
            return 30 if hand == (1, 2, 3, 4, 5) else 0
        case "big-straight":
            return 30 if hand == (2, 3, 4, 5, 6) else 0
        case "choice":
            return sum(hand)
        case "yacht":
            return 50 if alike == 5 else 0
    number = NUMBER_BOXES.index(box) + 1
    return number * hand.count(number)


@cache
def possible_scores(box: str) -> tuple[int, ...]:
    return tuple(sorted({box_score(box, dice.faces) for dice, _ in outcomes(Yacht.dice)}))


@dataclass(frozen=True)
class Yacht(Rules):
    name = "yacht"
    title = "Yacht"
    summary = "Five dice, three rolls a turn, twelve boxes to fill. The highest total wins."
    family = "boxes"
    dice = 5
    cheer = "rolls a Yacht"
    rows = BOXES

    def start(self) -> "YachtState":
        return YachtState(self, (0,) * self.seats, open_boxes=(BOXES,) * self.seats)

    def explain(self) -> list[str]:
        return [
            "Roll five dice up to three times. Between rolls, keep any that you like; a kept die "
            "may be rolled again later. After any roll you may fill one open box, and after the "
            "third you must, even with 0.",
            "Ones to sixes score the sum of that face. Full house, three of one face and two of "
            "another, scores all five dice. Four of a kind scores those four. Little straight "
            "(1 to 5) and big straight (2 to 6) score 30. Choice scores all five dice. Yacht, "
            "five alike, scores 50.",
            "The highest total after twelve rounds wins. Equal totals share the win.",
        ]


@dataclass(frozen=True, slots=True)
class YachtState(State):
    open_boxes: tuple[tuple[str, ...], ...] = ()  # By seat.
    kept: Faces = ()  # Held for the roll that is due.
    roll: Faces = ()  # All five dice, ascending; empty while a roll is due.
    rolls_left: int = ROLLS

    @property
    def offers(self) -> dict[str, int]:
        """What each of the player's open boxes would score now."""
        boxes = self.open_boxes[self.seat] if self.roll else ()
        return {box: box_score(box, self.roll) for box in boxes}

    @property
    def dice_to_roll(self) -> int:
        return 0 if self.roll or self.winners else self.rules.dice - len(self.kept)

    @property
    def turn_begun(self) -> bool:
        return self.rolls_left < ROLLS

    def _moves(self) -> tuple[Move, ...]:
        if not self.roll:
            return (ROLL,)
        boxes = map(Box, self.open_boxes[self.seat])
        return (*(keeps(self.roll)[:-1] if self.rolls_left else ()), *boxes)

    def _step(self, event: Event) -> tuple[Self, TurnEnd | None]:
        match event:
            case Dice() | Keep() if not self.rolls_left:
                raise IllegalMove("That was the third roll: fill a box.")
            case Dice() if self.roll:
                raise IllegalMove("Say which dice you keep before rolling again, or 'keep none'.")
            case Dice(faces):
                roll = tuple(sorted(self.kept + faces))
                return replace(self, kept=(), roll=roll, rolls_left=self.rolls_left - 1), None
            case Keep() | Box() if not self.roll:
                raise IllegalMove("Roll first.")
            case Keep(faces):
                if not without(self.roll, faces):
                    raise IllegalMove("Keeping all five leaves nothing to roll: fill a box.")
                return replace(self, kept=faces, roll=()), None
            case Box(box):
                return self._fill(box, box_score(self._open(box), self.roll))
            case Score(points, str(box)):
                self._refuse_late_score()
                if points not in (possible := possible_scores(self._open(box))):
                    raise IllegalMove(f"{box} can score {listed(possible, 'or')}, not {points}.")
                return self._fill(box, points)
            case Score(points):
                raise IllegalMove(f"Name the box too, as in 'score {points} box choice'.")
        raise IllegalMove(f"There is no '{event}' in this game: keep dice or fill a box.")

    def _open(self, box: str) -> str:
        if box not in BOXES:
            advice = suggestion(str(box), BOXES) or f" The boxes are {listed(BOXES)}."
            raise IllegalMove(f"There is no box {quoted(box)}.{advice}")
        if box not in self.open_boxes[self.seat]:
            raise IllegalMove(f"The box {box} is already filled.")
        return box

    def _fill(self, box: str, points: int) -> tuple[Self, TurnEnd]:
        scores = changed(self.scores, self.seat, self.scores[self.seat] + points)
        still_open = tuple(other for other in self.open_boxes[self.seat] if other != box)
        boxes = changed(self.open_boxes, self.seat, still_open)
        leaders = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        seat = (self.seat + 1) % self.rules.seats
        after = type(self)(self.rules, scores, seat, () if any(boxes) else leaders, boxes)
        return after, TurnEnd("perfect" if box == "yacht" and points else "score", points, row=box)
