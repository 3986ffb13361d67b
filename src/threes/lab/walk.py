"""One turn of any bot, through the rules engine: every way that it can go, or one way."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random

from threes.bots.kinds import Bot
from threes.bots.own import StrategyError
from threes.bots.solved import solved_odds
from threes.games.base import State, TurnEnd
from threes.games.events import FACES, Dice, Event, Move, Roll, outcomes
from threes.games.keep import KeepState
from threes.games.race import RaceState

Odds = Callable[[State], dict[Move, float]]

NEGLIGIBLE = 1e-15
ENDLESS = 2_000  # Rolls. Under `points`, a strategy that never banks never ends its turn.


class NotDeterministic(StrategyError):
    """A strategy answered the same position in two ways, so it cannot be graded exactly."""


def odds_of(bot: Bot) -> Odds:
    """The chance that a bot picks each move."""
    if bot.solved:
        return lambda state: solved_odds(bot.kind, state)
    if bot.kind == "random" and not bot.own:
        return lambda state: dict.fromkeys(moves := state.moves(), 1 / len(moves))
    unused = Random(0)

    def certain(state: State) -> dict[Move, float]:
        move = bot.choose(state, unused, True)
        if bot.own and bot.choose(state, unused, True) != move:
            fault = f"The strategy {bot.kind} gave two different moves, so it has no exact grade"
            raise NotDeterministic(f"{fault}; try the arena. The position: {state}.")
        return {move: 1.0}

    return certain


def walk(opening: State, odds: Odds) -> Iterator[tuple[State | TurnEnd, float]]:
    """Every choice that the turn comes to, and every way that it ends, each with its chance."""
    start = _turn_start(_stripped(opening))
    levels: dict[int, dict[_Spot, float]] = {start.depth: {start: 1.0}}
    while levels:
        for spot, chance in levels.pop(min(levels)).items():
            choices = {spot.moves[0]: 1.0}
            if len(spot.moves) > 1:
                yield (position := _within(opening, spot.state)), chance
                choices = odds(position)
            for move, odd in choices.items():
                for after, share in spot.steps(move) if odd * chance > NEGLIGIBLE else ():
                    if isinstance(after, TurnEnd):
                        yield after, chance * odd * share
                    elif after.depth < 6 * ENDLESS:
                        level = levels.setdefault(after.depth, {})
                        level[after] = level.get(after, 0) + chance * odd * share


def points_chances(opening: State, odds: Odds) -> dict[int, float]:
    """The chance of each change of score. They add up to less than 1 if the turn may not end."""
    chances: dict[int, float] = defaultdict(float)
    for found, chance in walk(opening, odds):
        if isinstance(found, TurnEnd):
            chances[found.points] += chance
    return chances


def play_turn(state: State, bot: Bot, whims: Random) -> TurnEnd | None:
    """One turn with dice from `whims`; None if it will not end."""
    for _ in range(ENDLESS):
        moves = state.moves()
        move = bot.choose(state, whims, True) if len(moves) > 1 else moves[0]
        if isinstance(move, Roll):
            state, end = state.step(Dice(tuple(whims.choices(FACES, k=state.dice_to_roll))))
        else:
            state, end = state.step(move)
        if end:
            return end
    return None


class _Spot:
    """A position within a turn. It remembers the engine's steps, which other turns can reuse."""

    def __init__(self, state: State, turn: dict[State, "_Spot"]) -> None:
        self.state, self.moves, self.depth = state, state.moves(), _depth(state)
        self._turn = turn
        self._steps: dict[Move, list[tuple[_Spot | TurnEnd, float]]] = {}

    def steps(self, move: Move) -> list[tuple["_Spot | TurnEnd", float]]:
        if move not in self._steps:
            events = outcomes(self.state.dice_to_roll) if isinstance(move, Roll) else ((move, 1.0),)
            self._steps[move] = [(self._after(event), chance) for event, chance in events]
        return self._steps[move]

    def _after(self, event: Event) -> "_Spot | TurnEnd":
        after, end = self.state.step(event)
        return (
            end or self._turn.get(after) or self._turn.setdefault(after, _Spot(after, self._turn))
        )


@lru_cache(2)
def _turn_start(state: State) -> _Spot:
    return _Spot(state, {})


def _stripped(opening: State) -> State:
    """The same turn with the rivals left out."""
    start = opening.rules.start()
    if isinstance(opening, RaceState):
        return replace(start, scores=(opening.score, *start.scores[1:]))
    return start


def _within(opening: State, state: State) -> State:
    if isinstance(opening, RaceState) and isinstance(state, RaceState):
        turn = state.turn_total, state.warned, state.rolls_left
        return RaceState(opening.rules, opening.scores, opening.seat, (), *turn, opening.turns)
    assert isinstance(opening, KeepState) and isinstance(state, KeepState)
    return replace(opening, kept=state.kept, roll=state.roll)


def _depth(state: State) -> int:
    """A number that every event of a turn raises."""
    if isinstance(state, RaceState):
        return 2 * state.turn_total + state.warned
    assert isinstance(state, KeepState)
    return 2 * len(state.kept) + bool(state.roll)
