"""A game reads in its reader's language, whoever played it or first listed it."""

import shutil

import pytest

from tests.english.made_up import made_up_language
from tests.history.keeping import BLUNDER, one_round, save
from tests.history.test_own_results import GAME
from tests.support import run_threes
from threes import registry
from threes.catalogue import speaking

RECORDS = [
    BLUNDER,
    one_round("2026-01-02 19:30", Ann=0, Bob=2),
    "game = low\nplayers = Ann, Bob\nchips = 5\nAnn: score 4\nBob: score 9",
    "game = poker-dice\nplayers = Ann, Bob\nAnn: A A A A A keep all\nBob: 9 9 J Q K keep all",
    "game = doubles\nplayers = Ann, Bob\ntarget = 12\nAnn: 1 2\nBob: 6 6 bank",
]


@pytest.fixture(autouse=True)
def made_up(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "_loaded", {})
    (tmp_path / "doubles.py").write_text(GAME)
    registry.load_games(str(tmp_path / "doubles.py"))
    for text in RECORDS:
        save(text)
    with made_up_language(tmp_path / "languages") as code:
        yield code


def shown():
    return [run_threes(words).out for words in ("history", "history --csv", "stats", "stats Ann")]


def test_nothing_that_is_kept_depends_on_who_read_it_first(home, made_up):
    in_english = shown()
    assert "Doubles (Target: 12)" in in_english[1] and "★Ann Five alike" in in_english[0]
    shutil.rmtree(home / "history")
    with speaking(made_up):
        assert shown() != in_english
    assert shown() == in_english


def test_a_game_that_is_not_loaded_has_its_house_rules_in_the_records_words():
    shown()
    registry._loaded.clear()
    assert "Doubles (target = 12)" in run_threes("history --csv").out
