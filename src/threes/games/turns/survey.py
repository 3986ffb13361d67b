"""Playing a turn of one's own every way that it can go, before its first game.

That refuses its faults at once, and finds what a match and the solver need to know.
"""

import heapq
from collections.abc import Hashable, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import count, cycle, islice
from typing import Any, NamedTuple

from threes.errors import SettingError
from threes.escaping import printable
from threes.games.events import Dice, Event, Move, Roll, rolls_of
from threes.games.outcome import TurnEnd
from threes.games.turns.base import Hand, Turn, total_of
from threes.games.turns.guard import Guarded
from threes.games.turns.scoring import MOST, QUESTIONS

MAX_MOVES, MAX_STARTS = 1000, 20
MAX_EVENTS = 1_500_000  # That the survey tries.
MAX_STREAK = 200  # Events in a row that add nothing to the total.
SAMPLE = 30_000  # Events that are tried before asking whether the total has a ceiling.


class Survey(NamedTuple):
    """What was found: of every hand or, where the total has no ceiling, of the lower totals."""

    starts: tuple[Hand, ...]
    hands: tuple[Hand, ...]
    moves: tuple[Move, ...]
    ends: frozenset[TurnEnd]
    dice: int
    open_ended: bool
    endless: bool


class Surveyor:
    """Tries every event from every hand, the lowest totals first."""

    def __init__(self, guarded: Guarded, turn: Turn[Any]) -> None:
        self._turn, self._die, self._unit = guarded, turn.die, turn.unit
        self._leads: dict[Hand, set[Hand]] = {}
        self._tried: list[tuple[Hand, Event, Hand | TurnEnd]] = []
        self._moves: dict[Move, None] = {}
        self._hands: dict[Hand, Hand] = {}
        self._ends: set[TurnEnd] = set()
        self._dice, self._must_end = 0, False

    def survey(self) -> Survey:
        scores = range(0, MOST * self._unit + 1, self._unit)
        starts = tuple(dict.fromkeys(map(self._turn.start, scores)))
        if len(starts) > MAX_STARTS:
            advice = "Keep only what the rules need of the score, such as whether it is 0."
            raise SettingError(f"The turn's start gives over {MAX_STARTS} hands. {advice}")
        if any(map(total_of, starts)):
            raise SettingError("The turn's start must give a hand whose total is 0.")
        open_ended = self._explore(starts)
        self._ask_again()
        if circle := _circle(self._leads):
            raise SettingError(
                printable(f"The turn may never end: it can come back to the hand {circle[0]!r}.")
            )
        if not self._ends:
            raise SettingError("The turn never ends: step never gives a TurnEnd.")
        if not self._dice:
            raise SettingError("The turn throws no dice: ROLL is never one of its moves.")
        ends, endless = frozenset(self._ends), open_ended and not self._must_end
        hands, moves = tuple(self._leads), tuple(self._moves)
        return Survey(starts, hands, moves, ends, self._dice, open_ended, endless)

    def _explore(self, starts: Iterable[Hand]) -> bool:
        """Returns whether it stopped because the total has no ceiling."""
        order, sample = count(), SAMPLE
        streaks = dict.fromkeys(starts, 0)
        waiting = [(0, next(order), hand) for hand in streaks]
        while waiting:
            total, _, hand = heapq.heappop(waiting)
            for after in self._try(hand):
                if after not in streaks:
                    streaks[after] = streaks[hand] + 1 if total_of(after) == total else 0
                    heapq.heappush(waiting, (total_of(after), next(order), after))
            if streaks[hand] > MAX_STREAK:
                advice = "If it builds points with no ceiling, keep them in a NamedTuple's `total`."
                fault = f"The turn may never end: it goes on past the hand {hand!r}."
                raise SettingError(printable(f"{fault} {advice}"))
            if len(self._tried) > sample or total > MOST * self._unit:
                if _circle(self._without_totals()):
                    return True
                if len(self._tried) > MAX_EVENTS or total > MOST * self._unit:
                    limits = f"{MAX_EVENTS:,} ways to go on, or a total over {MOST * self._unit:,}"
                    raise SettingError(f"This turn is too large: it has over {limits}.")
                sample = min(2 * sample, MAX_EVENTS)
        return False

    def _try(self, hand: Hand) -> Iterator[Hand]:
        moves, dice = self._turn.moves(hand), self._turn.to_roll(hand)
        self._moves |= dict.fromkeys(moves)
        if len(self._moves) > MAX_MOVES:
            raise SettingError(f"This turn is too large: it has over {MAX_MOVES:,} moves.")
        self._hands.setdefault(hand, hand)
        self._dice, self._leads[hand] = max(self._dice, dice), set()
        rolls = [roll for roll, _ in rolls_of(dice, self._die)] if dice else []
        ended = 0
        for event in (*rolls, *(move for move in moves if not isinstance(move, Roll))):
            self._tried.append((hand, event, after := self._turn.step(hand, event)))
            if isinstance(after, TurnEnd):
                self._ends.add(after)
                self._must_end |= isinstance(event, Dice) or (ended := ended + 1) == len(moves)
            elif type(same := self._hands.setdefault(after, after)) is not type(after):
                fault = f"The hands {same!r} and {after!r} are equal, as Python compares them."
                raise SettingError(printable(f"{fault} Give all hands one type."))
            elif after != hand or not isinstance(event, Dice):
                self._leads[hand].add(after)
                yield after
        if all(after == hand for _, _, after in self._tried[-len(rolls) :]) and rolls:
            self._leads[hand].add(hand)  # No roll moves it on.

    def _without_totals(self) -> dict[Hand, set[Hand]]:
        def phase(hand: Hand) -> Hand:
            return hand._replace(total=0) if hasattr(hand, "total") else hand

        phases: dict[Hand, set[Hand]] = {}
        for hand, later in self._leads.items():
            phases.setdefault(phase(hand), set()).update(map(phase, later))
        return phases

    def _ask_again(self) -> None:
        some = self._tried[:: -max(1, len(self._tried) // 2000)]
        hands = {hand for hand, _, _ in some}
        for hand in islice(cycle(hands), max(QUESTIONS, len(hands))):
            if self._turn.ask_moves(hand) != self._turn.moves(hand):
                raise _two_answers(hand)
        for hand, event, after in islice(cycle(some), max(QUESTIONS, len(some))):
            same_dice = not isinstance(event, Dice) or self._turn.to_roll(hand) == len(event.faces)
            if not (same_dice and self._turn.step(hand, event) == after):
                raise _two_answers(hand)


def _two_answers(hand: Hand) -> SettingError:
    rule = "It must depend on the hand and the event alone, with no randomness or memory."
    return SettingError(printable(f"The turn gave two answers for {hand!r}. {rule}"))


def _circle(leads: dict[Hand, set[Hand]]) -> list[Hashable]:
    try:
        TopologicalSorter(leads).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
