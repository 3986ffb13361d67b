"""Values after players have joined and left, held to the slow solver."""

import pickle
from random import Random

import pytest

from tests.solver import slow, small
from tests.support import rules_of
from threes.bots.kinds import bots_for
from threes.coach import advice
from threes.games.comings import Join, Lead, Leave, after_coming
from threes.games.events import ROLL, Dice, Score
from threes.solver.library import solution_at

PUSH, LOW = small.RACES[0], small.ROUNDS[0]
LEADS = ["rotate", "same", "winner", "loser"]


def after(rules, *happenings):
    """A number is a turn that scores so much."""
    state = rules.start()
    for each in happenings:
        is_turn = isinstance(each, int | Score)
        score = Score(each) if isinstance(each, int) else each
        state = state.apply(score) if is_turn else after_coming(state, each)[0]
    return state


def assert_agrees(start, tolerance=1e-9):
    solved = slow.solve(start)
    near = [state for state in solved if not slow.is_far(state, 3)]
    for state in [start, *Random(1).sample(near, min(40, len(near)))]:
        options = {option.move: option for option in solution_at(state).options(state)}
        for move, values in solved[state].items():
            assert options[move].values == pytest.approx(values, abs=tolerance), (state, move)
    return advice.outlook(start).method


@pytest.mark.parametrize("finish", ["first", "round", "last-turn"])
@pytest.mark.parametrize(
    ("seats", "happenings"), [(3, [2, 1, Leave(0)]), (2, [2, Join(3), Leave(1)]), (1, [1, Join()])]
)
def test_a_race_is_exact_when_two_remain(finish, seats, happenings):
    rules = PUSH.of(seats, {"target": 4, "finish": finish})
    assert assert_agrees(after(rules, *happenings)) == "exact"


def test_the_last_turns_are_off_when_the_player_who_began_them_leaves():
    rules = PUSH.of(3, {"target": 4, "finish": "last-turn"})
    assert assert_agrees(after(rules, 5, Leave(0))) == "exact"


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize(
    ("seats", "happenings"),
    [
        (3, [2, Leave(1)]),  # Under `rotate`, the third seat leads twice running.
        (3, [2, 6, 1, Leave(0), Lead(2)]),
        (2, [2, Join(), Leave(0)]),  # One plays out the round, while the other waits.
        (2, [2, Join(5), Leave(0)]),
        (1, [6, Join(900)]),
    ],
)
def test_totals_are_exact_when_two_remain(lead, seats, happenings):
    rules = LOW.of(seats, {"rounds": 3, "lead": lead})
    assert assert_agrees(after(rules, *happenings)) == "exact"


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize(
    "ties", ["rolloff", "carry", pytest.param("ante", marks=pytest.mark.thorough)]
)
@pytest.mark.parametrize(
    ("seats", "happenings"),
    [
        (3, [2, Leave(1)]),  # The stake stays, so five chips are in play.
        (3, [2, 6, 2, Leave(1)]),  # In a roll-off, or a carried pot.
        (2, [Join(4), Leave(0), Lead(2)]),
    ],
)
def test_chips_are_exact_when_two_remain(lead, ties, seats, happenings):
    rules = LOW.of(seats, {"chips": 2, "rounds": 3, "lead": lead, "ties": ties})
    assert assert_agrees(after(rules, *happenings)) == "exact"


def test_a_single_round_is_exact_for_any_who_remain():
    assert assert_agrees(after(LOW.of(3), Join(1), 2, 1, Leave(1))) == "exact"


@pytest.mark.parametrize("lead", ["rotate", "loser"])
@pytest.mark.parametrize("points", [None, 3])
def test_a_joiner_who_waits_with_two_others_has_an_estimate(lead, points):
    start = after(LOW.of(2, {"rounds": 2, "lead": lead}), 6, Join(points))
    assert assert_agrees(start, tolerance=0.03) == "approximate"


def test_a_scorecard_is_as_if_the_leaver_had_never_played():
    def last_rounds(seats):
        rules = rules_of("yacht", seats, {})
        boxes = [box for box in rules.match.boxes if box != "choice"]
        turns = [Score(0, box) for box in boxes for _ in range(seats)]
        return rules, turns

    (three, turns), (two, fewer_turns) = last_rounds(3), last_rounds(2)
    first, second = advice.outlook(after(two, *fewer_turns)).values
    outlook = advice.outlook(after(three, *turns, Leave(1)))
    assert (outlook.values, outlook.method) == ((first, 0, second), "exact")


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        (PUSH, {"target": 30}),
        (LOW, {"rounds": 4}),
        (LOW, {"rounds": 4, "lead": "winner"}),
        (LOW, {"chips": 4, "rounds": 4}),
        (small.PigRounds, {"rounds": 3}),
    ],
)
def test_hints_and_every_bot_go_on_to_the_end(game, settings):
    state, luck = game.of(3, settings).start(), Random(1)
    comings = {1: Join(), 2: Leave(0), 4: Leave(2), 6: Leave(3)}  # By turns played.
    turns = 0
    while not state.finished:
        chances = advice.outlook(state).values
        assert sum(chances) == pytest.approx(1) and not any(chances[s] for s in state.left)
        move = state.moves()[0]
        if len(state.moves()) > 1:
            moves = [bot.choose(state, luck, True) for bot in bots_for(state.rules)]
            assert set(moves) <= set(state.moves())
            move = advice.hint(state).best
            assert advice.judge(state, move).grade == "best"
        faces = luck.choices(state.rules.turn.die.faces, k=state.dice_to_roll)
        state, end = state.step(Dice(faces) if move == ROLL else move)
        if end and (turns := turns + 1) in comings:
            state = after_coming(state, comings[turns])[0]
    assert advice.outlook(state).values == (0, 1, 0, 0)


def test_another_process_is_told_who_leads_after_a_join():
    state = after(rules_of("low", 2, {"rounds": 5}), 5, 6, 7, 8, 9, Join())
    assert state.rules.match.rotation and pickle.loads(pickle.dumps(state)) == state
