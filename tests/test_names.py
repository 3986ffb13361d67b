"""A game is found by whatever people call it."""

import pytest

import threes
from threes.envs import env
from threes.errors import RecordError, SettingError
from threes.present.rulebook import family
from threes.record.read import read_record
from threes.registry import game_named
from threes.sheets.labels import game_in
from threes.web.views.menu import menu

MEANT = {
    "low": ["Tripps", "trips", "THREES  away", "Five-dice Threes", "5 dice threes"],
    "push": ["One-die Threes", "one dice threes", "psuh"],
    "farkle": ["Ten Thousand", "tenthousand", "10,000", "10000", "Zilch", "Farkel"],
    "yacht": ["Yahtzee", "yatch"],
    "two-dice-pig": ["two-dice threes"],
}


@pytest.mark.parametrize("game", MEANT)
def test_another_name_or_a_near_miss_suggests_the_game(game):
    for typed in MEANT[game]:
        with pytest.raises(SettingError, match=rf"Did you mean {game}( \(.*\))?\?"):
            game_named(typed)


@pytest.mark.parametrize("typed", ["chess", "", "?", "big-pig", "x" * 10_000])
def test_a_name_like_none_lists_the_games(typed, monkeypatch):
    monkeypatch.setattr("threes.registry._loaded", {})
    with pytest.raises(SettingError, match="The games are push"):
        game_named(typed)


def test_threes_asks_which_is_meant_wherever_a_game_is_named():
    which = r"Which do you mean: push \(One-die Threes\) or low \(Five-dice Threes\)\?"
    with pytest.raises(RecordError, match=f"line 2: .*{which}"):
        read_record("players = Ann, Bob\ngame = Threes\n")
    for opened in (threes.Game, env):
        with pytest.raises(SettingError, match=which):
            opened("threes")


def test_a_sheet_may_be_titled_with_another_name():
    titles = ("Zilch, 3 May", "game = threes away", "Pig with the Tripps", "Yahtzee")
    assert [game and game.name for game in map(game_in, titles)] == ["farkle", "low", "pig", None]


def test_the_menus_give_the_other_names():
    called = {game.name: game.also_called for game in menu(None).games if game.also_called}
    assert called == {
        "low": "Also called Tripps or Threes Away.",
        "farkle": "Also called Ten Thousand or Zilch.",
    }
    lines = [line for part in family() for line in part.lines]
    for name, sentence in called.items():
        assert any(line.startswith(name) and line.endswith(sentence) for line in lines)
