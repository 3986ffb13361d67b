from collections import Counter
from random import Random

import pytest

import threes
from threes.bots.kinds import built_in
from threes.dice import DiceStream, roll_for_order
from threes.games import GAMES
from threes.games.events import Dice
from threes.present.scorecard import scorecard
from threes.record.read import read_record
from threes.table.table import Table


def faces(game):
    events = read_record(game.record).events()
    return [face for event in events if isinstance(event, Dice) for face in event.faces]


def test_a_seed_gives_one_game_and_bots_do_not_disturb_the_dice():
    one, again, other = (
        threes.Game("push", [f"bot:{kind}"] * 2, seed=5) for kind in ("random", "random", "folk")
    )
    assert one.record == again.record
    shared = min(len(faces(one)), len(faces(other)))
    assert shared > 50 and faces(one)[:shared] == faces(other)[:shared]


def test_without_a_seed_games_differ():
    assert faces(threes.Game("push", ["bot:folk"])) != faces(threes.Game("push", ["bot:folk"]))


def test_a_resumed_game_goes_on_as_it_would_have():
    whole = threes.Game("low", ["bot:random", "bot:easy"], seed=2, rounds=3)
    resumed = threes.Game.read("\n".join(whole.record.splitlines()[:-3]))
    resumed.play()
    assert resumed.record == whole.record


def test_dice_are_fair():
    counts = Counter(DiceStream.from_seed(1).faces(0, 60_000))
    assert sum((counts[face] - 10_000) ** 2 / 10_000 for face in range(1, 7)) < 20.5  # p = 0.001


def test_a_byte_that_would_favour_low_faces_is_passed_over(monkeypatch):
    monkeypatch.setattr(DiceStream, "_digest", lambda self, message: bytes([252, 255, 251]))
    assert DiceStream(b"").faces(0, 1) == (6,)


def test_a_roll_for_order_breaks_every_tie():
    order = roll_for_order(12, Random(1))
    rolls = [faces for _, faces in order]
    assert sorted(seat for seat, _ in order) == list(range(12))
    assert rolls == sorted(set(rolls), reverse=True)


def test_undo_takes_back_a_line_and_the_bot_gets_the_same_dice():
    game = threes.Game("push", ["Ann", "bot:random"], real_dice=True)
    start = game.record
    game.play("4 5")
    middle = game.record
    game.play("bank")
    bots_turn = game.record.splitlines()[-1]
    game.undo()
    assert game.record == middle
    game.play("6 bank")
    assert game.record.splitlines()[-1] == bots_turn
    game.undo()
    game.undo()
    assert game.record == start
    with pytest.raises(threes.IllegalMove, match="nothing to undo"):
        game.undo()


@pytest.mark.parametrize(
    ("real_dice", "line"),
    [
        (True, "4 5 7"),
        (True, "4 3 4"),
        (True, "roll"),
        (False, "6"),
        (False, "score 50"),
        (False, "roll bank"),
    ],
)
def test_a_wrong_line_changes_nothing(real_dice, line):
    game = threes.Game("push", ["Ann", "Bob"], real_dice=real_dice, seed=1)
    before = game.record
    with pytest.raises(threes.ThreesError):
        game.play(line)
    assert game.record == before


def test_there_is_no_undo_on_the_programs_dice():
    with pytest.raises(threes.IllegalMove, match="no undo"):
        threes.Game("push", ["Ann"]).undo()


def test_a_seat_handed_to_a_bot_is_remembered():
    table = Table(read_record("game = push\nplayers = Ann, Bob"))
    table.hand_over(0, built_in("hold-15", table.rules))
    assert table.bot_to_move and table.record.header.bots == ("hold-15", None)


def test_bots_are_named_after_their_kind():
    game = threes.Game("push", ["Folk", "bot:folk", "bot:folk", "bot:HOLD-7"])
    assert game.players == ("Folk", "folk 2", "folk 3", "hold-7")


@pytest.mark.parametrize(
    ("game", "kind"), [("low", "hold-20"), ("yacht", "folk"), ("push", "wizard")]
)
def test_a_bot_that_makes_no_sense_is_refused_with_those_that_do(game, kind):
    with pytest.raises(threes.SettingError, match=r"Its bots are easy, .* and random"):
        built_in(kind, GAMES[game])


@pytest.mark.parametrize(
    ("kind", "position", "move"),
    [
        ("folk", threes.position("push", turn=9), "roll"),
        ("folk", threes.position("push", turn=10), "bank"),
        ("hold-20", threes.position("push", scores=(96, 0), turn=4), "bank"),
        ("folk", threes.position("low", roll=(3, 1, 2, 6, 4)), "keep 1 2 3"),
        ("folk", threes.position("low", roll=(5, 4, 4, 6, 6)), "keep 4"),
        ("average", threes.position("low", roll=(3, 1, 2, 6, 4), to_beat=30), "keep 3"),
        ("optimal", threes.position("push", scores=(10, 90), turn=30), "roll"),
        ("average", threes.position("push", scores=(10, 90), turn=30), "bank"),
    ],
)
def test_what_bots_choose(kind, position, move):
    assert str(built_in(kind, position.rules).choose(position, Random(1), True)) == move


def test_every_round_and_roll_off_has_a_row_of_the_scorecard():
    scores = [("A", 4), ("B", 4), ("C", 9), ("A", 2), ("B", 2), ("A", 1), ("B", 7), ("B", 5)]
    turns = "".join(f"{name}: score {points}\n" for name, points in scores)
    record = read_record(f"game = low\nplayers = A, B, C\nchips = 3\n{turns}")
    assert [(row.label, [c and c.end.points for c in row.cells]) for row in scorecard(record)] == [
        ("Round 1", [4, 4, 9]),
        ("Roll-off", [2, 2, None]),
        ("Roll-off", [1, 7, None]),
        ("Round 2", [None, 5, None]),
    ]
