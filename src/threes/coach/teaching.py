"""A reason gains the figures that a player can carry to a real table."""

from dataclasses import replace
from typing import Any

from threes.coach.facts import Reason
from threes.coach.reasons import reason, risk_of
from threes.games.base import State
from threes.games.events import BANK, Bank, Keep
from threes.games.matches.rounds import Rounds, RoundStanding
from threes.games.matches.scorecard import Scorecard
from threes.games.outcome import TurnEnd
from threes.games.turns.keep_scoring import KeepScoring
from threes.games.turns.roll_or_bank import RollOrBank
from threes.solver.solution import Option, Solution

FURTHEST = 100  # So many totals are tried, in looking for the one at which banking starts.
VISIBLE = 0.011  # Two means that differ by less may be written alike.
ROLLING_ON = ("worth-risk", "behind", "be-bold", "raise-bar", "near-target", "need-more", "no-risk")
BANKING = ("too-much-to-risk", "not-worth-risk", "play-safe")


def taught(solution: Solution[Any], state: State, options: list[Option]) -> list[Reason]:
    """The reason comes first, and then any remarks."""
    why, turn = reason(state, options, solution.unit), state.rules.turn
    if len(options) > 1 and (tie := _tie(state)):
        if tie.other == options[0].move:
            return [tie._replace(name=f"take-{tie.name}")]
        return [Reason("pass-tie") if why.name == "need-more" else why, tie]
    if isinstance(turn, RollOrBank) and not turn.max_rolls and why.name in ROLLING_ON + BANKING:
        return _with_total(solution, state, turn, why)
    if isinstance(turn, KeepScoring) and why.name in BANKING:
        risk, _ = risk_of(state)
        return [why, Reason("dice-risk", state.dice_to_roll, risk)] if risk else [why]
    if (
        turn.has_points
        and not turn.open_ended
        and isinstance(state.rules.match, Rounds | Scorecard)
    ):
        return _with_means(state, options, why)
    return [why]


def _tie(state: State) -> Reason | None:
    """Stopping now would equal the score to beat, and this would follow."""
    match, standing = state.rules.match, state.standing
    if not isinstance(match, Rounds) or not isinstance(standing, RoundStanding):
        return None
    stop: Bank | Keep = BANK if BANK in state.moves() else Keep(state.roll, match.turn.die)
    if stop not in state.moves() or not (mark := match.mark(standing)):
        return None
    if not isinstance(end := match.turn.step(state.hand, stop), TurnEnd):
        return None
    after, end = match.after(standing, end)
    if end.ending == "outright" or after.winners or end.points != mark[0]:
        return None
    return Reason(f"tie-{end.settlement.kind if end.settlement else 'so-far'}", other=stop)


def _with_total(
    solution: Solution[Any], state: State, turn: RollOrBank, why: Reason
) -> list[Reason]:
    """Where banking starts. If it takes two bad rolls to bust, that is after the first."""
    total, unit, takes_two = state.turn_total, turn.unit, turn.bust == "double"

    def banks(points: int) -> bool:
        there = replace(state, hand=state.hand._replace(total=points, warned=takes_two))
        return there.seat in there.apply(BANK).winners or solution.options(there)[0].move == BANK

    if state.seat in state.apply(BANK).winners:
        return [why]
    if banks(total):
        lower = range(total - unit, 0, -unit)[:FURTHEST]
        start = next((points + unit for points in lower if not banks(points)), 0)
    else:
        start = next(filter(banks, range(total + unit, total + FURTHEST * unit, unit)), 0)
    if not start:
        return [why]
    if takes_two:
        return [why, Reason("starts-after-warning", start)]
    # Nearer the target, a roll can pass over every total that is worth banking.
    if why.name in ROLLING_ON and all(map(banks, range(start, start + turn.best_gain, unit))):
        return [why._replace(until=start)]
    return [why, Reason("starts-at", start)]


def _with_means(state: State, options: list[Option], why: Reason) -> list[Reason]:
    """The best move's mean goes beside the runner-up's, or beside one that has a better mean."""
    match, best = state.rules.match, options[0]
    so_far = state.score if isinstance(match, Scorecard) else 0

    def beside(name: str, other: Option) -> Reason:
        means = so_far + match.sign * best.mean + 0.0, so_far + match.sign * other.mean + 0.0
        return Reason(name, why.points, other=other.move, means=means)

    if why.name in ("to-win", "box-to-win"):
        usual = max(options, key=lambda option: option.mean)
        is_worse = usual.mean > best.mean + VISIBLE and usual.merit < best.merit
        return [why, beside("better-mean", usual)] if is_worse else [why]
    other = next((option for option in options if option.mean < best.mean - VISIBLE), None)
    if other and why.name == "for-score":
        return [beside("averages", other)]
    if other and why.name in ("box-for-total", "free-roll"):
        return [why, beside("beside", other)]
    return [why]
