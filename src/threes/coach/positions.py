"""A position from a description, as `threes hint` takes it. What cannot arise is refused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace

from threes.errors import IllegalMove, SettingError, counted, listed, quoted, suggestion
from threes.games.base import Rules, State
from threes.games.events import Dice, Keep, Score, outcomes
from threes.games.keep import Keeping
from threes.games.race import MAX_WRITTEN_SCORE, Race, RaceState
from threes.games.settings import setting_name, whole_number
from threes.games.yacht import BOXES, ROLLS, YachtState
from threes.record.header import KNOWN_SETTINGS

PARTS = {
    "race": ("scores", "turn", "warned", "rolls"),
    "keep": ("kept", "roll", "to-beat", "tied", "after"),
    "boxes": ("scores", "roll", "rolls", "boxes"),
}


@dataclass(frozen=True)
class Sketch:
    """The parts of a position that were given."""

    scores: Sequence[int] | None = None  # The mover's first, then in order of play.
    turn: int | None = None
    warned: bool | None = None
    rolls: int | None = None  # Made so far this turn.
    kept: Sequence[int] | None = None
    roll: Sequence[int] | None = None
    to_beat: int | None = None
    tied: int | None = None  # How many players hold the score to beat.
    after: int | None = None
    boxes: Sequence[str] | None = None  # Still open.

    @property
    def given(self) -> list[str]:
        return [setting_name(f.name) for f in fields(self) if getattr(self, f.name) is not None]


def position(game: type[Rules], settings: Mapping[str, object], sketch: Sketch) -> State:
    parts = PARTS[game.family]
    for part in (*sketch.given, *map(setting_name, settings)):
        if part not in parts and part not in KNOWN_SETTINGS:
            advice = suggestion(part, game.settings())
            raise SettingError(
                f"A position in {game.name} has no {part}; it has {listed(parts)}.{advice}"
            )
    try:
        if issubclass(game, Race):
            scores = sketch.scores if sketch.scores is not None else (0, 0)
            return _race(game.of(len(scores), settings), scores, sketch)
        if issubclass(game, Keeping):
            return _keep(game, settings, sketch)
        return _boxes(game.of(len(sketch.scores or (0,)), settings), sketch)
    except IllegalMove as error:
        raise SettingError(f"That position cannot arise. {error}") from None


def _race(rules: Race, scores: Sequence[int], sketch: Sketch) -> RaceState:
    scores = tuple(_within("each score", score, 0, rules.target - 1) for score in scores)
    total = _within("turn", sketch.turn or 0, 0, MAX_WRITTEN_SCORE)
    if sketch.warned and rules.bust != "double":
        raise SettingError("warned applies only with bust = double.")
    if sketch.rolls is not None and not rules.max_rolls:
        raise SettingError("rolls applies only with max-rolls.")
    left = rules.max_rolls
    if rules.max_rolls:
        if total and sketch.rolls is None:
            raise SettingError("With max-rolls, give rolls too: how many were made this turn.")
        rolls = _within("rolls", sketch.rolls or 0, 0, rules.max_rolls - 1)
        if not rolls <= total <= 6 * rolls:
            raise IllegalMove(f"{counted(rolls, 'roll')} cannot make a turn total of {total}.")
        left = rules.max_rolls - rolls
    gains = {rules.worth(dice.faces) for dice, _ in outcomes(rules.dice)}
    made = {0}
    for amount in range(1, total + 1):
        if any(isinstance(gain, int) and amount - gain in made for gain in gains):
            made.add(amount)
    if total not in made:
        raise IllegalMove(f"No rolls make a turn total of {total} under these rules.")
    warned = bool(sketch.warned)
    return replace(rules.start(), scores=scores, turn_total=total, warned=warned, rolls_left=left)


def _keep(game: type[Keeping], settings: Mapping[str, object], sketch: Sketch) -> State:
    """A position in the first round."""
    if sketch.tied is not None and sketch.to_beat is None:
        raise SettingError("tied applies only with to-beat.")
    holders = 0 if sketch.to_beat is None else 1
    holders = holders if sketch.tied is None else _within("tied", sketch.tied, 1, 11)
    state = game.of(holders + 1 + _within("after", sketch.after or 0, 0, 11), settings).start()
    for _ in range(holders):
        state = state.apply(Score(_within("to-beat", sketch.to_beat, 0, game.possible[-1])))
    kept, roll = Keep(tuple(sketch.kept or ())).faces, Dice(tuple(sketch.roll or ())).faces
    if len(kept) >= game.dice or (roll and len(kept) + len(roll) != game.dice):
        have = f"{len(kept)} kept and {len(roll)} rolled"
        raise IllegalMove(f"There are {game.dice} dice, with at least one not kept; not {have}.")
    return replace(state, kept=kept, roll=tuple(sorted(roll)))


def _boxes(rules: Rules, sketch: Sketch) -> State:
    state = rules.start()
    assert isinstance(state, YachtState)
    named = BOXES if sketch.boxes is None else [setting_name(box) for box in sketch.boxes]
    for box in named or [""]:
        if box not in BOXES:
            raise SettingError(f"There is no box {quoted(box)}. The boxes are {listed(BOXES)}.")
    still_open = tuple(box for box in BOXES if box in named)
    scores = tuple(_within("each score", score, 0, 297) for score in sketch.scores or (0,))
    state = replace(state, scores=scores, open_boxes=(still_open,) * rules.seats)
    if not sketch.roll:
        if sketch.rolls:
            raise SettingError("rolls applies only with roll.")
        return state
    rolls = _within("rolls", 1 if sketch.rolls is None else sketch.rolls, 1, ROLLS)
    return replace(state.apply(Dice(tuple(sketch.roll))), rolls_left=ROLLS - rolls)


def _within(part: str, given: object, least: int, most: int) -> int:
    number = whole_number(given)
    if number is None or not least <= number <= most:
        raise SettingError(f"In this position {part} must be {least} to {most:,}, not {given}.")
    return number
