"""The example games get the whole lab, though nothing in it is written for them."""

from random import Random
from xml.etree import ElementTree

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import threes
import threes.envs
from tests.support import ROOT, random_event
from threes.bots.kinds import bots_for
from threes.registry import game_from

SETTINGS = {"hog": {"target": 12}, "knucklebones": {"target": 12}, "ship_captain_crew": {}}


@pytest.fixture(scope="module", params=SETTINGS)
def example(request):
    """It gives the game and its settings. Loading plays its turn every way, so is done once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("threes.registry._loaded", {})
        yield game_from(str(ROOT / "examples" / f"{request.param}.py")), SETTINGS[request.param]


def last_move(position):
    return str(position.moves()[-1])


def text_of(thing):
    return " ".join(ElementTree.fromstring(thing._repr_html_()).itertext())


def test_every_bot_plays_in_the_arena_as_its_exact_rate_says(example):
    game, settings = example
    for bot in bots_for(game):
        result = threes.arena(game, [bot.kind, "optimal"], games=2000, seed=1, **settings)
        assert bot.about and result.bots[0].exact < 0.5 + 1e-9
        assert result.bots[0].rate == pytest.approx(result.bots[0].exact, abs=0.05)
    assert f"{result.bots[0].rate:.2%}" in text_of(result)


def test_a_grade_and_a_tournament_agree(example):
    game, settings = example
    grade = threes.grade(game, last_move, **settings)
    result = threes.tournament(game, [last_move, "optimal", "random"], **settings)
    assert result.pairs[0][1] == pytest.approx(grade.against_optimal) and result.bots[1].rank == 1
    assert sum(habit.share for habit in grade.habits) == pytest.approx(1)
    assert threes.hint(grade.leaks[0].position).best == grade.leaks[0].better
    assert grade.habits[0].sentence in text_of(grade) and "last_move" in text_of(result)


def test_best_play_and_a_turns_scores_are_listed(example):
    game, settings = example
    table, start = threes.policy(game, 1, **settings), threes.start(game, 1, **settings)
    hint = threes.hint(start)
    assert table["best"][0] == hint.best
    assert hint.moves[hint.best] in [pytest.approx(value) for value in table["value"][:10]]
    scores = threes.turn_scores(game, "optimal", **settings)
    assert sum(scores.values()) == pytest.approx(1) and f"{scores.mean:.4f}" in text_of(scores)


def test_a_notebook_draws_every_position(example):
    game, settings = example
    state, luck = threes.start(game, **settings), Random(1)
    while not state.finished:
        assert game.title in text_of(state) and text_of(threes.hint(state))
        state = state.apply(random_event(state, luck))
    played = threes.Game(game, ["bot:random", "bot:easy"], seed=1, **settings)
    assert "random" in text_of(played.review())


def test_both_environments_conform(example):
    game, settings = example
    check_env(gymnasium.make("threes/Game-v0", game=game, **settings).unwrapped)
    api_test(threes.envs.env(game, **settings), num_cycles=50)
