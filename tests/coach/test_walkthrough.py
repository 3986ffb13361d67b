"""A review that is stepped through, and the practice games that start from it."""

import pytest

from threes.coach.advice import hint, outlook
from threes.errors import IllegalMove, RecordError
from threes.games import GAMES
from threes.history.importing import Found
from threes.hosted.arrangement import Arrangement
from threes.hosted.history import history_of
from threes.present.walkthrough import study, walkthrough
from threes.record.read import read_record
from threes.record.saves import SaveFile
from threes.saved import SavedTable
from threes.sheets.sheet import Given
from threes.table.practice import practice
from threes.table.seating import Player, seated
from threes.table.table import Table

TIMID = """game = push
players = Ann, Bob
target = 30
real-dice = yes

Ann: 2 bank
Bob: 3
Ann: 4 bank
Bob: 6 6 6 6 6 bank
"""


def test_a_timid_player_is_told_the_habit_and_can_try_each_move_again():
    record = read_record(TIMID)
    ann, bob = walkthrough(record)[1].takeaways
    assert "roll on a little longer" in ann.habit.lead
    assert ann.habit.lines[0].startswith("Ann banked twice when rolling on was better. The worst")
    assert ann.turning_point.lead.startswith("Bob's turn 2 took Ann's chance of winning from")
    assert sorted(ann.retries) == [1, 4]
    assert (bob.habit, bob.retries) == (None, [])
    assert [study(record, 1, move)[1].good for move in (None, "bank", "roll")] == [0, 0, 1]
    drawn, said = study(record, 4, "roll")
    assert drawn.state.scores == (2, 0)
    assert [(each.label, each.remark) for each in said.alternatives] == [
        ("Roll", "best, your try"),
        ("Bank 4", "played"),
    ]
    assert study(record, 2)[1].lead.startswith("Bob rolls 3.")


@pytest.mark.parametrize(("event", "words"), [(-1, None), (99, None), (1, "keep 2"), (1, "6")])
def test_a_move_that_the_game_lacks_is_refused(event, words):
    with pytest.raises(IllegalMove):
        study(read_record(TIMID), event, words)


def with_comings(game, settings):
    table = Table.new(GAMES[game], seated(["bot:random"] * 2, GAMES[game]), settings, seed=3)
    for step in table.play_on():
        if step.end and len(table.record.turns) == 2:
            table.apply(table.check_join(Player("Cat", table.bots[0])))
        if step.end and len(table.record.turns) == 5 and not table.state.finished:
            table.apply(table.check_leave(0))
    return table.record


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("push", {"target": 30, "head-start": [5, 0]}),
        ("low", {"rounds": 3}),
        *(
            pytest.param(game, settings, marks=pytest.mark.thorough)
            for game, settings in [("midnight", {"rounds": 3}), ("low", {"chips": 5, "rounds": 3})]
        ),
    ],
)
def test_every_stop_opens_and_every_choice_can_be_played_on_from(game, settings):
    record = with_comings(game, settings)
    _, walk = walkthrough(record, wait=False)
    assert record.interludes
    assert len(walk.entrances) == len(record.turns)
    assert set(walk.entrances) <= {stop.event for stop in walk.stops}
    for stop in walk.stops:
        drawn, said = study(record, stop.event, wait=False)
        if said.alternatives:
            assert len(said.alternatives) == len(drawn.state.moves())
            table = Arrangement.for_practice(practice(record, stop.event, 0), "device")
            assert table.opening().state == drawn.state
            [own] = (index for index, seat in enumerate(table.seats) if seat.owner)
            assert own == (stop.seat if 0 in drawn.state.standing.left else 0)


def test_a_practice_game_is_graded_from_where_it_began_and_never_counted():
    table = SavedTable(practice(read_record(TIMID), 4, 0)).saved_to(SaveFile.new("push"))
    assert table.names == ("Ann", "Pip")
    table = SavedTable.resume(table.save_file.path)
    start = outlook(table.state).values
    while not table.state.finished:
        table.play(table.bot_move() if table.bot_to_move else hint(table.state).best)
    review, _ = walkthrough(table.record)
    assert review.chart[:3] == ((None, None), (None, None), start)
    assert len(review.chart) == len(table.record.turns) + 1
    assert (review.players["Ann"].lost, review.players["Ann"].mistakes) == (0, ())
    assert history_of().games() == []
    found = Found([table.save_file.path], Given())
    assert (found.files, len(found.faults)) == ([], 1)
    with pytest.raises(RecordError, match="practice game"):
        history_of().add([table.record])
