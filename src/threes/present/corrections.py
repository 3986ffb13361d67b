"""What an undo would take back, and what a correction would change, in words."""

from collections.abc import Iterator, Sequence

from threes.catalogue import Listed, Message, Sentences, Text, say
from threes.games.events import Bank, Dice, Keep, Score
from threes.games.outcome import TurnEnd
from threes.present.labels import box_label, stage_label, turn_label
from threes.present.scorecard import cell
from threes.present.story import settled
from threes.present.turns import turn_words
from threes.record.model import Header, PlayedTurn
from threes.record.words import write_turn
from threes.table.correct import Correction
from threes.table.undo import Corrected, Entered, Rearranged, Renamed, Undoable

SHOWN_EVENTS = 8
NAMED_TURNS = 4  # Of those dropped; the rest are counted.


def undo_label(undoable: Undoable) -> str:
    """As in "Bob's bank of 11"."""
    done, header = undoable.done, undoable.header
    if isinstance(done, Corrected):
        turn = turn_label(done.turn, header.players[done.seat])
        what = say("correction-undo-correction", turn=turn)
    elif isinstance(done, Rearranged):
        what = _rearrangement(done, header)
    else:
        what = _entry(done, header)
    return say("correction-undo-with-bots", what=what) if undoable.bots_since else what


def queries(correction: Correction) -> list[str]:
    """What to show, and ask about, before a correction is saved."""
    return [str(each) for each in (correction.warning, *changes(correction)) if each]


def changes(correction: Correction) -> list[str]:
    """Everything that changes besides the turn itself, in sentences."""
    header = correction.record.header
    names = header.players
    told = [_rescored(was, now, names) for was, now in correction.rescored]
    told += [_resettled(was, now, names) for was, now in correction.resettled]
    if correction.dropped:
        told += [_dropped(correction.dropped, header)]
    for seat, was, now, in_chips in correction.totals:
        if in_chips or header.rules.turn.has_points:
            key = "correction-chips" if in_chips else "correction-score"
            told.append(say(key, name=names[seat], was=was, now=now))
    return [*told, *_winners(correction)]


def loss(correction: Correction) -> Text:
    """In short, why a correction needs the players' consent."""
    if not correction.dropped:
        return changes(correction)[0]
    return Message("correction-dropped", count=len(correction.dropped))


def _rearrangement(done: Rearranged, header: Header) -> str:
    if isinstance(done.what, Renamed):
        return say("coming-undo-rename", was=done.what.was, now=done.what.now)
    kind = type(done.what.coming).__name__.lower()
    return say(f"coming-undo-{kind}", name=header.players[done.seat])


def _entry(entered: Entered, header: Header) -> str:
    name, turn = header.players[entered.seat], header.rules.turn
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
        return say(key, name=name, made=cell(turn, end).text.lower())
    words = write_turn(events[:SHOWN_EVENTS], turn.dice) + ("…" if events[SHOWN_EVENTS:] else "")
    return say("correction-undo-entry", name=name, words=words)


def _rescored(was: PlayedTurn, now: PlayedTurn, names: Sequence[str]) -> str:
    turn = turn_label(was, names[was.seat])
    return say("correction-rescored", turn=turn, was=_made(was.end), now=_made(now.end))


def _made(end: TurnEnd | None) -> str:
    if end is None:
        return say("correction-made-unfinished")
    return say("correction-made", ending=end.ending, points=end.points)


def _resettled(was: TurnEnd, now: TurnEnd, names: Sequence[str]) -> str:
    before = was.settlement and say("correction-before", outcome=settled(was.settlement, names))
    after = now.settlement and say("correction-now", outcome=settled(now.settlement, names))
    return str(Sentences(say("correction-resettled", stage=stage_label(now.stage)), before, after))


def _dropped(turns: Sequence[PlayedTurn], header: Header) -> str:
    named = []
    for turn in turns[:NAMED_TURNS]:
        label = turn_label(turn, header.players[turn.seat])
        made = turn.end and turn_words(header.rules.turn).label(turn.end.points)
        named.append(say("correction-dropped-turn", turn=label, made=made) if made else label)
    if more := len(turns) - len(named):
        named.append(say("correction-dropped-more", count=more))
    return say("correction-dropped-named", count=len(turns), turns=Listed(named))


def _winners(correction: Correction) -> Iterator[str]:
    names = correction.record.header.players
    was = [names[seat] for seat in correction.basis.winners]
    now = [names[seat] for seat in correction.record.state.winners]
    if was and not now:
        yield say("correction-no-winner", was=Listed(was))
    elif now != was:
        key = "correction-other-winner" if was else "correction-winner"
        yield say(key, was=Listed(was), now=Listed(now))
