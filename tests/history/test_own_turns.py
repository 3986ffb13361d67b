"""A turn or a die of one's own gets records, sheets, a history and puzzles for nothing."""

from collections import Counter
from pathlib import Path

import pytest

import threes
from tests.history.keeping import listed
from tests.support import run_threes
from threes import registry
from threes.dice import DiceStream
from threes.errors import RecordError
from threes.games.die import Die
from threes.record.read import read_record
from threes.record.write import write_record

EXAMPLES = Path(__file__).parents[2] / "examples"
# By game: Ann's and Bob's turns as they are typed, Ann's as it is written, and their scores.
TYPED = {
    "hog": ("Take 3 234", "take  2 / 1, 6 bust", "take 3 / 2 3 4", (9, 0)),
    "knucklebones": ("Belly, 4 stop", "twist dog", "belly back bank", (7, 0)),
    "ship-captain-crew": ("65411 stand", "61123 / 5461 keep 6 / 2", "6 5 4 1 1 keep 1 1", (2, 8)),
}


@pytest.fixture(autouse=True)
def loaded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "_loaded", {})


def example(name):
    return registry.game_from(EXAMPLES / f"{name.replace('-', '_')}.py").name


def one_die_game(die):
    class OneDie(threes.Rules):
        name, title, summary = "one-die", "One die", "The lowest face busts."
        turn = threes.RollOrBank(1, lambda faces: "bust" if 1 in faces else faces[0], die=die)
        match = threes.Race(target=100)

    return registry.register(OneDie).name


def played(game, turns, top=""):
    return read_record(f"{top}game = {game}\nplayers = Ann, Bob\n{turns}")


@pytest.mark.parametrize("game", TYPED)
def test_a_typed_record_is_written_in_the_games_own_words_and_read_back(game):
    ann, bob, written, scores = TYPED[game]
    record = played(example(game), f"Ann: {ann}\nBob: {bob}")
    assert record.state.scores == scores
    assert f"Ann: {written}\n" in write_record(record)
    assert list(read_record(write_record(record)).events()) == list(record.events())


@pytest.mark.parametrize("game", TYPED)
def test_a_sheet_joins_the_history_and_the_statistics(game):
    Path("night.csv").write_text("Round,Ann,Bob\n1,12,-\n")
    run_threes(f"import night.csv --game {example(game)}")
    assert [each["game"] for each in listed()] == [game]
    assert "Ann 12, Bob 0" in run_threes("history").out
    found = threes.stats("Ann", grade=False)
    assert found.wins + found.unfinished == 1


def test_a_mistake_in_a_turn_of_ones_own_is_a_puzzle_and_then_a_random_bots_are():
    record = played(example("ship-captain-crew"), "Ann: 65411 keep all\nBob: score 8")
    Path("game.threes").write_text(write_record(record))
    threes.import_games("game.threes")
    sitting = threes.puzzles("Ann", "ship-captain-crew")
    puzzle = sitting.next()
    assert puzzle.own and sitting.answer(puzzle.id, "keep none").right
    puzzle = sitting.next()
    assert "played at random" in puzzle.origin
    assert sitting.answer(puzzle.id, threes.hint(puzzle.position).best).right


@pytest.mark.parametrize(
    ("game", "top", "turns", "fault"),
    [
        ("knucklebones", "Ann: belly bank\n", "", "Settings come first"),
        ("knucklebones", "", "Cy: belly bank", "not at this table"),
        ("knucklebones", "", "Ann: bely", "Did you mean 'belly'"),
        ("hog", "Ann: take 1 / 4\n", "", "Settings come first"),
        ("hog", "", "Ann: keep all", "no dice to keep now"),
    ],
)
def test_a_slip_in_the_games_own_words_is_named(game, top, turns, fault):
    with pytest.raises(RecordError, match=fault):
        played(example(game), turns, top)


def test_a_face_of_two_digits_is_not_queried_as_a_total():
    record = played(one_die_game(Die(range(1, 21))), "Ann: 12 bank\nBob: 20 bank")
    assert record.state.scores == (12, 20) and not record.notes.warning


def test_a_move_is_not_taken_for_the_faces_that_spell_it():
    game = one_die_game(Die([1, 2, 3, 4], names="BANK"))
    assert played(game, "Ann: ank bank").state.scores == (9, 0)


@pytest.mark.parametrize("dice", [DiceStream.from_seed(1), DiceStream.from_secret("ab", ["cd"])])
def test_a_weighted_die_falls_by_its_weights(dice):
    seen = Counter(dice.faces(0, 4000, Die([1, 3, 4, 6], weights=[1, 4, 4, 1])))
    shares = {face: count / 4000 for face, count in seen.items()}
    assert shares == pytest.approx({1: 0.1, 3: 0.4, 4: 0.4, 6: 0.1}, abs=0.025)
