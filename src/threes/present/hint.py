"""A hint in words. A child should be able to read each sentence."""

from fractions import Fraction

from threes.catalogue import Listed, say
from threes.coach.facts import Hint
from threes.games.base import Rules, State
from threes.games.events import Keep, Move
from threes.present.labels import move_label
from threes.present.matches import match_words
from threes.present.report import Part, Report
from threes.present.turns.words import article
from threes.present.values import shown, unit_name, unit_notes

MOST_MOVES, FEW_MOVES = 8, 3
HOPELESS = 0.0005  # A chance of winning that would be written as 0.0%.


def hint_report(hint: Hint, typed: bool = False, brief: bool = False) -> Report:
    """Its title is the advice, and its rows are the first of `hint.moves`, in that order.

    `typed` names each move by the words that make it. `brief` is for a corner of a phone.
    """
    heading = say("pagecoach-chances", unit=hint.unit) if brief else unit_name(hint.unit)
    rows = [[say("hint-move"), heading]]
    for move, value in list(hint.moves.items())[: FEW_MOVES if brief else MOST_MOVES]:
        label = str(move) if typed else move_label(move, hint.position)
        rows.append([label, shown(value, hint.unit, hint.method)])
        if hint.unit == "win" and value < HOPELESS and move != hint.best:
            break
    lines, others = [], len(hint.moves) - len(rows[1:])
    if others and not brief:
        lines.append(say("hint-others", count=others))
    if hint.method == "approximate" and not brief:
        lines.append(say("hint-approximate"))
    return Report(advice(hint), [Part(rows=rows, lines=[*lines, *unit_notes(hint.unit)])])


def advice(hint: Hint) -> str:
    """The best move, and why. Each reason's sentence takes the facts that it needs."""
    state, (name, points, risk, face) = hint.position, hint.reason
    rules = state.rules
    if name == "for-score" and not rules.turn.has_points:
        name = "to-win"  # Hands have no average.
    if name == "to-win" and not match_words(rules.match).mark(state):
        name = "best-chance"  # No score is needed yet.
    return say(
        f"hint-why-{name}",
        move=move_label(hint.best) if name == "forced" else _told(state, hint.best),
        points=points,
        exact=hint.method == "exact",
        hands=not rules.turn.has_points,
        lowest=rules.match.sign < 0,
        **face_facts(rules, face),
        **_odds(risk),
    )


def face_facts(rules: Rules, face: int | None) -> dict[str, object]:
    """For a sentence about "a 3" or, with no face, about "a bust" by this game's word for it."""
    if face is None:
        return {"what": rules.name}
    name = rules.turn.die.name(face)
    return {"what": "one-face", "face": name, "article": article(name)}


def faces_named(state: State, keep: Keep) -> Listed:
    return Listed(map(state.rules.turn.die.name, keep.faces))


def _told(state: State, move: Move) -> str:
    """The move, as something to be done."""
    if not isinstance(move, Keep):
        return move_label(move)
    faces, rest = faces_named(state, move), len(state.roll) - len(move.faces)
    if not rest:
        return say("hint-keep-all", dice=len(state.roll))
    if state.rules.turn.is_free_roll(move):
        return say("hint-free-roll")
    if not move.faces:
        return say("hint-keep-none", dice=len(state.roll))
    if state.rules.turn.open_ended:  # Whether to roll the rest is a choice of its own.
        return say("hint-keep-leaving", faces=faces, rest=rest)
    return say("hint-keep-and-roll", faces=faces, rest=rest)


def _odds(chance: float) -> dict[str, object]:
    """As in "1 in 6", "2 in 3" or "about 1 in 43"."""
    near = Fraction(chance).limit_denominator(10)
    if 0 < chance <= 0.1:
        near = Fraction(1, round(1 / chance))
    return {"times": near.numerator, "out-of": near.denominator, "about": abs(near - chance) > 1e-9}
