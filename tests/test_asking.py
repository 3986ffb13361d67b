"""The form for any position makes what `threes.position` makes, and refuses in its own words."""

from dataclasses import replace

import pytest

import threes
from threes.games import GAMES
from threes.present.asking import blanks, position_from

THREE_ROLLS = {"bust": "points", "max-rolls": 3}


def asked(game, settings, players, **typed):
    answers = {name.replace("_", "-"): text.split(" ") for name, text in typed.items()}
    return position_from(GAMES[game].of(12, settings), players, answers)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("players", [2, 5])
def test_an_empty_form_is_the_start_of_the_game(game, players):
    for settings in [{}, *(preset.values for preset in game.presets)]:
        rules = game.of(players, settings)
        state = position_from(rules, players, {})
        assert (state.rules, state.scores, state.hand) == (
            rules,
            (0,) * players,
            rules.start().hand,
        )


@pytest.mark.parametrize(
    ("game", "settings", "typed", "parts"),
    [
        (
            "low",
            {"chips": 5},
            {"round": "3", "stacks": "2  6", "to_beat": "0", "after": "1", "roll": "3 1 6 6 2"},
            {"round": 3, "stacks": [2, 4, 6], "to_beat": 0, "after": 1, "roll": [3, 1, 6, 6, 2]},
        ),
        (
            "push",
            {"bust": "double"},
            {"scores": "41 49 0", "turn": "22", "warned": "warned", "pot": "not asked for"},
            {"scores": [41, 49, 0], "turn": 22, "warned": True},
        ),
        (
            "farkle",
            {"three-farkles": 500},
            {"scores": "1,000", "farkles": "2", "turn": "100", "roll": "1 2 3 4 4"},
            {"scores": [1000, 0, 0], "farkles": [2], "turn": 100, "roll": [1, 2, 3, 4, 4]},
        ),
        (
            "yacht",
            {},
            {"boxes": " ".join(GAMES["yacht"].of().match.boxes[1:]), "roll": "1 1 2 3 4"},
            {"scores": [0, 0, 0], "boxes": ["ones"], "roll": [1, 1, 2, 3, 4]},
        ),
        ("poker-dice", {}, {"to_beat": "A A K 9 J", "tied": "2"}, {"to_beat": "AAK9J", "tied": 2}),
    ],
)
def test_the_answers_make_the_position_that_flags_do(game, settings, typed, parts):
    assert asked(game, settings, 3, **typed) == threes.position(game, **settings, **parts)


def test_a_roll_off_for_chips_is_the_one_that_a_game_reaches():
    game = "game = low\nplayers = A, B, C\nchips = 3\nA: score 5\nB: score 9\nC: score 5\n"
    reached = threes.Game.read(game + "A: score 7\n").position
    state = asked("low", {"chips": 3}, 3, rolloff="2", to_beat="7")
    assert replace(state.standing, scores=reached.scores) == reached.standing


@pytest.mark.parametrize(
    ("game", "settings", "names"),
    [
        ("push", {}, "scores turn"),
        ("push", {"rounds": 5, **THREE_ROLLS}, "round scores after turn rolls"),
        ("low", {"rounds": 5}, "round scores after kept roll"),
        ("low", {"chips": 5}, "round stacks pot rolloff to-beat kept roll"),
        ("low", {"free-roll": "once"}, "to-beat kept roll free-used keep-two"),
    ],
)
def test_only_what_bears_on_the_rules_is_asked(game, settings, names):
    assert [blank.name for blank in blanks(GAMES[game].of(2, settings), 2)] == names.split()


@pytest.mark.parametrize(
    ("game", "settings", "typed", "told"),
    [
        ("low", {"chips": 5}, {"round": "11"}, "“Round” must be 1 to 10, not 11"),
        ("low", {"chips": 5, "ties": "carry"}, {"rolloff": "2"}, "only the last round"),
        ("low", {}, {"after": "0"}, "so fill in “Score to beat”"),
        ("low", {}, {"tied": "2"}, "fill in “Score to beat” too"),
        ("low", {}, {"kept": "3", "roll": "1 2"}, "You have 1 kept and 2 rolled"),
        ("poker-dice", {}, {"to_beat": "A"}, "“Hand to beat” needs all five dice"),
        ("push", {}, {"scores": "lots"}, "“Scores” needs a whole number, not 'lots'"),
        ("push", {}, {"scores": "100"}, "each score must be 0 to 99"),
        ("push", THREE_ROLLS, {"turn": "4"}, "Fill in “Rolls this turn” too"),
        ("yacht", {}, {"boxes": " ".join(GAMES["yacht"].of().match.boxes)}, "game is over"),
    ],
)
def test_an_impossible_position_is_refused_by_the_forms_labels(game, settings, typed, told):
    with pytest.raises(threes.SettingError, match=told):
        asked(game, settings, 3, **typed)
