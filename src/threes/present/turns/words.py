"""Words that suit any turn. Each built-in kind replaces those that it can say better."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from threes.catalogue import Listed, say, translated, written
from threes.escaping import printable
from threes.games.events import ROLL, Dice, Event, Keep
from threes.games.turns.base import AnyTurn, Hand, total_of
from threes.games.turns.own import OwnTurn
from threes.present.labels import article
from threes.present.scoring_table import ScoringTable

DRAWN = ("total", "kept", "roll", "rolls_left")  # The fields of a hand that the felt shows.

T_co = TypeVar("T_co", bound=AnyTurn, covariant=True)


@dataclass(frozen=True)
class TurnWords(Generic[T_co]):
    kind: ClassVar[str] = "own"
    bust_word: ClassVar[str] = "bust"  # The catalogue's selector for what this game calls one.

    turn: T_co

    @property
    def title(self) -> str:
        return say(f"turn-title-{self.kind}")

    def explain(self) -> list[str]:
        """How to play a turn, a short paragraph at a time. The first may be empty."""
        return [""]

    def scoring_table(self) -> ScoringTable | None:
        return None

    @property
    def main_rule(self) -> str:
        """The one thing to know about the dice, in a few words, if there is such a thing."""
        return ""

    @property
    def notice(self) -> str | None:
        """The catalogue's key for something that players should know before they start."""
        return None

    def tell(self, name: str, before: Hand, event: Event, after: Hand) -> str:
        """What a player did that left the turn going."""
        if isinstance(event, Dice):
            if (total := total_of(after)) != total_of(before):
                return say("turn-rolls-to", name=name, dice=self.dice(event), total=total)
            return say("turn-rolls", name=name, dice=self.dice(event))
        if isinstance(event, Keep):
            return say("turn-keeps", name=name, count=len(event.faces), dice=self.dice(event))
        return say("turn-chooses", name=name, move=translated(str(event)) or event)

    def warns(self, hand: Hand) -> bool:
        """Whether the next roll is more dangerous than usual."""
        return False

    def hot_dice(self, event: Event, after: Hand) -> bool:
        """Whether every die has just scored, so that all may be rolled again."""
        return False

    def working(self, before: Hand, event: Event, points: int) -> str:
        """How the dice came to a finished turn's score, where that is not plain to see."""
        return ""

    def still_possible(self, hand: Hand) -> Collection[int] | None:
        """The turn will end on one of these scores. None means that it has no ceiling."""
        return self.turn.possible or None

    def least(self, hand: Hand) -> int:
        """The least that may be banked."""
        return 0

    def ask(self, name: str, hand: Hand, real_dice: bool) -> str:
        """The question for a player who has a choice, and types the answer."""
        typed = real_dice and self.turn.to_roll(hand)
        moves = [f"'{move}'" for move in self.turn.moves(hand) if not (typed and move == ROLL)]
        key = "turn-ask-faces-or-move" if typed else "turn-ask-move"
        return say(key, name=name, hand=self.position(hand), dice=typed, moves=Listed(moves, "or"))

    def position(self, hand: Hand) -> str:
        """Where the player stood, as in 'rolled 2 6 after keeping 1 3 3'."""
        if hand == self.turn.start(0):
            return say("turn-at-start")
        if not hasattr(hand, "_fields"):
            return say("turn-with-parts", parts=printable(hand))
        return say("turn-with-parts", parts=Listed(self._changed(hand).values()))

    def own_parts(self, hand: Hand) -> list[str]:
        """What a turn of one's own remembers that no drawing shows, as in 'shots = 2'."""
        if not isinstance(self.turn, OwnTurn) or not hasattr(hand, "_fields"):
            return []
        return [words for name, words in self._changed(hand).items() if name not in DRAWN]

    def _changed(self, hand: Hand) -> dict[str, str]:
        """By name, the words for each field that is not as it was at the start."""
        start = self.turn.start(0)
        return {
            name: self._part(name, value)
            for name, value in hand._asdict().items()
            if value != getattr(start, name, None)
        }

    def _part(self, name: str, value: Hand) -> str:
        if name in ("kept", "roll"):
            return say(f"turn-part-{name}", count=len(value), dice=self.turn.die.spelled(value))
        if name in ("total", "rolls_left"):
            return say(f"turn-part-{name.replace('_', '-')}", count=value)
        if isinstance(value, tuple | frozenset):
            each = sorted(value, key=str) if isinstance(value, frozenset) else value
            value = " ".join(map(str, each)) or "-"
        return printable(f"{name.replace('_', ' ')} = {value}")

    @property
    def when_to_bank(self) -> str:
        """What to remember beside the least total to bank."""
        return ""

    @property
    def danger(self) -> str:
        """What a player must not roll, as in 'a 3'."""
        return say("turn-a-bust", word=self.bust_word)

    @property
    def bust_cry(self) -> str:
        return say("turn-bust-cry", word=self.bust_word)

    def label(self, points: int) -> str:
        """A turn's result, within a sentence."""
        return written(points)

    def on_card(self, points: int) -> tuple[str, str]:
        """A score and nothing more, or else a hand's name and its dice."""
        return written(points), ""

    def figure(self, points: int) -> str:
        """A turn's result, large on the felt, where "for Bob" follows it."""
        return written(points)

    def made(self, points: int) -> str:
        """What the dice make so far, as a sentence."""
        return say("felt-hand-made", hand=self.on_card(points)[0])

    def dice(self, event: Dice | Keep) -> str:
        return self.turn.die.spelled(event.faces)

    def a_face(self, face: int) -> str:
        """As in 'a 3' or 'an 8'."""
        name = self.turn.die.name(face)
        return say("turn-a-face", face=name, article=article(name))
