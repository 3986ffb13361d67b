"""The coach's sentences. A child should be able to read each one."""

from threes.coach.report import Method, Unit, shown
from threes.errors import counted, listed
from threes.games.base import State
from threes.games.events import BANK, ROLL, Box, Keep, Move, outcomes, spelled
from threes.games.keep import KeepState
from threes.games.race import RaceState
from threes.games.yacht import YachtState
from threes.solver.graph import EQUAL
from threes.solver.solution import Option

NUMBERS = ("none", "one", "two", "three", "four", "five", "six")
WITHIN_REACH = 12  # Points from winning.


def advice(state: State, options: list[Option]) -> str:
    best = options[0]
    if len(options) == 1:
        yet = " yet" if best.move == ROLL else ""
        return f"{str(best.move).capitalize()}: there is nothing to choose{yet}."
    # Whether playing for the win calls for something other than the best mean result.
    unusual = best.mean < max(option.mean for option in options) - EQUAL
    if isinstance(state, RaceState):
        return _race_advice(state, best.move, unusual)
    assert isinstance(state, KeepState | YachtState)
    if isinstance(best.move, Box):
        assert isinstance(state, YachtState)
        points = counted(state.offers[best.move.name], "point")
        return f"Fill {best.move.name} for {points}: that leaves you the best total on average."
    assert isinstance(best.move, Keep)
    return f"{_keeping(best.move, len(state.roll))}: {_keep_reason(state, best, unusual)}."


def comparison(best: Option, chosen: Option, unit: Unit, method: Method) -> str:
    better, worse = (shown(abs(option.merit), unit, method) for option in (best, chosen))
    if better == worse:
        return f"'{best.move}' is only a hair better than '{chosen.move}'."
    if unit == "win":
        worse = worse if "<" in worse else f"only {worse}"
        return f"'{best.move}' wins {better} of the time, and '{chosen.move}' {worse}."
    what = "turns" if unit == "turns" else "points"
    return f"'{best.move}' ends on {better} {what} on average, and '{chosen.move}' on {worse}."


def when(state: State, turns_played: int) -> str:
    return state.row if isinstance(state, KeepState) else f"Turn {turns_played + 1}"


def position(state: State) -> str:
    """Where the mover stood, to go with a mistake."""
    if isinstance(state, RaceState):
        rivals = [score for seat, score in enumerate(state.scores) if seat != state.seat]
        against = f" against {max(rivals)}" if rivals else ""
        warned = f", just after {state.rules.danger}" if state.warned else ""
        return f"on {state.score}{against}, with {state.turn_total} this turn{warned}"
    if isinstance(state, YachtState):
        return f"holding {spelled(state.roll)}, with {counted(state.rolls_left, 'roll')} left"
    assert isinstance(state, KeepState)
    kept = f" after keeping {spelled(state.kept)}" if state.kept else ""
    counts = state.to_beat is not None and (state.chips or state.rolloff or state.rules.rounds == 1)
    return f"rolled {spelled(state.roll)}{kept}" + (
        f", with {state.to_beat} to beat" * bool(counts)
    )


def unit_note(unit: Unit, seats: int) -> str:
    if unit == "win":
        return ""
    if unit == "turns":
        return "Values are the mean number of turns for the whole game; fewer is better."
    blind = " This game is played for points, without regard to the opponents." * (seats > 1)
    return f"Values are the mean final score.{blind}"


def _race_advice(state: RaceState, move: Move, unusual: bool) -> str:
    rules, points = state.rules, counted(state.turn_total, "point")
    need = rules.target - state.score - state.turn_total
    if move == BANK:
        if need <= 0:
            return "Bank: that wins the game!"
        if rules.is_safe(state.score + state.turn_total, 0) and not state.safe:
            return f"Bank your {points}: then you are safe for the rest of the game."
        if unusual:
            return f"Bank your {points}: against these scores, playing safe wins more often."
        return f"Bank your {points}: that is too much to risk on {rules.danger}."
    assert move == ROLL
    ends = (state.step(dice)[1] for dice, _ in outcomes(rules.dice))
    if not any(end and end.lost for end in ends):
        return "Roll again: this roll cannot cost you anything."
    if need <= WITHIN_REACH:
        return f"Roll again: you are only {counted(need, 'point')} from winning."
    if rules.bust == "penalty":
        return "Roll again: you gain more, on average, than the penalty takes."
    if unusual:
        return "Roll again: you need a big turn, so it is worth the risk."
    return f"Roll again: you stand to gain more than the {points} you risk."


def _keeping(keep: Keep, rolled: int) -> str:
    rest = rolled - len(keep.faces)
    if not rest:
        return "Keep them all"
    if not keep.faces:
        return "Roll them all again"
    return f"Keep the {listed(keep.faces)} and roll the other {NUMBERS[rest]}"


def _keep_reason(state: State, best: Option, unusual: bool) -> str:
    against = isinstance(state, KeepState) and state.rules.seats > 1
    if against and best.merit >= 1 - EQUAL:
        return "then nobody can beat you"
    if against and best.merit <= EQUAL:
        return "a win is out of reach, so play for a good score"
    if unusual:
        return "that is your best chance of the score you need to win"
    return f"on average, that leaves the {'lowest' if state.rules.lowest_wins else 'highest'} score"
