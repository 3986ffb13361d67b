"""How people play without a solver: by folk advice, or by holding at a total."""

from threes.games.base import Rules, State
from threes.games.events import BANK, ROLL, Keep, Move
from threes.games.farkle import FarkleTurn
from threes.games.turns.base import AnyTurn, Hand
from threes.games.turns.keep_one import KeepOne
from threes.games.turns.keep_scoring import KeepScoring
from threes.games.turns.own import OwnTurn
from threes.games.turns.roll_or_bank import RollOrBank

# Totals are in the turn's units.
FOLK_HOLD, USUAL_HOLD = 10, 20
# Where scoring dice are kept, folk advice goes further with more dice to roll.
HOLD_BY_DICE, HOLD_WITH_FEW_DICE, USUAL_SCORING_HOLD = {4: 20, 5: 60, 6: 60}, 6, 7


def has_folk_advice(rules: Rules | type[Rules]) -> bool:
    if isinstance(turn := rules.turn, KeepOne):
        return bool(turn.folk_order)
    return isinstance(turn, RollOrBank | KeepScoring)


def can_hold(turn: AnyTurn) -> bool:
    """This holds if "bank at N" is a whole policy, given folk advice on which dice to keep."""
    if isinstance(turn, OwnTurn):
        has_totals = all(hasattr(hand, "total") for hand in turn.survey.starts)
        return has_totals and set(turn.survey.moves) == {ROLL, BANK}
    return turn.open_ended


def usual_hold(turn: AnyTurn) -> int:
    """Menus offer `hold-N` with this N."""
    return (USUAL_SCORING_HOLD if isinstance(turn, KeepScoring) else USUAL_HOLD) * turn.unit


def folk_move(state: State, hold_at: int | None = None) -> Move:
    """The player banks at `hold_at` or as advised, or sooner to win; but never to lose."""
    turn, hand = state.rules.turn, state.hand
    if not state.dice_to_roll:
        return folk_keep(turn, hand)
    enough, needed = state.rules.match.goal(state.standing)
    hold = hold_at or folk_hold(turn, hand)
    least = max(needed, hold if enough is None else min(hold, enough))
    return BANK if state.turn_total >= least and BANK in state.moves() else ROLL


def folk_hold(turn: AnyTurn, hand: Hand) -> int:
    """Folk advice banks at this total."""
    if isinstance(turn, KeepScoring):
        return HOLD_BY_DICE.get(turn.to_roll(hand), HOLD_WITH_FEW_DICE) * turn.unit
    return FOLK_HOLD * turn.unit


def folk_keep(turn: AnyTurn, hand: Hand) -> Move:
    """Folk advice makes this move where the player cannot roll."""
    if isinstance(turn, KeepOne):
        # One of each face that the hand still needs, and every good die; or else as few as it may.
        needed = [face for face in turn.missing(hand.kept) if face in hand.roll]
        good = [face for face in hand.roll if face in turn.folk_order[: turn.folk_keeps]]
        fewest = sorted(hand.roll, key=turn.folk_order.index)[: turn.least_kept(hand)]
        return Keep(fewest if len(needed + good) < len(fewest) else needed + good, turn.die)
    if not isinstance(turn, KeepScoring):
        return turn.moves(hand)[0]
    best = turn.best_pick(hand.roll)
    if isinstance(turn, FarkleTurn) and len(hand.roll) >= 5 and turn.worth_of(best.faces) < 300:
        singles = (Keep([face], turn.die) for face in (1, 5) if face in hand.roll)
        return next(singles, best)  # Many dice scored little, so roll as many as possible again.
    return best
