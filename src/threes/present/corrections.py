"""What an undo would take back, and what a correction would change, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from threes.catalogue import Listed, say, written
from threes.games.events import Bank, Dice, Keep, Score
from threes.games.outcome import TurnEnd
from threes.games.turns.base import AnyTurn
from threes.present.labels import box_label, turn_label
from threes.present.names import short_names
from threes.present.scene import shown_standing
from threes.present.scorecard import cell
from threes.record.model import Header, Interlude, PlayedTurn, Record
from threes.record.words import write_turn
from threes.table.correct import Correction
from threes.table.replay import Missing
from threes.table.undo import Corrected, Entered, Rearranged, Renamed, Undoable

SHOWN_EVENTS = 8
SHOWN_TURNS = 2  # Of the other turns that change; a sentence counts them all.

Row = tuple[str, str, str]  # What it is, and how it stands before and after.


@dataclass(frozen=True)
class Question:
    """A correction as it is put to the players. Nothing has changed yet."""

    title: str
    rows: Sequence[Row]  # The heading, the turn, and then each total or winner that changes.
    lines: Sequence[str]  # What the table cannot show.
    request: str | None  # Asks for a missing turn, without which it cannot be saved.


def undo_button(undoable: Undoable) -> str:
    """As in "Undo Bob's bank of 11", with a long name cut to fit."""
    what = undo_label(undoable, short_names(undoable.header.players))
    return say("correction-undo-button", what=what)


def undo_label(undoable: Undoable, names: Sequence[str] = ()) -> str:
    """As in "Bob's bank of 11"."""
    done, names = undoable.done, names or undoable.header.players
    if isinstance(done, Corrected):
        turn = turn_label(done.turn, names[done.seat])
        what = say("correction-undo-correction", turn=turn)
    elif isinstance(done, Rearranged):
        what = _rearrangement(done, names)
    else:
        what = _entry(done, names[done.seat], undoable.header.rules.turn)
    return say("correction-undo-with-bots", what=what) if undoable.bots_since else what


def question(correction: Correction) -> Question:
    """What to put to the players before a correction is saved."""
    header = correction.record.header
    turn = turn_label(correction.was, header.players[correction.was.seat])
    heading = ("", say("correction-before"), say("correction-after"))
    rows = [heading, _turn_row(correction.was, correction.turn, header)]
    title = say("correction-title", turn=turn)
    if correction.missing:  # The rest is not known until that turn is.
        return Question(title, rows, [], _request(correction.missing, correction.record))
    rows += [_turn_row(was, now, header) for was, now in correction.rescored[:SHOWN_TURNS]]
    rows += [*_total_rows(correction), *_winner_rows(correction)]
    warning = [str(correction.warning)] if correction.warning else []
    return Question(title, rows, [*warning, *_losses(correction), *_pots(correction)], None)


def queries(correction: Correction) -> list[str]:
    """What to show, and ask about, before a correction is saved."""
    return [str(each) for each in (correction.warning, *changes(correction)) if each]


def changes(correction: Correction) -> list[str]:
    """Everything that changes besides the turn and its own points, in sentences."""
    if correction.missing:
        return [_request(correction.missing, correction.record)]
    rows = [_turn_row(was, now, correction.record.header) for was, now in correction.rescored]
    rows += [
        *(_total_rows(correction) if correction.moves_totals else ()),
        *_winner_rows(correction),
    ]
    figures = [say("correction-row", what=what, was=was, now=now) for what, was, now in rows]
    return [*_losses(correction), *_pots(correction), *figures]


def loss(correction: Correction) -> str:
    """In short, why a correction needs the players' consent."""
    if correction.missing or correction.supplied:
        return say("correction-needs-turn")
    return changes(correction)[0]


def _rearrangement(done: Rearranged, names: Sequence[str]) -> str:
    if isinstance(done.what, Renamed):
        return say("coming-undo-rename", was=done.what.was, now=done.what.now)
    return _coming(done.what, names)


def _entry(entered: Entered, name: str, turn: AnyTurn) -> str:
    events, end = entered.events, entered.end
    if end and end.box:
        return say("correction-undo-box", name=name, points=end.points, box=box_label(end.box))
    match events:
        case [Dice() as dice]:
            return say("correction-undo-roll", name=name, dice=dice)
        case [Keep(())]:
            return say("correction-undo-keep-none", name=name)
        case [Keep(faces)]:
            return say("correction-undo-keep", name=name, dice=turn.die.spelled(faces))
        case [Bank()] if end:
            return say("correction-undo-bank", name=name, points=end.points)
        case [Score()] if end:
            return say("correction-undo-score", name=name, points=end.points)
    if end and entered.from_start:
        key = "correction-undo-bust" if end.ending == "bust" else "correction-undo-turn"
        return say(key, name=name, made=cell(turn, end).text)
    words = write_turn(events[:SHOWN_EVENTS], turn.dice) + ("…" if events[SHOWN_EVENTS:] else "")
    return say("correction-undo-entry", name=name, words=words)


