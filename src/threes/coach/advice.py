"""Values, hints and grades for one position.

With `wait` false, none of these waits for a slow solve: the answer is then marked approximate.
"""

from typing import Any

from threes.catalogue import Message
from threes.coach.facts import Hint, Outlook, Reason, Severity, Verdict
from threes.coach.habits import habit
from threes.coach.teaching import taught
from threes.errors import IllegalMove
from threes.games.base import State
from threes.games.events import BANK, Move
from threes.solver import library
from threes.solver.graph import EQUAL
from threes.solver.maxims import beside_the_rule, maxim
from threes.solver.solution import Option, Solution

GRADES: tuple[Severity, ...] = ("fine", "slip", "mistake", "blunder")
LEAST_HOPE = 0.02  # A smaller chance of winning is not worth stopping a player for.


def outlook(state: State, wait: bool = True) -> Outlook:
    solution = library.solution_at(state, wait)
    return Outlook(solution.values(state), solution.unit, solution.method_at(state))


def hint(state: State, wait: bool = True) -> Hint:
    if state.finished:
        raise IllegalMove(Message("hint-game-over"))
    return hint_from(library.solution_at(state, wait), state)


def hint_from(solution: Solution[Any], state: State, beside: Move | None = None) -> Hint:
    """The best move is explained `beside` this one, or else beside that of a rule to remember."""
    options, unit = solution.options(state), solution.unit
    moves = {option.move: option.values[state.seat] for option in options}
    is_open = options[1:] and (unit != "win" or options[0].merit > EQUAL)
    rule, ruled = (is_open and maxim(state)) or ("", None)
    why, *remarks = taught(solution, state, options, beside or ruled)
    start = why.until or next((each.points for each in remarks if each.name == "starts-at"), 0)
    if option := next((option for option in options if option.move == ruled), None):
        remarks += _by_the_rule(solution, state, rule, options[0], option)
    if ruled == options[0].move and start and (when := beside_the_rule(state, start)):
        remarks.append(Reason(f"except-{when}"))
    return Hint(state, options[0].move, moves, unit, solution.method_at(state), why, tuple(remarks))


def _by_the_rule(
    solution: Solution[Any], state: State, rule: str, best: Option, ruled: Option
) -> list[Reason]:
    """The rule to remember, and why it does not hold here if it does not."""
    named = Reason(f"rule-{rule}")
    if best.merit - ruled.merit <= EQUAL:  # For no gain, it should not contradict the advice.
        return [named] if ruled is best else []
    if not _size(solution, best, ruled):
        name = "close"
    elif rule == "roll-to-win" and best.move == BANK:
        enough = state.rules.match.goal(state.standing).enough or 0
        return [named, Reason("except-far", enough - state.turn_total)]
    elif best.mean > ruled.mean + EQUAL:
        name = habit(state.rules.turn, ruled.move, best.move)
    else:
        name = "scores"
    return [named, Reason(f"except-{name}", other=ruled.move)]


def judge(state: State, move: Move, wait: bool = True) -> Verdict | None:
    """A grade for a move; None if it is forced, or not a move here at all."""
    moves = state.moves()
    if len(moves) < 2 or move not in moves:
        return None
    solution = library.solution_at(state, wait)
    options = solution.options(state)
    return verdict(solution, state, options[0], next(o for o in options if o.move == move))


def verdict(solution: Solution[Any], state: State, best: Option, chosen: Option) -> Verdict:
    cost, unit, method = best.merit - chosen.merit, solution.unit, solution.method_at(state)
    values = best.values[state.seat], chosen.values[state.seat]
    if cost <= EQUAL:
        return Verdict(state, chosen.move, chosen.move, 0.0, "best", values, unit, method)
    size = _size(solution, best, chosen)
    grade = GRADES[1 if size > 1 and cost <= solution.margin(state) else size]
    return Verdict(state, chosen.move, best.move, cost, grade, values, unit, method)


def _size(solution: Solution[Any], best: Option, chosen: Option) -> int:
    """This is the move's place in `GRADES`, if the values are taken to be right."""
    cost = best.merit - chosen.merit
    # Losing 8 chances in 100 is a slip for a player who had 50, and the whole game for one with 8.
    weight = cost / min(1, 2 * max(best.merit, LEAST_HOPE)) if solution.unit == "win" else cost
    return sum(weight >= least for least in solution.match.error_sizes[solution.unit])


def is_clear(solution: Solution[Any], state: State, options: list[Option]) -> bool:
    """Whether one move is plainly the best, and by more than an estimate could be wrong."""
    if len(options) < 2:
        return False
    runner_up = verdict(solution, state, options[0], max(options[1:], key=lambda o: o.merit))
    return runner_up.notable and runner_up.cost > solution.margin(state)
