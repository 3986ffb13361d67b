"""Words that suit any turn. Each built-in kind replaces those that it can say better."""

import re
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from threes.catalogue import Listed, say, written
from threes.escaping import printable
from threes.games.events import ROLL, Dice, Event, Keep
from threes.games.turns.base import AnyTurn, Hand, total_of

T_co = TypeVar("T_co", bound=AnyTurn, covariant=True)


@dataclass(frozen=True)
class TurnWords(Generic[T_co]):
    kind: ClassVar[str] = "own"

    turn: T_co

    @property
    def title(self) -> str:
        return say(f"turn-title-{self.kind}")

    def explain(self) -> list[str]:
        """How to play a turn, a short paragraph at a time. The first may be empty."""
        return [""]

    @property
    def notice(self) -> str | None:
        """Something that players should know before they start."""
        return None

    def tell(self, name: str, before: Hand, event: Event, after: Hand) -> str:
        """What a player did that left the turn going."""
        if isinstance(event, Dice):
            if (total := total_of(after)) != total_of(before):
                return say("turn-rolls-to", name=name, dice=self.dice(event), total=total)
            return say("turn-rolls", name=name, dice=self.dice(event))
        if isinstance(event, Keep):
            return say("turn-keeps", name=name, count=len(event.faces), dice=self.dice(event))
        return say("turn-chooses", name=name, move=event)

    def warns(self, hand: Hand) -> bool:
        """Whether the next roll is more dangerous than usual."""
        return False

    def ask(self, name: str, hand: Hand, real_dice: bool) -> str:
        """The question for a player who has a choice, and types the answer."""
        typed = real_dice and self.turn.to_roll(hand)
        moves = [f"'{move}'" for move in self.turn.moves(hand) if not (typed and move == ROLL)]
        key = "turn-ask-faces-or-move" if typed else "turn-ask-move"
        return say(key, name=name, hand=self.position(hand), dice=typed, moves=Listed(moves, "or"))

    def position(self, hand: Hand) -> str:
        """Where the player stood, as in 'rolled 2 6 after keeping 1 3 3'."""
        start = self.turn.start(0)
        if hand == start:
            return say("turn-at-start")
        if not hasattr(hand, "_fields"):
            return say("turn-with-parts", parts=printable(hand))
        parts = hand._asdict().items()
        changed = [self._part(*part) for part in parts if part[1] != getattr(start, part[0], None)]
        return say("turn-with-parts", parts=Listed(changed))

    def _part(self, name: str, value: Hand) -> str:
        if name in ("kept", "roll"):
            return say(f"turn-part-{name}", count=len(value), dice=self.turn.die.spelled(value))
        if name in ("total", "rolls_left"):
            return say(f"turn-part-{name.replace('_', '-')}", count=value)
        return printable(f"{name.replace('_', ' ')} = {value}")

    @property
    def when_to_bank(self) -> str:
        """What to remember beside the least total to bank."""
        return ""

    @property
    def danger(self) -> str:
        """What a player must not roll, as in 'a 3'."""
        return say("turn-a-bust")

    @property
    def bust_cry(self) -> str:
        return say("turn-bust-cry")

    def label(self, points: int) -> str:
        """A turn's result, within a sentence."""
        return written(points)

    def on_card(self, points: int) -> tuple[str, str]:
        """A score and nothing more, or else a hand's name and its dice."""
        return written(points), ""

    def made(self, points: int) -> str:
        """What the dice make so far, as a sentence."""
        return say("felt-hand-made", hand=self.on_card(points)[0])

    def dice(self, event: Dice | Keep) -> str:
        return self.turn.die.spelled(event.faces)

    def a_face(self, face: int) -> str:
        """As in 'a 3' or 'an 8'."""
        name = self.turn.die.name(face)
        return say("turn-a-face", face=name, vowel=takes_an(name))


def takes_an(face: str) -> bool:
    return bool(re.match(r"(?i)[aeiou8]|1[18]$", face))
