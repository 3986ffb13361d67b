"""A bot is asked about each hand that its turn can come to, or about those of one turn played.

The solver's turn graph cannot stand in here. Hands with the same future are one node in it, and it
ends at a horizon; but a user's function may tell such hands apart, and roll on past any horizon.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from random import Random
from typing import NamedTuple

import numpy as np

from threes.bots.kinds import Bot
from threes.bots.own import StrategyError
from threes.bots.solved import solved_odds
from threes.games.base import Rules, State
from threes.games.events import Dice, Move, Roll
from threes.games.matches.base import Standing
from threes.games.outcome import TurnEnd
from threes.games.turns.base import AnyTurn, Hand, total_of
from threes.solver.arrays import Floats, Ints
from threes.solver.rounds.ties import after_another_tie

Odds = Callable[[State], dict[Move, float]]
Choose = Callable[[Hand, tuple[Move, ...], Ints], Floats]  # The odds, by move and then row.
Level = tuple[float, ...]  # Hands are taken in order of `Turn.progress`, which every event raises.
Reached = tuple[Level, Hand | TurnEnd]

LAST_LEVEL = (math.inf,)  # The ends of a turn come after all its hands.
NEGLIGIBLE = 1e-15
ENDLESS = 2_000  # Rolls. Under `points`, a strategy that never banks never ends its turn.
TRIAL_TURNS = 20


class NotDeterministic(StrategyError):
    """A strategy answered the same position in two ways, so it cannot be graded exactly."""


def _not_deterministic(bot: Bot, fault: str, state: State) -> NotDeterministic:
    return NotDeterministic(
        f"The strategy {bot.kind} {fault}, so it has no exact grade; try the arena. "
        f"The position: {state}."
    )


class Visit(NamedTuple):
    """A visit is one hand, in all the rows whose turns come to it."""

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
    """This gives a bot's chance of each move. A user's function is asked twice, to be sure.

    With `for_any_tie` one roll-off stands for all, so the second time it follows another tie. So
    does one lead in rounds, which the second time is between other totals.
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
        again = after_another_tie(state, ties) if for_any_tie else state
        if bot.choose(again, unused, True) != move:
            fault = "gave two different moves"
            if again is not state and bot.choose(state, unused, True) == move:
                fault = "moves at random, or by the score that was tied before a roll-off"
                if not getattr(state, "rolloff", False):
                    fault = "moves at random, or by more of the scores than the lead"
            raise _not_deterministic(bot, fault, state)
        return {move: 1.0}

    return certain


def check_has_no_memory(bot: Bot, rules: Rules) -> None:
    """A function that counts its rolls may answer alike twice running, yet otherwise in play.

    So it plays a few turns, and is then asked about their positions again, the last first.
    """
    luck, made = Random(0), list[tuple[State, Move]]()

    def noted(state: State, luck: Random, wait: bool) -> Move:
        made.append((state, move := bot.choose(state, luck, wait)))
        return move

    for _ in range(TRIAL_TURNS):
        if not play_turn(rules.start(), replace(bot, choose=noted), luck):
            break
    for state, move in reversed(made):
        if bot.choose(state, luck, True) != move:
            raise _not_deterministic(bot, "gave two different moves", state)


def asking(
    bot: Bot, rules: Rules, standings: Sequence[Standing], for_any_tie: bool = False
) -> Choose:
    """This puts a hand to a bot in one standing after another."""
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
    """This yields every hand of each standing's turn, from its start or `hand`, and then its ends.

    Hands that the rules treat alike are one, unless `in_full`: a user's function may not.
    """
    match, turn = rules.match, rules.turn
    starts = [match.deal(standing) if hand is None else hand for standing in standings]
    first_hands = frozenset(starts)
    steps = _stepper(turn, first_hands, in_full)
    endless = max(map(total_of, first_hands)) + 3 * ENDLESS * turn.unit
    # By level and then by hand or end: each row's chance of coming to it.
    levels: dict[Level, dict[Hand, Floats]]
    levels = defaultdict(lambda: defaultdict(partial(np.zeros, len(standings))))
    for row, start in enumerate(starts):
        levels[turn.progress(start)][start][row] = 1
    while (level := min(levels, default=LAST_LEVEL)) != LAST_LEVEL:
        for here, chances in levels.pop(level).items():
            if here not in first_hands:
                for row in np.flatnonzero(chances).tolist():
                    if end := match.cut_short(standings[row], here):
                        levels[LAST_LEVEL][end][row] += chances[row]
                        chances[row] = 0
            rows, moves = np.flatnonzero(chances > negligible), turn.moves(here)
            if not len(rows) or total_of(here) >= endless:
                continue
            odds = choose(here, moves, rows) if len(moves) > 1 else np.ones((1, len(rows)))
            yield Visit(here, moves, rows, chances[rows], odds)
            flows = np.zeros((len(moves), len(standings)))
            flows[:, rows] = odds * chances[rows]
            for made in np.flatnonzero(odds.any(axis=1)).tolist():
                for (later, after), share in steps(here, moves[made]).items():
                    levels[later][after] += flows[made] * share
    for end, chances in levels[LAST_LEVEL].items():
        yield Ended(end, np.flatnonzero(chances), chances[chances > 0])


@lru_cache(2)
def _stepper(
    turn: AnyTurn, first_hands: frozenset[Hand], in_full: bool
) -> Callable[[Hand, Move], dict[Reached, float]]:
    """Walks from the same first hands share one memory of where each move leads, and how often."""

    @lru_cache(None, typed=True)  # A hand may be a tuple that equals a TurnEnd.
    def reached(after: Hand | TurnEnd) -> Reached:
        if isinstance(after, TurnEnd):
            return LAST_LEVEL, after._replace(lost=0)  # All busts are one.
        hand = after if in_full else turn.plain(after)
        return turn.progress(hand), hand

    @cache
    def steps(hand: Hand, move: Move) -> dict[Reached, float]:
        chances = defaultdict[Reached, float](float)
        for event, chance in turn.throws(hand) if isinstance(move, Roll) else [(move, 1.0)]:
            chances[reached(turn.step(hand, event))] += chance
        return chances

    return steps


def play_turn(state: State, bot: Bot, luck: Random) -> TurnEnd | None:
    """This plays one turn with dice from `luck`, and gives None if it will not end."""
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
