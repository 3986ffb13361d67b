"""Turns of any bot, through the rules themselves: every way that they can go, or one way."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

import numpy as np

from threes.bots.kinds import Bot
from threes.bots.own import StrategyError
from threes.bots.solved import solved_odds
from threes.games.base import Rules, State
from threes.games.events import Dice, Event, Move, Roll
from threes.games.matches.base import Standing
from threes.games.matches.rounds import RoundStanding
from threes.games.outcome import TurnEnd
from threes.games.turns.base import AnyTurn, Hand, total_of
from threes.solver.arrays import Floats, Ints

Odds = Callable[[State], dict[Move, float]]
Choose = Callable[[Hand, tuple[Move, ...], Ints], Floats]  # The odds, by move and then row.

NEGLIGIBLE = 1e-15
ENDLESS = 2_000  # Rolls. Under `points`, a strategy that never banks never ends its turn.


class NotDeterministic(StrategyError):
    """A strategy answered the same position in two ways, so it cannot be graded exactly."""


class Visit(NamedTuple):
    """A hand, in all the rows whose turns come to it."""

    hand: Hand
    moves: tuple[Move, ...]
    rows: Ints
    chances: Floats  # Of coming to it.
    odds: Floats  # By move, and then row.


class Ended(NamedTuple):
    end: TurnEnd
    rows: Ints
    chances: Floats


def odds_of(bot: Bot, for_any_tie: bool = False) -> Odds:
    """The chance that a bot picks each move. A user's function is asked twice, to be sure of it.

    With `for_any_tie` one roll-off stands for all, so the second time it follows another tie.
    """
    if bot.solved:
        return lambda state: solved_odds(bot.kind, state)
    if bot.manner == "random":
        return lambda state: dict.fromkeys(moves := state.moves(), 1 / len(moves))
    unused, ties = Random(0), Random(0)

    def certain(state: State) -> dict[Move, float]:
        move = bot.choose(state, unused, True)
        if not bot.own:
            return {move: 1.0}
        again = _after_another_tie(state, ties) if for_any_tie else state
        if bot.choose(again, unused, True) != move:
            fault = "gave two different moves"
            if again is not state and bot.choose(state, unused, True) == move:
                fault = "moves at random, or by the score that was tied before a roll-off"
            raise NotDeterministic(
                f"The strategy {bot.kind} {fault}, so it has no exact grade; try the arena. "
                f"The position: {state}."
            )
        return {move: 1.0}

    return certain


def _after_another_tie(state: State, luck: Random) -> State:
    standing, rules = state.standing, state.rules
    if not (isinstance(standing, RoundStanding) and standing.rolloff):
        return state
    tied = luck.choice(rules.turn.possible or range(0, 30 * rules.turn.unit, rules.turn.unit))
    return State(rules, replace(standing, scores=(tied,) * rules.seats), state.hand)


def asking(
    bot: Bot, rules: Rules, standings: Sequence[Standing], for_any_tie: bool = False
) -> Choose:
    """A bot, put to one position after another."""
    odds = odds_of(bot, for_any_tie)

    def choose(hand: Hand, moves: tuple[Move, ...], rows: Ints) -> Floats:
        answers = [odds(State(rules, standings[row], hand)) for row in rows.tolist()]
        return np.array([[answer.get(move, 0.0) for answer in answers] for move in moves])

    return choose


def walk(
    rules: Rules,
    standings: Sequence[Standing],
    choose: Choose,
    hand: Hand | None = None,
    negligible: float = NEGLIGIBLE,
    in_full: bool = False,
) -> Iterator[Visit | Ended]:
    """The turn of each standing, from its start or from `hand`: all its hands, and all its ends.

    Hands that the rules treat alike are one, unless `in_full`: a user's function may not.
    """
    by_start = defaultdict(list)
    for row, standing in enumerate(standings):
        by_start[rules.match.deal(standing) if hand is None else hand].append(row)
    for start, rows in by_start.items():
        first = _turn_start(rules.turn, start, in_full)
        yield from _walk(rules, standings, choose, first, np.array(rows), negligible)


def _walk(
    rules: Rules,
    standings: Sequence[Standing],
    choose: Choose,
    start: "_Spot",
    rows: Ints,
    negligible: float,
) -> Iterator[Visit | Ended]:
    most = start.total + 3 * ENDLESS * rules.turn.unit
    nowhere = partial(np.zeros, len(rows))
    levels: dict[tuple[int, ...], dict[_Spot, Floats]] = defaultdict(lambda: defaultdict(nowhere))
    ends: dict[TurnEnd, Floats] = defaultdict(nowhere)
    levels[start.progress][start] += 1
    while levels:
        for spot, chances in levels.pop(min(levels)).items():
            for place in np.flatnonzero(chances).tolist() if spot is not start else ():
                if end := rules.match.cut_short(standings[rows[place]], spot.hand):
                    ends[end][place] += chances[place]
                    chances[place] = 0
            if not len(live := np.flatnonzero(chances > negligible)):
                continue
            hand, moves = spot.hand, spot.moves
            odds = choose(hand, moves, rows[live]) if moves[1:] else np.ones((1, len(live)))
            yield Visit(hand, moves, rows[live], chances[live], odds)
            flows = np.zeros((len(moves), len(rows)))
            flows[:, live] = odds * chances[live]
            for move in np.flatnonzero(odds.any(axis=1)).tolist():
                for after, share in spot.steps(moves[move]):
                    if isinstance(after, TurnEnd):
                        ends[after] += flows[move] * share
                    elif after.total < most:
                        levels[after.progress][after] += flows[move] * share
    for end, chances in ends.items():
        yield Ended(end, rows[chances > 0], chances[chances > 0])


def play_turn(state: State, bot: Bot, luck: Random) -> TurnEnd | None:
    """One turn with dice from `luck`; None if it will not end."""
    die = state.rules.turn.die
    for _ in range(ENDLESS):
        moves = state.moves()
        move = bot.choose(state, luck, True) if len(moves) > 1 else moves[0]
        if isinstance(move, Roll):
            faces = luck.choices(die.faces, die.weights, k=state.dice_to_roll)
            state, end = state.step(Dice(tuple(faces), die))
        else:
            state, end = state.step(move)
        if end:
            return end
    return None


class _Spot:
    """A hand that remembers where its moves lead, so that other turns need not step them again."""

    def __init__(
        self, turn: AnyTurn, hand: Hand, known: dict[Hand, "_Spot"], in_full: bool
    ) -> None:
        self.hand, self.moves, self.progress = hand, turn.moves(hand), turn.progress(hand)
        self.total = total_of(hand)
        self._turn, self._known, self._in_full = turn, known, in_full
        self._steps: dict[Move, list[tuple[_Spot | TurnEnd, float]]] = {}

    def steps(self, move: Move) -> list[tuple["_Spot | TurnEnd", float]]:
        if move not in self._steps:
            events = self._turn.throws(self.hand) if isinstance(move, Roll) else ((move, 1.0),)
            self._steps[move] = [(self._after(event), chance) for event, chance in events]
        return self._steps[move]

    def _after(self, event: Event) -> "_Spot | TurnEnd":
        after = self._turn.step(self.hand, event)
        if isinstance(after, TurnEnd):
            return after._replace(lost=0)  # All busts are one.
        hand = after if self._in_full else self._turn.plain(after)
        if hand not in self._known:
            self._known[hand] = _Spot(self._turn, hand, self._known, self._in_full)
        return self._known[hand]


@lru_cache(2)
def _turn_start(turn: AnyTurn, hand: Hand, in_full: bool) -> _Spot:
    return _Spot(turn, hand, {}, in_full)
