"""Whole evenings of joins, leaves, slips and undos, held to a replay from scratch."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import any_rules, random_event
from tests.table.playing import any_turn
from threes.errors import ThreesError
from threes.games import GAMES
from threes.games.comings import GameOver, Join
from threes.present.corrections import undo_label
from threes.record.model import Header, Record
from threes.record.read import read_record
from threes.record.write import write_record
from threes.table.correct import correctable, corrected
from threes.table.seating import Player
from threes.table.table import Table


def any_correction(record, luck):
    index, supplied = luck.choice(correctable(record)), []
    words = any_turn(record.turns[index].opening, luck)
    while (correction := corrected(record, index, words, supplied)).missing and luck.random() < 0.9:
        supplied.append(any_turn(correction.missing.state, luck))
    for turn in correction.dropped if not correction.missing else ():
        stage = turn.opening.rules.match.stage(turn.opening.standing)
        may_go = stage and (stage.rolloff or turn.opening.chips or turn.opening.rules.turn.outright)
        assert may_go or correction.record.state.finished or correction.lost_interludes
    return correction


def any_change(table, luck, can_undo):
    what, seat = luck.random(), luck.randrange(table.rules.seats)
    if can_undo and (what < 0.15 or table.state.finished):
        return table.check_undo()
    if what < 0.3 and correctable(table.record):
        return table.check_correction(any_correction(table.record, luck))
    if 0.3 <= what < 0.5:
        name = f"P{luck.randrange(100)}"
        commands = [
            *[lambda: table.check_join(Player(name))] * 3,
            lambda: table.check_join(Player(name), table.rules.turn.unit),
            *[lambda: table.check_leave(seat)] * 3,
            lambda: table.check_rename(seat, name),
            table.check_game_over,
        ]
        try:
            return luck.choice(commands)()
        except ThreesError as refusal:
            assert str(refusal).endswith(".")
    if what < 0.85:
        return table.check_entry(any_turn(table.state, luck))
    return table.check_entry(str(random_event(table.state, luck)))


def check_nobody_is_cheated(record):
    state = record.state
    match, left = state.rules.match, set(state.standing.left)
    assert not left & set(state.winners or [state.seat])
    assert len(record.header.players) == len(state.scores) == state.rules.seats
    if chips := match.chips_of(state.standing):
        comings = [each.coming for each in record.interludes]
        brought = sum(each.points or match.chips for each in comings if isinstance(each, Join))
        in_all = record.header.rules.seats * match.chips + brought
        if not (left and GameOver() in comings):  # A leaver's stake goes back to nobody.
            assert sum(chips) + state.pot == in_all


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=20)
@given(st.data(), st.integers(0, 999))
def test_an_evening_can_be_undone_read_back_and_rebuilt_from_its_changes(game, data, seed):
    rules = data.draw(any_rules(games=[GAMES[game]]))
    names, luck = tuple("ABCDE"[: rules.seats]), Random(seed)
    header = Header(rules, names, (None,) * rules.seats, real_dice=True)
    table, rebuilt, earlier = Table(Record(header)), Table(Record(header)), []
    for _ in range(40):
        before = write_record(table.record)
        checked = any_change(table, luck, can_undo=bool(earlier))
        assert write_record(table.record) == before
        table.apply(checked)
        rebuilt.redo(checked.change)
        now = write_record(table.record)
        if checked.change.kind == "undo":
            assert now == earlier.pop()
        else:
            earlier.append(before)
        replayed = read_record(now)
        assert (replayed.state, replayed.turns) == (table.state, table.record.turns)
        assert replayed.dice_rolled == table.record.dice_rolled
        ours, theirs = (t.undoable and undo_label(t.undoable) for t in (table, rebuilt))
        assert (write_record(rebuilt.record), theirs) == (now, ours)
        check_nobody_is_cheated(table.record)
    resumed = Table(replayed)
    while resumed.undoable:
        resumed.undo()
        assert read_record(write_record(resumed.record)).state == resumed.state
    assert resumed.state == rules.start() and len(resumed.names) == rules.seats
