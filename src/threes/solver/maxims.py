"""What a player can carry to a real table: a rule of docs/strategy.md, or a total to bank at."""

from dataclasses import replace
from typing import Any, cast

from threes.games.base import State
from threes.games.events import BANK, ROLL, Keep, Move
from threes.games.farkle import Farkle
from threes.games.low import Low, score
from threes.games.matches.rounds import RoundStanding
from threes.games.push import Push
from threes.games.turns.roll_or_bank import RollOrBank
from threes.solver.folk import folk_move
from threes.solver.solution import Solution

FURTHEST = 100  # So many totals are tried, in looking for the one at which banking starts.
CLEARLY = 3  # A rule that banks so many points from the best total seems to contradict a hint.


def maxim(state: State) -> tuple[str, Move] | None:
    """The part of a rule that applies has this name, and makes this move."""
    rules, enough, needed = state.rules, *state.rules.match.goal(state.standing)
    if type(rules) is Low and rules.turn == Low.known_turn():  # It hardly looks at the others.
        return _threes_first(state) if state.roll else None
    if rules.seats != 2 or rules.house_rules or state.standing.left:
        return None
    if type(rules) is Farkle and state.roll:
        return "take-most", folk_move(state)
    if needed or (enough is not None and state.turn_total >= enough):
        return None  # No rule speaks of the finish.
    if type(rules) is not Push:
        return ("bank-by-dice", folk_move(state)) if type(rules) is Farkle else None
    if max(state.scores) >= 75:
        return "roll-to-win", ROLL
    behind = state.opponent - state.score
    return "keep-pace", BANK if state.turn_total >= 18 + behind / 10 else ROLL


def beside_the_rule(state: State, start: int) -> str:
    """Banking starts at this total, which may be clearly "later" or "sooner" than the rule."""

    def ruled(total: int) -> Move | None:
        found = maxim(replace(state, hand=state.hand._replace(total=total)))
        return found[1] if found else None

    if ruled(start - CLEARLY) == BANK:
        return "later"
    return "sooner" if ruled(start + CLEARLY - 1) == ROLL else ""


def _threes_first(state: State) -> tuple[str, Move]:
    lowest, *others = sorted(state.roll, key=lambda face: score((face,)))
    rest = [face for face in others if face != 3]
    some, every = Keep([lowest] + [3] * others.count(3)), Keep(state.roll)
    is_small = len(rest) <= 2 and max(rest, default=0) < 4
    total, mark = state.turn_total + score(state.roll), state.rules.match.mark(state.standing)
    is_last = not cast(RoundStanding, state.standing).after
    if is_last and mark and mark[0] != total and (total < mark[0]) != is_small:
        return "playing-last", every if total < mark[0] else some
    return ("small-rest", every) if rest and is_small else ("threes-first", some)


def banking_starts(solution: Solution[Any], state: State) -> tuple[str, int] | None:
    """Banking is best "from" this total on, only "at" it, or there "after-warning"."""
    turn, total = state.rules.turn, state.turn_total
    if not isinstance(turn, RollOrBank) or turn.max_rolls:
        return None
    unit, takes_two = turn.unit, turn.bust == "double"

    def banks(points: int) -> bool:
        there = replace(state, hand=state.hand._replace(total=points, warned=takes_two))
        return there.seat in there.apply(BANK).winners or solution.options(there)[0].move == BANK

    if banks(total):
        lower = range(total - unit, 0, -unit)[:FURTHEST]
        start = next((points + unit for points in lower if not banks(points)), 0)
    else:
        start = next(filter(banks, range(total + unit, total + FURTHEST * unit, unit)), 0)
    if not start or state.seat in state.apply(BANK).winners:
        return None
    if takes_two:
        return "after-warning", start
    # Nearer the target, a roll can pass over every total that is worth banking.
    return "from" if all(map(banks, range(start, start + turn.best_gain, unit))) else "at", start
