"""The review of a game in which players joined or left, or which was ended early."""

import pytest

from threes.coach.advice import outlook
from threes.coach.review import analyse
from threes.coach.solutions import Solutions
from threes.present.review import review
from threes.record.read import read_record
from threes.solver import library

PUSH = "game = push\ntarget = 20\nplayers = "
EVENING = (
    PUSH
    + """Ann, Bob
Ann: 4 bank
Bob: 6 6 bank
Cy: joins with 5
Cy: 2 bank
Ann: 5 3
Bob: leaves
Cy: 6 bank
Ann: 2 bank
"""
)
CHIPS = """game = low
players = Ann, Bob, Cy
chips = 2
rounds = 3
Ann: score 5
Bob: leaves
Di: joins
Cy: score 9
Ann: leaves
"""


def read(text):
    return read_record("format = 2\n" + text)


@pytest.mark.parametrize(
    "text",
    [
        EVENING,
        EVENING + "game over\n",
        EVENING + "Cy: leaves\n",
        EVENING + "Cy: 6 6 bank\n",
        CHIPS,
        CHIPS + "game over\n",
        PUSH + "Ann\nAnn: 2 bank\nBob: joins\nBob: 2 bank\n",
        PUSH + "Ann\nAnn: 2 bank\ngame over\n",
        PUSH + "Ann, Bob\nBob: leaves\n",
        PUSH + "Ann, Bob\nAnn: 2 bank\nCy: joins\nCy: leaves\n",
    ],
)
def test_the_figures_add_up_as_shown_and_follow_the_chart(text):
    found = review(read(text))
    assert len(found.chart) == len(found.stages)
    for seat, account in enumerate(found.players.values()):
        *parts, end = (
            float(each.strip("≈ %")) for each in found.report.parts[-1].rows[1 + seat][1:]
        )
        assert sum(parts) == pytest.approx(end, abs=1e-9)
        curve = [row[seat] for row in found.chart if row[seat] is not None] or [0]
        assert (account.start, account.end) == (curve[0], curve[-1])


def test_a_joiner_starts_where_they_joined_and_a_leaver_ends_where_they_left():
    record = read(EVENING + "Cy: 6 6 bank\n")
    found, (joining, leaving) = review(record), record.interludes
    _, bob, cy = found.players.values()
    assert [row[1] is not None for row in found.chart] == [True] * 5 + [False] * 3
    assert [row[2] is not None for row in found.chart] == [False] * 2 + [True] * 6
    solutions = Solutions(record)
    assert cy.start == solutions.at(joining.after).values(joining.after)[2]
    assert bob.end == solutions.at(leaving.before).values(leaving.before)[1] > 0
    assert (bob.left, bob.joined, cy.left, cy.joined, cy.end) == (True, False, False, True, 1)
    assert "neither won nor lost" in found.report.parts[1].lines[0]


@pytest.mark.parametrize("ending", ["game over", "Cy: leaves", "Di: joins", "Di: joins\ngame over"])
def test_no_coming_or_early_end_is_luck(ending):
    before, after = (review(read(EVENING + last)).players["Ann"] for last in ("", ending))
    assert after.luck == pytest.approx(before.luck, abs=1e-12)
    assert (after.end == before.end) == (ending == "game over")


def test_an_early_end_is_marked():
    found = review(read(EVENING + "game over"))
    assert found.ended_early and any("ended early" in note for note in found.notes)
    assert not review(read(EVENING)).ended_early


def test_each_move_is_graded_against_those_playing_then():
    record = read(EVENING)
    last = analyse(record).seats[record.turns[-1].seat].choices[-1].verdict
    two = read(PUSH + "Ann, Cy\nAnn: score 4\nCy: score 13\nAnn: 2").state
    assert (last.values[0], last.method) == (pytest.approx(outlook(two).values[0]), "exact")


def test_a_passing_number_of_players_needs_no_slow_solve(monkeypatch):
    asked, solution = [], library.solution
    monkeypatch.setattr(
        library, "solution", lambda match, wait: asked.append(match.seats) or solution(match, wait)
    )
    assert review(read(EVENING + "Cy: 6 3\nAnn: 3\n")).method == "approximate"
    assert set(asked) == {2}


def test_a_joiners_turns_are_numbered_as_the_scorecard_has_them():
    late = PUSH + "Ann, Bob\nAnn: 3\nBob: 3\nAnn: 3\nCy: joins\nBob: 3\nCy: 3\n"
    assert review(read(late)).stages[-3:] == ("Turn 2",) * 3
