"""Any round can be described in parts, and is then worth what it is when played."""

from random import Random

import pytest

import threes
from tests.solver import small
from tests.support import named, random_event, run_threes
from threes.games.description import Description

LOW = small.ROUNDS[0]


def parts_of(state):
    """What a player at the table would say of the start of this turn."""
    around = [(state.seat + step) % state.rules.seats for step in range(state.rules.seats)]
    parts = {"round": state.round, "after": state.after}
    if state.results:
        parts |= {"to_beat": state.to_beat, "tied": state.results.count(state.to_beat)}
    if state.chips:
        return parts | {"stacks": [state.chips[seat] for seat in around], "pot": state.pot}
    return parts | {"scores": [state.scores[seat] for seat in around]}


@pytest.mark.parametrize(
    ("seats", "settings"),
    [
        (1, {"rounds": 3}),
        (2, {"rounds": 4}),
        (2, {"rounds": 3, "lead": "winner"}),
        (3, {"rounds": 3, "lead": "same"}),
        (2, {"rounds": 4, "chips": 2, "ties": "carry"}),
        (3, {"rounds": 4, "chips": 5}),
    ],
    ids=named,
)
def test_a_described_turn_is_worth_what_the_played_one_is(seats, settings):
    luck, state, rounds = Random(2), LOW.of(seats, settings).start(), set()
    while not state.finished:
        if not state.turn_begun and not state.rolloff:
            described = LOW.position(settings, Description(**parts_of(state)))
            assert threes.hint(described).moves == pytest.approx(threes.hint(state).moves)
            rounds.add(described.round)
        state = state.apply(random_event(state, luck))
    assert len(rounds) > 1


def test_the_mover_leads_unless_there_is_a_score_to_beat():
    first = threes.position("low", rounds=3, round=2, scores=[7, 9, 11])
    assert (first.order, first.seat, first.scores) == ((1, 2, 0), 1, (11, 7, 9))
    last = threes.position("low", rounds=3, round=2, scores=[7, 9, 11], to_beat=4)
    assert (last.order, last.seat, last.scores) == ((1, 2, 0), 0, (7, 9, 11))


def test_a_rival_with_no_chip_is_out_if_the_pot_has_none_of_theirs():
    assert threes.position("low", chips=2, stacks=[1, 0, 3], pot=2).order == (0, 2)
    assert threes.position("low", chips=2, stacks=[1, 0, 2]).order == (0, 1, 2)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--rounds 3 --round 4", "round must be 1 to 3"),
        ("--stacks 3,4", "stacks applies only with chips"),
        ("--pot 2", "pot applies only with chips"),
        ("--chips 5 --scores 3,4", "give stacks"),
        ("--chips 5 --stacks 3,x", "--stacks takes whole numbers"),
        ("--chips 5 --stacks 3,-1", "each stack"),
        ("--chips 5 --stacks 3,5 --pot 1", "pot must be 2"),
        ("--chips 5 --stacks 3,5 --after 0", "give to-beat"),
        ("--rounds 3 --scores 3,5 --after 2", "after must be 0 to 1"),
        ("--rounds 3 --scores 3,5 --to-beat 4 --tied 2", "too few players"),
        ("--rounds 3 --scores 3,5,9 --to-beat 30", "give tied"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(flags, cause):
    assert run_threes(f"hint low {flags}").refused(cause)
