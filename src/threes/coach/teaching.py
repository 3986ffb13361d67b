"""A reason gains the figures that a player can carry to a real table."""

from typing import Any

import numpy as np

from threes.coach.facts import Reason
from threes.coach.reasons import reason, risk_of
from threes.games.base import State
from threes.games.events import BANK, Bank, Keep, Move
from threes.games.outcome import TurnEnd
from threes.solver.explore import turn_graph
from threes.solver.maxims import banking_starts
from threes.solver.solution import Option, Solution
from threes.solver.walk import best_values

VISIBLE = 0.011  # Two means or chances that differ by less may be written alike.
ROLLING_ON = ("worth-risk", "behind", "be-bold", "raise-bar", "near-target", "need-more", "no-risk")
BANKING = ("too-much-to-risk", "not-worth-risk", "play-safe")


def taught(
    solution: Solution[Any], state: State, options: list[Option], beside: Move | None
) -> list[Reason]:
    """The reason comes first, and then any remarks. Figures go `beside` a move, if they can."""
    why, turn, best = reason(state, options, solution.unit), state.rules.turn, options[0]
    others = sorted(options[1:], key=lambda option: option.move != beside)
    tie = _tie(state) if others else []
    if tie and tie[0].other == best.move:
        return [tie[0]._replace(name=f"take-{tie[0].name}")]
    if tie and why.name == "need-more":
        return [Reason("pass-tie"), *tie]
    if why.name in ROLLING_ON + BANKING and not tie and (found := banking_starts(solution, state)):
        how, start = found
        if how == "from" and why.name in ROLLING_ON:
            return [why._replace(until=start)]
        return [why, Reason("starts-at" if how == "from" else f"starts-{how}", start)]
    if why.name in BANKING and "kept" in turn.parts and (risk := risk_of(state)[0]):
        return [why, Reason("dice-risk", state.dice_to_roll, risk), *tie]
    if not turn.has_points and why.name in ("for-score", "to-win"):
        return [_with_chances(state, best, others), *tie]
    if turn.open_ended or state.rules.match.banks or not others:
        return [why, *tie]
    why, *remarks = _with_means(state, best, others, why)
    return [why, *(tie or remarks)]


def _tie(state: State) -> list[Reason]:
    """Stopping now would equal the score to beat, and this would follow."""
    match, standing = state.rules.match, state.standing
    stop: Bank | Keep = BANK if BANK in state.moves() else Keep(state.roll, match.turn.die)
    if stop not in state.moves() or not (mark := match.mark(standing)):
        return []
    if not isinstance(end := match.turn.step(state.hand, stop), TurnEnd):
        return []
    after, end = match.after(standing, end)
    if end.ending == "outright" or after.winners or end.points != mark[0]:
        return []
    return [Reason(f"tie-{end.settlement.kind if end.settlement else 'so-far'}", other=stop)]


def _with_chances(state: State, best: Option, others: list[Option]) -> Reason:
    """Hands have no mean, but a chance of passing the mark, or of reaching some kind of hand."""
    turn, mark = state.rules.turn, state.rules.match.mark(state.standing)
    needed = mark[0] + 1 if mark else 0
    aims = [needed, *(least for least in turn.landmarks if least > needed)]
    graph = turn_graph(turn, turn.start(0))
    chances = best_values(graph, np.greater_equal.outer(graph.points, aims).astype(float))
    leads = graph.leads(turn, state.hand)
    for other in others:
        own, theirs = chances[[leads[best.move], leads[other.move]]]
        gains = (own - theirs).round(9).tolist()
        aim = 0 if gains[0] > VISIBLE else max(range(len(aims)), key=lambda at: (gains[at], at))
        if gains[aim] > VISIBLE:
            name, means = "reaches" if aim else "beats", (own.item(aim), theirs.item(aim))
            return Reason(name, aims[aim], other=other.move, means=means)
    return Reason("to-win")


def _with_means(state: State, best: Option, others: list[Option], why: Reason) -> list[Reason]:
    """The best move's mean goes beside a worse one, or beside a better one that wins less often."""
    match = state.rules.match
    so_far = state.score if match.boxes else 0

    def beside(name: str, other: Option) -> Reason:
        means = so_far + match.sign * best.mean + 0.0, so_far + match.sign * other.mean + 0.0
        return Reason(name, why.points, other=other.move, means=means)

    usual = max(others, key=lambda option: option.mean)
    if why.name in ("to-win", "box-to-win") and usual.mean > best.mean + VISIBLE:
        return [why, beside("better-mean", usual)] if usual.merit < best.merit else [why]
    other = next((option for option in others if option.mean < best.mean - VISIBLE), None)
    if other and why.name in ("for-score", "to-win", "box-for-total", "box-to-win"):
        return [beside("averages", other)]
    return [why, beside("beside", other)] if other and why.name == "free-roll" else [why]
