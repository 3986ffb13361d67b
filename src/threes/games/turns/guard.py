"""A check of everything that a turn of one's own answers."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from threes.errors import SettingError
from threes.escaping import printable
from threes.games.events import BANK, ROLL, Event, Keep, Move, OwnMove
from threes.games.outcome import LOSES_ALL, TurnEnd
from threes.games.settings import whole_number
from threes.games.turns.base import Hand, Turn, check_die_and_unit, total_of
from threes.games.turns.scoring import MOST

MAX_DICE = 20
MOVE = re.compile(r"(?=.{1,30}$)[a-z]+(?:[ -][a-z0-9]+)*")
RECORD_WORDS = re.compile(r"(box|keep|score|hint|tutor|stand-in|bust|joins|leaves|leads)\b")


class Guarded:
    """Someone's turn, behind a check of everything that it answers."""

    def __init__(self, turn: Turn[Any]) -> None:
        check_die_and_unit(turn)
        self._turn = turn
        self.moves = lru_cache(100_000)(self.ask_moves)

    def start(self, score: int) -> Hand:
        return self._hand(self._ask("start", score), lambda: f"start({score})")

    def ask_moves(self, hand: Hand) -> tuple[Move, ...]:
        given = self._ask("moves", hand)
        if isinstance(given, str) or not isinstance(given, Iterable) or not (each := list(given)):
            raise _fault(f"moves({hand!r})", given, "a list of at least one move")
        # A set's order differs from run to run, and a seed must play the same game in each.
        each = sorted(each, key=str) if isinstance(given, set | frozenset) else each
        return tuple(dict.fromkeys(self._move(hand, move) for move in each))

    def _move(self, hand: Hand, move: object) -> Move:
        die = self._turn.die
        if isinstance(move, Keep) and set(move.faces) <= set(die.faces):
            return Keep(move.faces, die)
        if move in (ROLL, BANK):
            return ROLL if move == ROLL else BANK
        words = move if isinstance(move, str) and MOVE.fullmatch(move) else None
        if not words or RECORD_WORDS.match(words) or words in map(str.casefold, die.names):
            kinds = "ROLL, BANK, a Keep of the die's faces, or words of its own such as 'take 3'"
            raise _fault(f"moves({hand!r})", move, f"moves: {kinds}")
        return OwnMove(words)

    def to_roll(self, hand: Hand) -> int:
        if ROLL not in self.moves(hand):
            return 0
        dice = self._ask("to_roll", hand)
        if (number := whole_number(dice)) is None or not 1 <= number <= MAX_DICE:
            raise _fault(f"to_roll({hand!r})", dice, f"1 to {MAX_DICE}, since ROLL is a move there")
        return number

    def step(self, hand: Hand, event: Event) -> Hand | TurnEnd:
        def call() -> str:
            return f"step({hand!r}, {event!r})"

        after = self._ask("step", hand, event)
        if not isinstance(after, TurnEnd):
            if total_of(self._hand(after, call)) < total_of(hand):
                raise _fault(call(), after, "a total that has not fallen, or a TurnEnd")
            return after
        points, unit = whole_number(after.points), self._turn.unit
        if points is None or points % unit or abs(points) > MOST * unit + 10 * total_of(hand):
            raise _fault(call(), after, f"points in multiples of {unit}, up to {MOST * unit:,}")
        if after.ending in LOSES_ALL and not points:
            return TurnEnd(0, after.ending, lost=total_of(hand))
        if after.ending not in ("score", "bank"):
            raise _fault(call(), after, "TurnEnd(points), or 'bust' or 'wipeout' with 0 points")
        return TurnEnd(points, "bank" if event == BANK else "score")

    def _hand(self, hand: Any, call: Callable[[], str]) -> Hand:
        try:
            hash(hand)
        except TypeError:
            raise _fault(call(), hand, "a hand that cannot change: tuples, not lists") from None
        if hand is None or isinstance(hand, TurnEnd):
            raise _fault(call(), hand, "a hand: a number, a tuple or a NamedTuple")
        if hasattr(hand, "total") and not self._has_total(hand):
            unit = self._turn.unit
            raise _fault(call(), hand, f"a NamedTuple, whose total is from 0 in steps of {unit}")
        if not all(self._are_faces(getattr(hand, name, ())) for name in ("kept", "roll")):
            raise _fault(call(), hand, "a hand whose kept and roll are tuples of the die's faces")
        return hand

    def _has_total(self, hand: Hand) -> bool:
        total = hand.total if "total" in getattr(hand, "_fields", ()) else None
        return type(total) is int and total >= 0 and not total % self._turn.unit

    def _are_faces(self, faces: object) -> bool:
        return isinstance(faces, tuple) and all(face in self._turn.die.faces for face in faces)

    def _ask(self, method: str, *arguments: object) -> Any:
        try:
            return getattr(self._turn, method)(*arguments)
        except Exception as error:
            call = f"{method}({', '.join(map(repr, arguments))})"
            fault = f"The turn's {call} raised {type(error).__name__}: {error}."
            raise SettingError(printable(fault)) from error


def _fault(call: str, gave: object, wanted: str) -> SettingError:
    fault = f"The turn's {call} gave {repr(gave)[:80]}. It must give {wanted}."
    return SettingError(printable(fault))
