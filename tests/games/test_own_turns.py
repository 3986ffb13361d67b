"""A turn of one's own that is ill-formed, never ends or is too large is told why."""

import copy
import random
from typing import NamedTuple

import pytest

import threes
from threes import BANK, ROLL, Dice, Die, TurnEnd
from threes.games.description import Description
from threes.solver.library import solution


class Run(NamedTuple):
    total: int = 0


class Other(NamedTuple):
    count: int = 0


def pig(hand, event):
    if event == BANK:
        return TurnEnd(hand.total)
    return TurnEnd(0, "bust") if 1 in event.faces else Run(hand.total + sum(event.faces))


def rules(match=None, die=None, **changed):
    """Pig, but for the methods that are given."""
    methods = {
        "start": lambda score: Run(),
        "moves": lambda hand: [ROLL, BANK] if hand.total else [ROLL],
        "to_roll": lambda hand: 1,
        "step": pig,
    }
    parts = {name: staticmethod(method) for name, method in (methods | changed).items()}
    turn = type("Mine", (threes.Turn,), parts | ({"die": die} if die else {}))()
    game = {"name": "mine", "title": "Mine", "summary": "Mine.", "match": match or threes.Race(20)}
    return type("Game", (threes.Rules,), game | {"turn": turn}).of()


def only_rolls(hand):
    return [ROLL]


def test_pig_written_as_a_turn_of_ones_own_is_pig():
    own, built_in = rules(), threes.games.GAMES["pig"].of(2, {"target": 20})
    assert solution(own.match).values(own.start()) == pytest.approx(
        solution(built_in.match).values(built_in.start()), abs=1e-12
    )
    assert copy.deepcopy(own.start()) == own.start()


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"start": lambda score: []}, r"start\(0\) gave \[\].*tuples, not lists"),
        ({"start": lambda score: None}, r"start\(0\) gave None"),
        ({"start": lambda score: Run(5)}, "whose total is 0"),
        ({"start": lambda score: score}, "over 20 hands"),
        ({"moves": lambda hand: []}, "at least one move"),
        ({"moves": lambda hand: "roll"}, "a list of at least one move"),
        ({"moves": lambda hand: [ROLL, 3]}, "gave 3. It must give moves"),
        ({"moves": lambda hand: [ROLL, "Give Up!"]}, "words of its own"),
        ({"moves": lambda hand: [ROLL, "score 3"]}, "words of its own"),
        ({"moves": lambda hand: [BANK]}, "throws no dice"),
        ({"to_roll": lambda hand: 0}, "1 to 20, since ROLL is a move"),
        ({"step": lambda hand, event: 1 / 0}, r"step\(Run\(total=0\), .* raised ZeroDivisionError"),
        ({"step": lambda hand, event: None}, "gave None. It must give a hand"),
        ({"step": lambda hand, event: TurnEnd(2.5)}, "points in multiples of 1"),
        ({"step": lambda hand, event: TurnEnd(3, "bust")}, "with 0 points"),
        ({"step": lambda hand, event: Run(1 - hand.total)}, "a total that has not fallen"),
        ({"step": lambda hand, event: Other()}, "Give all hands one type"),
        ({"step": lambda hand, event: TurnEnd(random.randint(1, 6))}, "no randomness"),
        ({"step": lambda hand, event: TurnEnd(0)}, "No turn scores"),
        ({"die": (1, 2, 3)}, r"die is as in Die\("),
        ({"match": threes.Scorecard()}, "needs a turn with boxes"),
    ],
)
def test_an_ill_formed_turn(changed, cause):
    with pytest.raises(threes.SettingError, match=cause):
        rules(**changed)


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"step": lambda hand, event: hand}, r"come back to the hand Run\(total=0\)"),
        ({"step": lambda hand, event: Run(hand.total + 1)}, "step never gives a TurnEnd"),
        (
            {"start": bool, "moves": only_rolls, "step": lambda hand, event: not hand},
            "can come back to the hand",
        ),
        (
            {"start": lambda score: 0, "moves": only_rolls, "step": lambda hand, event: hand + 1},
            "keep them in a NamedTuple's `total`",
        ),
        ({"die": Die([2, 3]), "match": threes.Rounds()}, "need never end"),
    ],
)
def test_a_turn_that_may_never_end(changed, cause):
    with pytest.raises(threes.SettingError, match=cause):
        rules(**changed)


def test_a_roll_that_changes_nothing_leaves_the_same_choice():
    """Pig with a blank seventh face is still Pig, but a rash roll may yet be thought better of."""
    blank = rules(die=Die(range(7)))  # A 0 adds nothing.
    plain = rules()
    values = []
    for game in (blank, plain):
        state = type(game).position({}, Description(scores=[0, 0], turn=20))
        values.append({o.move: o.values[0] for o in solution(game.match).options(state)})
    assert solution(blank.match).values(blank.start()) == pytest.approx(
        solution(plain.match).values(plain.start()), abs=1e-12
    )
    assert values[0][BANK] == values[1][BANK] == 1
    assert values[0][ROLL] == pytest.approx(1 / 7 + 6 / 7 * values[1][ROLL], abs=1e-12)


def test_a_throw_with_too_many_rolls():
    with pytest.raises(threes.SettingError, match="too large: 9 dice of 20 faces can fall in"):
        rules(die=Die(range(1, 21)), to_roll=lambda hand: 9)


def test_a_turn_with_too_many_moves():
    with pytest.raises(threes.SettingError, match="too large: it has over 1,000 moves"):
        rules(
            moves=lambda hand: [ROLL, *(f"take {number}" for number in range(1000))],
            step=lambda hand, event: TurnEnd(1),
        )


def test_a_turn_with_too_many_hands(monkeypatch):
    monkeypatch.setattr("threes.games.turns.survey.MAX_EVENTS", 40_000)
    with pytest.raises(threes.SettingError, match="too large: it has over 40,000 ways to go on"):
        rules(
            start=lambda score: (),
            moves=only_rolls,
            step=lambda hand, event: TurnEnd(1) if hand[9:] else hand + event.faces,
        )


def test_a_turn_that_goes_on_for_ever_without_scoring_more_is_too_long_to_solve():
    game = rules(
        die=Die([1, 2]),
        step=lambda hand, event: TurnEnd(1) if event == BANK else Run(hand.total + 1),
    )
    with pytest.raises(threes.SettingError, match="can go on too long"):
        solution(game.match)


def test_a_move_that_the_turn_does_not_offer_is_refused():
    with pytest.raises(threes.IllegalMove, match="'roll'"):
        rules().start().apply(BANK)
    assert rules().start().apply(Dice([4])).apply(BANK).scores == (4, 0)


def test_a_total_that_the_turn_cannot_have_is_refused():
    game = type(rules(moves=lambda hand: [BANK] if hand.total else [ROLL]))
    assert game.position({}, Description(turn=6)).turn_total == 6
    with pytest.raises(threes.SettingError, match="7"):
        game.position({}, Description(turn=7))
