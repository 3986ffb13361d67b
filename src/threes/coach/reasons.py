"""Why the best move is the best: a reason that a child can follow, and that is true here."""

from threes.coach.facts import Reason, Unit
from threes.coach.tally import busts, only_face
from threes.games.base import State
from threes.games.events import BANK, ROLL, Box, Keep, Move, rolls_of
from threes.games.outcome import TurnEnd
from threes.solver.graph import EQUAL
from threes.solver.solution import Option

WITHIN_REACH = 12  # Of the turn's units from winning.


def reason(state: State, options: list[Option], unit: Unit) -> Reason:
    best = options[0]
    if state.rules.turn.must_roll(state.hand):
        return Reason("hot-dice")
    if len(options) == 1:
        return Reason("must-roll" if best.move == ROLL else "forced")
    # Whether playing for the win calls for something other than the best mean result.
    unusual = best.mean < max(option.mean for option in options) - EQUAL
    if set(state.moves()) == {ROLL, BANK} and state.rules.match.sign > 0:
        return _why_roll(state, unusual) if best.move == ROLL else _why_bank(state, unusual)
    if isinstance(best.move, Box):
        return Reason("box-to-win" if unusual else "box-for-total", state.points(best.move) or 0)
    if unit == "win" and best.merit >= 1 - EQUAL:
        return Reason("sure-win")
    if unit == "win" and best.merit <= EQUAL:
        return Reason("no-win")
    if state.rules.turn.open_ended and all(isinstance(move, Keep) for move in state.moves()):
        return _why_keep(state, best.move)
    if state.rules.turn.is_free_roll(best.move) and not unusual:
        return Reason("free-roll")
    if all(best.merit - each.merit + abs(best.mean - each.mean) < EQUAL for each in options):
        return Reason("any-move")
    return Reason("to-win" if unusual else "for-score")


def _why_bank(state: State, unusual: bool) -> Reason:
    after, points = state.apply(BANK), state.points(BANK) or 0
    enough = state.rules.match.goal(state.standing).enough
    if state.seat in after.winners:
        return Reason("bank-wins")
    if enough is not None and points >= enough:
        return Reason("bar-high-enough", points)
    next_turn = State(state.rules, state.standing, state.rules.turn.start(after.scores[state.seat]))
    if next_turn.safe and not state.safe:
        return Reason("safe-for-good", points)
    if cost := state.rules.match.farkle_costs(state.standing):
        return Reason("third-farkle", cost)
    if unusual:
        return Reason("play-safe", points)
    name = "not-worth-risk" if risk_of(state)[1] < points else "too-much-to-risk"
    return Reason(name, points, face=only_face(busts(state.rules.turn, state.hand)))


def _why_roll(state: State, unusual: bool) -> Reason:
    match, total = state.rules.match, state.points(BANK) or 0
    enough, needed = match.goal(state.standing)
    risk, stake = risk_of(state)
    if total < needed:
        return Reason("need-more", needed - total)
    if not risk:
        return Reason("no-risk")
    if enough is not None and total >= enough:
        return Reason("for-score" if state.seat in state.apply(BANK).winners else "raise-bar")
    if enough is not None and enough - total <= WITHIN_REACH * state.rules.turn.unit:
        wins = match.after(state.standing, TurnEnd(points=enough, ending="bank"))[0].winners
        return Reason("near-win" if wins else "near-target", enough - total)
    best = max(state.scores[seat] for seat in match.playing(state.standing))
    if unusual and (behind := best - state.score - total) > 0:
        return Reason("behind", behind)
    stake += match.farkle_costs(state.standing)
    return Reason("be-bold") if unusual else Reason("worth-risk", stake, risk)


def risk_of(state: State) -> tuple[float, int]:
    """The chance that the next roll leaves less than a bank would, and the least that it loses."""
    turn, banked = state.rules.turn, state.points(BANK) or 0
    chances, losses = [], []
    for dice, chance in rolls_of(state.dice_to_roll, turn.die):
        after = turn.step(state.hand, dice)
        points = after.points if isinstance(after, TurnEnd) else turn.so_far(after)
        if points is not None and points < banked:
            chances.append(chance)
            losses.append(banked - points)
    return sum(chances), min(losses, default=0)


def _why_keep(state: State, best: Move) -> Reason:
    """For dice that add points, which can then be banked."""
    most = max(state.moves(), key=lambda move: state.points(move) or 0)
    if state.points(best) == state.points(most):
        return Reason("scores-most")
    assert isinstance(best, Keep) and isinstance(most, Keep)
    if state.rules.turn.must_roll(state.apply(most).hand) and BANK in state.apply(best).moves():
        return Reason("may-bank")
    left, fewest = (state.apply(move).dice_to_roll for move in (best, most))
    return Reason("more-dice" if left > fewest else "fewer-points")
