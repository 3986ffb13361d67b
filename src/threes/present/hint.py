"""A hint in words. A child should be able to read each sentence."""

from fractions import Fraction

from threes.catalogue import Sentences, decimal, say
from threes.coach.facts import Hint, Reason
from threes.games.base import Rules, State
from threes.games.die import less
from threes.games.events import Box, Keep, Move
from threes.games.poker_dice import hand_ranked
from threes.present.labels import article, move_label
from threes.present.report import Part, Report
from threes.present.tutor import doing, faces_named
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
    lines = [_worded(hint, remark) for remark in hint.remarks]
    if (others := len(hint.moves) - len(rows[1:])) and not brief:
        lines.append(say("hint-others", count=others))
    if hint.method == "approximate" and not brief:
        lines.append(say("hint-approximate"))
    part = Part(rows=rows, lines=[*lines, *unit_notes(hint.unit)])
    return Report(_worded(hint, hint.reason), [part])


def advice(hint: Hint) -> str:
    """The best move and why, and then the remarks."""
    return str(Sentences(*(_worded(hint, each) for each in (hint.reason, *hint.remarks))))


def _worded(hint: Hint, reason: Reason) -> str:
    """Each reason's sentence takes the facts that it needs."""
    state, name = hint.position, reason.name
    rules = state.rules
    if name == "to-win" and not rules.match.mark(state.standing):
        name = "best-chance"  # No score is needed yet.
    places = 1 if len({f"{mean:.1f}" for mean in reason.means}) > 1 else 2
    mark = "" if hint.method == "exact" else "≈"
    mean, other_mean = (mark + decimal(mean, places) for mean in reason.means)
    if name in ("beats", "reaches"):
        mean, other_mean = (shown(chance, "win") for chance in reason.means)
    hand = name == "reaches" and hand_ranked(reason.points)
    return say(
        f"hint-why-{name}",
        move=move_label(hint.best) if name == "forced" else _told(state, hint.best),
        other=_beside(state, hint.best, reason.other) if reason.other else "",
        doing=doing(state, reason.other or hint.best, "done"),
        points=reason.points,
        until=reason.until,
        hand=say(f"game-hand-{hand[0]}") if hand else "",
        mean=mean,
        theirs=other_mean,
        card=bool(rules.match.boxes),
        exact=hint.method == "exact",
        hands=not rules.turn.has_points,
        lowest=rules.match.sign < 0,
        **face_facts(rules, reason.face),
        **_odds(reason.risk),
    )


def _beside(state: State, best: Move, other: Move) -> str:
    """Another move, told by how it differs where that is shorter: "keeping the 1 too"."""
    if isinstance(best, Keep) and isinstance(other, Keep) and best.faces and other.faces:
        more, fewer = less(other.faces, best.faces), less(best.faces, other.faces)
        if not more:
            return say("hint-keeping-only", faces=faces_named(state, other.faces, only=True))
        if not fewer and other.faces != state.roll and set(more).isdisjoint(best.faces):
            return say("hint-keeping-too", faces=faces_named(state, more))
    return doing(state, other, "advised")


def face_facts(rules: Rules, face: int | None) -> dict[str, object]:
    """For a sentence about "a 3" or, with no face, about "a bust" by this game's word for it."""
    if face is None:
        return {"what": rules.name}
    name = rules.turn.die.name(face)
    return {"what": "one-face", "face": name, "article": article(name)}


def _told(state: State, move: Move) -> str:
    """The move, as something to be done."""
    if isinstance(move, Box):
        return say("hint-fill", move=move_label(move), points=state.points(move) or 0)
    if not isinstance(move, Keep):
        return move_label(move)
    faces, rest = faces_named(state, move.faces), len(state.roll) - len(move.faces)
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
