"""The Python API, given what people really pass to it."""

import pickle

import numpy as np
import pytest

import threes
from threes import Box, Dice, Game, Keep, Score, start


def test_numpy_numbers_are_numbers():
    faces = np.random.default_rng(1).integers(1, 7, 5)
    rolled = start("low").apply(Dice(faces))
    assert rolled == threes.position("low", roll=faces, after=1)
    assert rolled.apply(Keep(faces[:2])).kept == tuple(sorted(faces[:2].tolist()))
    scores = start("push").apply(Score(np.int64(5))).scores
    assert {type(number) for number in (*rolled.roll, *scores)} == {int}


def test_players_may_come_from_a_generator():
    game = Game("push", (name for name in ("Ann", "Bob")), real_dice=True)
    game.play("score 7")
    assert repr(game) == "<Game push: Ann 7, Bob 0; Bob to move>"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: start("push").apply(threes.ROLL), "apply the faces"),
        (lambda: start("push").apply("bank"), "not the str 'bank'"),
        (lambda: start("yacht").apply(Dice([1] * 5)).apply(Box(3)), "no box '3'"),
        (lambda: Dice(3), "a list of faces"),
        (lambda: Dice([True]), "A face is a whole number"),
        (lambda: Keep("31"), "a list of faces"),
        (lambda: Score(2.5), "a whole number"),
        (lambda: Game("push", "Ann"), "players is a list"),
        (lambda: Game("push", ["Ann", None]), "A player is a name"),
        (lambda: Game.read(b"game = push"), "Game.load"),
        (lambda: threes.hint(Game("push")), "game.position"),
        (lambda: threes.position("push", scores=41), "scores is a list"),
        (lambda: threes.position("yacht", boxes="ones"), "boxes is a list"),
        (lambda: threes.arena("push", "folk"), "bots is a list"),
        (lambda: threes.arena("push", ["folk"], games="9"), "not '9'"),
        (lambda: threes.grade("push", 20), "a kind or a function"),
    ],
)
def test_the_wrong_kind_of_thing_is_named(call, cause):
    with pytest.raises(threes.ThreesError, match=cause):
        call()


def test_a_move_is_its_words():
    hint = threes.hint(threes.position("low", kept=[3, 3], roll=[3, 1, 6]))
    assert hint.best == "keep 1 3" and hint.moves["keep 1 3"] == hint.moves[threes.Keep([3, 1])]
    for move in (threes.ROLL, threes.BANK, threes.Keep([3, 1]), threes.Box("yacht")):
        copied = pickle.loads(pickle.dumps(move))
        assert (type(copied), copied) == (type(move), str(move))
    with pytest.raises(AttributeError):
        hint.best.faces = ()
