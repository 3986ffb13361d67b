"""A puzzle's answer cannot be guessed from the player's habit, and answers outlast a merge."""

from collections import Counter

import pytest

import threes
from tests.history.keeping import BLUNDER, one_round, save
from tests.support import run_threes
from threes.history.notes import Notes
from threes.record.write import write_record


def play(game, kind, count, **settings):
    """Ann plays as a bot of this kind would."""
    for seed in range(count):
        bots = threes.Game(game, [f"bot:{kind}", "bot:optimal"], seed=seed, **settings)
        lines = bots.record.splitlines()
        text = "\n".join(line for line in lines if not line.startswith(("bots", "seed")))
        save(text.replace(kind, "Ann").replace("optimal", "Bob"))


def solve(name, game, count):
    """Each comes from a sitting of its own, as on the page."""
    for _ in range(count):
        puzzle = threes.puzzles(name, game).next()
        answer = threes.puzzles(name, game).answer(puzzle.id, threes.hint(puzzle.position).best)
        assert answer.right
        yield puzzle, answer


@pytest.mark.parametrize(
    ("kind", "habit"),
    [("hold-6", "bank"), pytest.param("hold-45", "roll", marks=pytest.mark.thorough)],
)
def test_a_players_habit_is_right_in_about_half(kind, habit):
    play("push", kind, 8)
    solved = list(solve("Ann", "push", 16))
    assert 5 <= Counter(answer.best for _, answer in solved)[habit] <= 11
    assert len({puzzle.position for puzzle, _ in solved}) >= 15
    assert len({puzzle.origin for puzzle, _ in solved}) == 1
    for puzzle, answer in solved:
        assert puzzle.own != ("dice were changed" in answer.reason)
        assert threes.Game.read(write_record(puzzle.record)).position == puzzle.position


@pytest.mark.thorough
def test_a_newcomers_answers_are_mixed_even_if_all_are_skipped():
    sitting = threes.puzzles(game="push")
    answers = Counter(threes.hint(sitting.next().position).best for _ in range(12))
    assert min(answers["roll"], answers["bank"]) >= 3


def test_one_who_keeps_too_many_meets_dice_that_should_be_kept():
    play("low", "folk", 12)
    nearby = [a for _, a in solve("Ann", "low", 8) if "dice were changed" in a.reason]
    assert nearby
    for answer in nearby:
        best, other, *_ = answer.hint.moves
        assert len(best.faces) > len(other.faces)


def test_what_a_name_has_solved_stays_solved_once_it_is_merged():
    save(BLUNDER.replace("Ann", "Annie"))
    save(one_round(Ann=1, Bob=2))
    ((puzzle, _),) = solve("Annie", "low", 1)
    notes = Notes().puzzles
    run_threes("stats Ann --merge Annie")
    assert puzzle.own and not threes.puzzles("Ann", "low").next().own
    run_threes("stats Annie --unmerge")
    assert Notes().puzzles == notes and not threes.puzzles("Annie", "low").next().own


@pytest.mark.parametrize("id", ["low-1-2.0.99", "nothing.1.1", "push-1-3.0.0", "low-1-2.x.1"])
def test_an_id_that_leads_to_no_choice_is_refused(id):
    with pytest.raises(threes.ThreesError, match="There is no puzzle"):
        threes.puzzles().answer(id, "roll")
