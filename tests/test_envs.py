import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import threes
import threes.envs
from tests.support import ROOT, named

# The checkers' advice on observations that are dictionaries, as masked actions call for.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

TABLES = [
    ("push", {"target": 30}),
    ("push", {"target": 20, "bust": "double", "seats": 3}),
    ("push", {"target": 5, "bust": "points", "max_rolls": 1}),
    ("low", {}),
    ("low", {"chips": 2, "seats": 4, "ties": "carry"}),
    ("low", {"free_roll": "once"}),
    ("low", {"seats": 1, "rounds": 2}),
    ("pig", {"target": 20, "seats": 1}),
    ("two-dice-pig", {"target": 30}),
    ("midnight", {"rounds": 2}),
    ("yacht", {}),
    ("farkle", {"target": 300, "finish": "first", "head_start": [0, 50]}),
    ("poker-dice", {}),
]


@pytest.mark.parametrize(("game", "settings"), TABLES, ids=named)
def test_pettingzoo_conformance(game, settings):
    api_test(threes.envs.env(game, **settings), num_cycles=200)
    seed_test(lambda: threes.envs.env(game, **settings), num_cycles=100)
    env = threes.envs.env(game, render_mode="ansi", **settings)
    env.reset(seed=1)
    assert all(env.observe(agent) in env.observation_space(agent) for agent in env.possible_agents)
    assert "scores=" in env.render()


@pytest.mark.parametrize(("game", "settings"), TABLES, ids=named)
def test_gymnasium_conformance(game, settings):
    env = gymnasium.make(
        f"threes/{game.title().replace('-', '')}-v0", opponent="random", **settings
    )
    check_env(env.unwrapped)
    assert env.reset(seed=1)[1]["action_mask"].any()


def test_a_game_of_ones_own_is_an_environment(monkeypatch):
    monkeypatch.setattr("threes.registry._loaded", {})
    file = str(ROOT / "examples" / "big_pig.py")
    env = gymnasium.make("threes/Game-v0", game=file, opponent="folk", target=30)
    check_env(env.unwrapped)
    api_test(threes.envs.env(type(env.unwrapped.position.rules), target=30), num_cycles=50)
    assert env.unwrapped.position.rules.name == "big-pig"


def test_an_agent_wins_as_often_as_its_exact_grade_says():
    env, rewards = gymnasium.make("threes/Push-v0", opponent="random", target=20), []
    for seed in range(1500):
        observation, over = env.reset(seed=seed)[0], False
        while not over:
            score, _, total = observation["observation"][:3]
            observation, reward, over, _, _ = env.step(int(total >= min(10, 20 - score)))
        rewards.append(reward)
    exact = threes.grade("push", "hold-10", against="random", target=20).against_rival
    assert set(rewards) == {-1, 1} and (np.mean(rewards) + 1) / 2 == pytest.approx(exact, abs=0.04)


def test_an_action_is_a_mask_over_the_ascending_dice_and_a_masked_one_loses():
    env = threes.envs.env("low")
    env.reset(seed=3)
    roll = env.position.roll
    env.step(0b00101 - 1)
    assert env.position.kept == (roll[0], roll[2])
    assert env.observe("player_0")["action_mask"].tolist() == [1] * 7 + [0] * 24
    assert not env.observe("player_1")["action_mask"].any()
    with pytest.raises(threes.IllegalMove, match="0 to 30"):
        env.step(31)
    env.step(30)
    assert env.rewards["player_0"] == -1 and all(env.terminations.values())


def test_a_game_that_goes_on_too_long_is_truncated():
    env = threes.envs.env("push", max_moves=50)
    env.reset(seed=1)
    for _ in range(50):
        if not env.truncations[env.agent_selection]:
            env.step(0)
    assert all(env.truncations.values()) and not any(env.terminations.values())


def test_without_the_extra_the_error_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import threes.envs"
    assert (
        "'rl' extra"
        in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    )


def test_action_masks_follow_the_game_through_gymnasiums_wrappers():
    env = gymnasium.make("threes/Low-v0", opponent="folk")
    observation, over = env.reset(seed=1)[0], False
    while not over:
        masks = env.get_wrapper_attr("action_masks")()
        assert masks.dtype == bool and masks.tolist() == observation["action_mask"].tolist()
        observation, _, over, _, _ = env.step(masks.argmax())
    table = threes.envs.env("low")
    table.reset(options={"kept": [3, 3, 3], "roll": [1, 6]})
    assert np.flatnonzero(table.action_masks()).tolist() == [0, 1, 2]


@pytest.mark.parametrize(
    ("game", "parts"),
    [
        ("pig", {"scores": (41, 49), "turn": 22}),
        ("low", {"kept": [3], "roll": [1, 2, 5, 6], "to_beat": 5}),
        ("yacht", {"roll": [1, 2, 2, 5, 6], "boxes": ["ones", "yacht"], "scores": (90, 80)}),
    ],
)
def test_reset_starts_from_a_position_or_its_parts(game, parts):
    position = threes.position(game, **parts)
    for env in (
        gymnasium.make("threes/Game-v0", game=game, opponent="random"),
        threes.envs.env(game),
    ):
        for options in (parts, {"position": position}):
            env.reset(seed=1, options=options)
            assert env.unwrapped.position == position
        env.step(env.unwrapped.action_masks().argmax())
        assert env.unwrapped.position != position


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": 3}, "cannot take the option 'level'"),
        ({"target": 50}, "cannot take the option 'target'"),
        ({"position": threes.start("push"), "turn": 5}, "cannot take the option 'turn'"),
        ({"position": threes.start("push", target=50)}, "target = 50"),
        ({"position": "41,49"}, "threes.position"),
        ({"scores": (1, 2, 4)}, "3 seats"),
        ("start", "a dictionary"),
    ],
)
def test_reset_refuses_what_it_does_not_know(options, cause):
    for env in (
        gymnasium.make("threes/Push-v0", opponent="folk").unwrapped,
        threes.envs.env("push"),
    ):
        with pytest.raises(threes.SettingError, match=cause):
            env.reset(options=options)
