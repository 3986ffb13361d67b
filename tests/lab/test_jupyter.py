"""What a notebook shows."""

import json
from random import Random
from xml.etree import ElementTree

import nbclient
import nbformat
import pytest

import threes
from tests.support import ROOT, random_event, short
from threes.games import GAMES

NAME = "<img/>&"


def drawn(thing):
    return ElementTree.fromstring(thing._repr_html_())


def text_of(thing):
    return " ".join(drawn(thing).itertext())


@pytest.mark.parametrize("game", GAMES)
def test_every_position_of_a_game_draws_its_dice(game):
    state, luck = threes.start(game, **short(game)), Random(1)
    while not state.finished:
        state = state.apply(random_event(state, luck))
        dice = drawn(state).findall(".//svg")
        assert state.finished or len(dice) == len(state.kept + state.roll)
    assert state.rules.title in text_of(state)


def test_a_die_has_its_pips_and_a_hint_its_values():
    dice = drawn(threes.position("low", kept=[3], roll=[1, 2, 5, 6])).findall(".//svg")
    assert [len(die.findall("circle")) for die in dice] == [3, 1, 2, 5, 6]
    hint = threes.hint(threes.position("pig", turn=7, target=20))
    assert all(f"{value:.1%}" in text_of(hint) for value in hint.moves.values())


def test_a_position_tells_how_the_turn_stands():
    rolled = threes.position("low", roll=[1, 2, 3, 5, 6])
    assert "Seat 1, rolled 1 2 3 5 6." in text_of(rolled)
    assert "This turn: 1." in text_of(rolled.apply(threes.Keep([1, 3])))
    assert "Open: ones, twos" in text_of(threes.start("yacht"))


def test_a_distribution_has_a_bar_for_each_value():
    titles = drawn(threes.turn_scores("pig", "hold-20")).findall(".//rect/title")
    assert len(titles) == 7 and titles[0].text == "0: 62.4541%"
    assert "never ends" in text_of(threes.game_lengths("pig", [lambda p: "roll"], target=5))


def test_names_and_errors_stay_text():
    def strategy(position):
        return "bank"

    def faulty(position):
        raise ValueError(NAME)

    strategy.__name__ = f"a {NAME} a"
    game = threes.Game("pig", [NAME, "bot:folk"], seed=1, target=10)
    while not game.finished:
        game.play("bank")
    grade = threes.grade("pig", strategy, target=10)
    for thing in (
        game.review(),
        grade,
        threes.grade("pig", ["folk", faulty], target=10),
        threes.arena("pig", [strategy, "folk"], games=20, seed=1, target=10),
        threes.tournament("pig", {NAME: "hold-3", "b": "folk", "c": faulty}, target=10),
    ):
        assert NAME in text_of(thing) and drawn(thing).find(".//img") is None
        assert drawn(thing).find(".//table") is not None
    assert f"{grade.against_optimal:.4%}" in text_of(grade) and len(repr(grade)) < 200


@pytest.mark.thorough
def test_the_lesson_runs_and_bears_out_its_text(tmp_path):
    lesson = nbformat.read(ROOT / "examples" / "lesson.ipynb", as_version=4)
    nbclient.execute(lesson, cwd=tmp_path, timeout=300)
    outputs = [output for cell in lesson.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.output_type == "stream"]  # No warning.
    assert sum("image/png" in output.data for output in outputs) == 3
    shown = json.dumps([output.data for output in outputs])
    assert all(figure in shown for figure in ("62.45%", "53.4698%", "46.0080%", "(0, 4)"))