def _turn_row(was: PlayedTurn, now: PlayedTurn, header: Header) -> Row:
    name = header.players[was.seat]
    if was.end and now.end and was.end.box != now.end.box:
        turn = say("correction-turn-of", name=name)
        return turn, _in_box(was.end), _in_box(now.end)
    return turn_label(was, name), _made(was), _made(now)


def _in_box(end: TurnEnd) -> str:
    return say("correction-in-box", points=end.points, box=box_label(end.box))


def _made(turn: PlayedTurn) -> str:
    if turn.end is None:
        return say("correction-unfinished")
    return str(cell(turn.opening.rules.turn, turn.end))


def _total_rows(correction: Correction) -> Iterator[Row]:
    before, after = correction.basis, correction.record.state
    match, key = before.rules.match, "correction-chips"
    was, now = match.chips_of(shown_standing(before)), match.chips_of(shown_standing(after))
    if not (was and now):
        if not before.rules.turn.has_points:
            return
        was, now, key = before.scores, after.scores, "correction-total"
    # A lost joining leaves fewer seats.
    for name, old, new in zip(correction.record.header.players, was, now, strict=False):
        if old != new:
            yield say(key, name=name), written(old), written(new)


def _winner_rows(correction: Correction) -> Iterator[Row]:
    was, now = correction.basis.winners, correction.record.state.winners
    if was != now:
        after = _winners(now, correction.record.header.players)
        yield say("correction-winner"), _winners(was, correction.names), after


def _winners(seats: Sequence[int], names: Sequence[str]) -> str:
    if not seats:
        return say("correction-no-winner")
    return say("correction-winners", names=Listed(names[seat] for seat in seats))


def _losses(correction: Correction) -> Iterator[str]:
    """What is no longer as it was played: a sentence at most for each kind."""
    if correction.dropped:
        yield _dropped(correction.dropped, correction.names)
    if correction.lost_interludes:
        lost = (_coming(each, correction.names) for each in correction.lost_interludes)
        yield say("correction-lost", what=Listed(lost))
    if correction.rescored:
        yield _rescored(correction)


def _dropped(turns: Sequence[PlayedTurn], names: Sequence[str]) -> str:
    stages = {turn.opening.rules.match.stage(turn.opening.standing) for turn in turns}
    if len(stages) == 1 and (stage := stages.pop()) and stage.rolloff:
        return say("correction-dropped-rolloff", round=stage.round)
    first = turn_label(turns[0], names[turns[0].seat])
    return say("correction-dropped", count=len(turns), first=first)


def _coming(interlude: Interlude, names: Sequence[str]) -> str:
    kind = type(interlude.coming).__name__.lower()
    return say(f"coming-undo-{kind}", name=names[interlude.seat])


def _rescored(correction: Correction) -> str:
    was, now = correction.rescored[0]
    name = correction.names[was.seat]
    if was.end and now.end and was.end.box != now.end.box:
        boxes = {"one": box_label(now.end.box), "other": box_label(was.end.box)}
        return say("correction-swapped", name=name, **boxes)
    return say("correction-rescored", count=len(correction.rescored), first=turn_label(was, name))


def _pots(correction: Correction) -> Iterator[str]:
    """Who now takes the first pot that goes elsewhere. The chips show what follows from it."""
    for number, now in correction.resettled[:1]:
        names = Listed(correction.record.header.players[seat] for seat in now.seats)
        yield say(f"correction-settled-{now.kind}", names=names, round=number)


def _request(missing: Missing, record: Record) -> str:
    state, names = missing.state, record.header.players
    name, stage = names[state.seat], state.rules.match.stage(state.standing)
    if missing.begun:
        dice = write_turn(missing.begun, state.rules.turn.dice)
        return say("correction-ask-rest", name=name, dice=dice)
    if stage is None:
        return say("correction-ask-turn", name=name)
    if not stage.rolloff:
        return say("correction-ask-round", name=name, round=stage.round)
    settlements = (each.end.settlement for each in reversed(record.turns) if each.end)
    tie = next(filter(None, settlements), None)
    if tie is None or tie.kind != "rolloff":
        return say("correction-ask-rolloff", name=name)
    tied = Listed(names[seat] for seat in tie.seats)
    return say("correction-ask-tie", names=tied, round=stage.round, name=name)
