"""Moves and positions as numbers, for learners. docs/environments.md lists every one."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from threes.games.base import State
from threes.games.die import Die, Faces
from threes.games.events import BANK, ROLL, Box, Keep, Move
from threes.games.matches.race import RUN, Race
from threes.games.matches.rounds import Rounds
from threes.games.matches.scorecard import Scorecard
from threes.games.turns.base import MAX_WRITTEN_SCORE, AnyTurn, Hand
from threes.games.turns.keep_one import KeepOne
from threes.games.turns.keep_scoring import KeepScoring
from threes.games.turns.own import OwnTurn
from threes.games.turns.reroll import Reroll
from threes.games.turns.roll_or_bank import RollOrBank


class Feature(NamedTuple):
    """A feature is one number of an observation, with its bounds."""

    value: int
    most: int
    least: int = 0


def actions(turn: AnyTurn, hand: Hand) -> tuple[Move | None, ...]:
    """Each action stands for a move, or for None where that is not legal."""
    every: Sequence[Move | None] = (ROLL, BANK)
    match turn:
        case RollOrBank():
            return ROLL, BANK
        case KeepOne():
            every = _keeps_by_mask(hand.roll, turn.dice, turn.die)
            if hand.free_used is None:
                return every[1:]
            every = *every[1:], every[0]  # The free roll is last, so that no other action moves.
        case Reroll() if turn.score:
            return _keeps_by_mask(hand.roll, turn.dice, turn.die)
        case Reroll():
            keeps = _keeps_by_mask(hand.roll if hand.rolls_left else (), turn.dice, turn.die)
            boxes = (Box(box) if hand.roll and box in hand.boxes else None for box in turn.scorers)
            return *keeps[:-1], *boxes
        case KeepScoring():
            every = ROLL, BANK, *_keeps_by_mask(hand.roll, turn.dice, turn.die)[1:]
        case OwnTurn():
            every = turn.survey.moves
    legal = turn.moves(hand)
    return tuple(move if move in legal else None for move in every)


def only_rolls_or_banks(turn: AnyTurn) -> bool:
    if isinstance(turn, OwnTurn):
        return set(turn.survey.moves) <= {ROLL, BANK}
    return isinstance(turn, RollOrBank)


@lru_cache(4096)
def _keeps_by_mask(roll: Faces, dice: int, die: Die) -> tuple[Keep | None, ...]:
    """Each bit mask over the ascending dice is a keep, or None if they are not there."""
    return tuple(
        Keep([face for place, face in enumerate(roll) if mask >> place & 1], die)
        if roll and mask < 1 << len(roll)
        else None
        for mask in range(1 << dice)
    )


def observed(state: State, seat: int) -> list[Feature]:
    """A seat sees itself first, and then the others in order of play."""
    match = state.rules.match
    around = [(seat + step) % match.seats for step in range(match.seats)]
    if isinstance(match, Race):
        features = _of_race(match, state.standing, state.hand, around)
    elif isinstance(match, Rounds):
        features = _of_rounds(match, state.standing, state.hand, around)
    else:
        assert isinstance(match, Scorecard)
        features = _of_scorecard(match, state.standing, state.hand, around)
    return [*features, Feature(around.index(state.seat), match.seats - 1)]


def _of_race(match: Race, standing: Any, hand: Hand, around: list[int]) -> list[Feature]:
    plays_on = match.finish != "first"
    most = match.target + (MAX_WRITTEN_SCORE * match.turn.unit if plays_on else 0)
    return [
        *(Feature(standing.scores[seat], most) for seat in around),
        *_of_hand(match.turn, hand, most),
        *([Feature(standing.seat, match.seats - 1)] if plays_on else []),
        *(Feature(standing.farkles[seat], RUN - 1) for seat in around if standing.farkles),
    ]


def _of_rounds(match: Rounds, standing: Any, hand: Hand, around: list[int]) -> list[Feature]:
    (least, most), chips = match.turn.limits, (match.chips or 0) * match.seats
    least, starts = min(0, least), [0, *(match.sign * each for each in match.head_start or ())]
    lowest, highest = least * match.rounds + min(starts), max(0, most) * match.rounds + max(starts)
    return [
        *_of_hand(match.turn, hand, most),
        Feature(standing.to_beat or 0, max(0, most), least),
        Feature(standing.results.count(standing.to_beat), match.seats),
        Feature(max(0, standing.after), match.seats - 1),
        Feature(match.rounds - standing.round, match.rounds - 1),
        Feature(standing.rolloff, 1),
        Feature(standing.pot, chips),
        *(Feature(standing.scores[seat], highest, lowest) for seat in around),
        *(Feature(standing.chips[seat] if standing.chips else 0, chips) for seat in around),
    ]


def _of_scorecard(match: Scorecard, standing: Any, hand: Hand, around: list[int]) -> list[Feature]:
    boxes, bonus, most = match.boxes, match.bonus, match.highest_total
    return [
        *_of_hand(match.turn, hand, most),
        *(Feature(standing.scores[seat], most) for seat in around),
        *(Feature(box in standing.open_boxes[seat], 1) for seat in around for box in boxes),
        *(Feature(standing.upper[seat], bonus.at) for seat in around if bonus),
    ]


def _of_hand(turn: AnyTurn, hand: Hand, most: int) -> list[Feature]:
    """`most` is the largest total that can matter to the match."""
    match turn:
        case RollOrBank():
            return [
                Feature(hand.total, max(most, turn.safety or 0)),
                Feature(hand.warned, 1),
                Feature(hand.rolls_left or 0, turn.max_rolls or 0),
            ]
        case KeepOne():
            kept = [Feature(hand.kept.count(face), turn.dice) for face in turn.die.faces]
            free = (
                Feature(flag, 1) for flag in (hand.free_used, hand.keep_two) if flag is not None
            )
            return [*_of_dice(hand.roll, turn.die, turn.dice), *kept, *free]
        case KeepScoring():
            total = Feature(hand.total, max(most, turn.opening))
            kept = [Feature(len(hand.kept), turn.dice)]
            return [total, *kept, *_of_dice(hand.roll, turn.die, turn.dice)]
        case Reroll():
            return [*_of_dice(hand.roll, turn.die, turn.dice), Feature(hand.rolls_left, turn.rolls)]
    assert isinstance(turn, OwnTurn)
    parts = _parts(hand)
    return [
        feature for name, code in _codes(turn, most).items() for feature in code(parts.get(name))
    ]


def _of_dice(faces: Faces, die: Die, size: int) -> list[Feature]:
    places = [die.faces.index(face) + 1 for face in faces]
    return [Feature(place, len(die.faces)) for place in (places + [0] * size)[:size]]


# A turn of one's own is encoded by what the survey saw in each part of its hands.

Code = Callable[[Any], list[Feature]]


def _parts(hand: Hand) -> dict[str, Any]:
    if hasattr(hand, "_asdict"):
        return dict(hand._asdict())
    return {"hand": hand}


@lru_cache(16)
def _codes(turn: OwnTurn, most: int) -> dict[str, Code]:
    hands = [_parts(hand) for hand in turn.survey.hands]
    names = dict.fromkeys(name for parts in hands for name in parts)
    seen = {name: list(dict.fromkeys(parts.get(name) for parts in hands)) for name in names}
    if turn.open_ended:
        seen["total"].append(most)
    return {name: _code(name, values, turn.die) for name, values in seen.items()}


def _code(name: str, seen: list[Any], die: Die) -> Code:
    given = [value for value in seen if value is not None]
    if name in ("kept", "roll"):
        size = max(map(len, given))
        return lambda faces: _of_dice(faces or (), die, size)
    if len(given) == len(seen) or name == "total":
        if all(isinstance(value, int) for value in given):
            bounds = max(given), min(0, *given)
            return lambda number: [Feature(number or 0, *bounds)]
        if all(isinstance(value, tuple) for value in given):
            numbers = [0, *(number for value in given for number in value)]
            if all(isinstance(number, int) for number in numbers):
                size, bounds = max(map(len, given)), (max(numbers), min(numbers))
                return lambda row: [Feature(n, *bounds) for n in (*row, *[0] * size)[:size]]
    places = {value: place for place, value in enumerate(seen)}
    return lambda value: [Feature(places.get(value, len(seen)), len(seen))]
