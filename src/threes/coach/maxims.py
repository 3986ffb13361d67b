"""The rules to remember of docs/strategy.md, and why a position is an exception to one."""

from typing import cast

from threes.coach.facts import Reason
from threes.games.base import State
from threes.games.events import BANK, ROLL, Keep, Move
from threes.games.farkle import Farkle
from threes.games.low import Low, score
from threes.games.matches.rounds import RoundStanding
from threes.games.push import Push
from threes.solver.folk import folk_move
from threes.solver.graph import EQUAL
from threes.solver.solution import Option


def maxim(state: State) -> tuple[Reason, Move] | None:
    """The part of a rule that applies, and its move. Each was measured for two, by the book."""
    rules = state.rules
    if rules.seats != 2 or rules.house_rules or state.standing.left or len(state.moves()) < 2:
        return None
    if type(rules) is Push:
        return _keep_pace(state)
    if type(rules) is Low:
        return _threes_first(state)
    if type(rules) is not Farkle:
        return None
    if state.roll:
        return Reason("rule-take-most"), folk_move(state)
    enough, needed = state.rules.match.goal(state.standing)
    if needed or (enough is not None and state.turn_total >= enough):
        return None  # The rule does not speak of the finish.
    return Reason("rule-bank-by-dice"), folk_move(state)


def exception(state: State, rule: Reason, best: Option, ruled: Option, is_close: bool) -> Reason:
    """Why the best move is not the one that a rule gives."""
    if is_close:
        name = "close"
    elif rule.name == "rule-roll-to-win" and best.move == BANK:
        enough = state.rules.match.goal(state.standing).enough or 0
        return Reason("except-far", enough - state.turn_total)
    else:
        name = "scores" if ruled.mean > best.mean + EQUAL else "mean"
    return Reason(f"except-{name}", other=ruled.move)


def _keep_pace(state: State) -> tuple[Reason, Move] | None:
    mine, theirs, total = state.score, state.scores[1 - state.seat], state.turn_total
    if state.apply(BANK).finished:
        return None
    if max(mine, theirs) >= 75:
        return Reason("rule-roll-to-win"), ROLL
    return Reason("rule-keep-pace"), BANK if total >= 18 + (theirs - mine) / 10 else ROLL


def _threes_first(state: State) -> tuple[Reason, Move]:
    lowest, *others = sorted(state.roll, key=lambda face: score((face,)))
    rest, die = [face for face in others if face != 3], state.rules.turn.die
    some, every = Keep([lowest] + [3] * others.count(3), die), Keep(state.roll, die)
    is_small = len(rest) <= 2 and max(rest, default=0) < 4
    total = state.turn_total + score(state.roll)
    standing = cast(RoundStanding, state.standing)
    mark = None if standing.after else standing.to_beat
    if mark is not None and mark != total and (total < mark) != is_small:
        return Reason("rule-playing-last"), every if total < mark else some
    if rest and is_small:
        return Reason("rule-small-rest"), every
    return Reason("rule-threes-first"), some
