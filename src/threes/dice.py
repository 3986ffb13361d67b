"""Dice from the system's entropy, from a seed, or from a secret committed to in advance.

The n-th die is a function of the key and n alone. So a resumed or undone game meets the same dice
again, and nothing else that needs randomness can disturb them.
"""

import hashlib
import hmac
import random
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, islice

from threes.games.die import PIPS, Die, Faces


@dataclass(frozen=True)
class DiceStream:
    key: bytes = field(repr=False)

    @classmethod
    def from_seed(cls, seed: int | None) -> "DiceStream":
        """The dice of a seed or, without one, of the system's entropy."""
        return cls(secrets.token_bytes(32) if seed is None else _sha256(f"seed:{seed}"))

    @classmethod
    def from_secret(cls, secret: str, entropy: Sequence[str]) -> "DiceStream":
        """The dice of a server's secret mixed with what the players' devices added."""
        return cls(_sha256(":".join([secret, *entropy])))

    def faces(self, start: int, dice: int, die: Die = PIPS) -> Faces:
        indices = range(start, start + dice)
        return tuple(die.face_on(self._side(index, die.sides)) for index in indices)

    def luck(self, purpose: str) -> random.Random:
        """Randomness that tells nothing about the dice: for a bot, or for the order of play."""
        return random.Random(self._digest(f"whims:{purpose}"))

    def _side(self, index: int, sides: int) -> int:
        width = ((sides - 1).bit_length() + 7) // 8  # Bytes to a number: one, up to 256 sides.
        fair = 256**width // sides * sides  # Larger numbers would favour the low sides.
        stream = (byte for block in count() for byte in self._digest(f"{index}:{block}"))
        numbers = (int.from_bytes(islice(stream, width)) for _ in count())
        return next(number % sides for number in numbers if number < fair)

    def _digest(self, message: str) -> bytes:
        return hmac.digest(self.key, message.encode(), "sha256")


def commitment_to(secret: str) -> str:
    """What a server publishes before a game, so that it cannot change its secret later."""
    return _sha256(secret).hex()


def roll_for_order(seats: int, luck: random.Random) -> list[tuple[int, tuple[int, ...]]]:
    """Each seat with the faces it rolled, highest first. Seats that tie roll again."""
    rolls: list[tuple[int, ...]] = [()] * seats
    tied = list(range(seats))
    while tied:
        for seat in tied:
            rolls[seat] += (luck.randint(1, 6),)
        tied = [seat for seat in tied if rolls.count(rolls[seat]) > 1]
    return sorted(enumerate(rolls), key=lambda entry: entry[1], reverse=True)


def _sha256(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
