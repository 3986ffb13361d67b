"""`easy` and `medium` err only in how much to risk, at a table and in the arena alike."""

import numpy as np
import pytest

import threes
from threes.bots.solved import guide_of, noise_of, solved_odds
from threes.lab.move_values import MoveValues
from threes.solver.library import solution


@pytest.mark.parametrize(
    ("game", "roll", "right_dice"),
    [
        ("low", (4, 5, 5, 5, 6), (4, 5, 5, 5, 6)),
        ("low", (1, 2, 2, 3, 4), (3, 1, 2, 2, 4)),
        ("midnight", (1, 4, 5, 5, 6, 6), None),
        ("poker-dice", ("K", "K", "A", "9", "J"), None),
    ],
)
def test_a_weak_bot_keeps_too_many_or_too_few_of_the_right_dice(game, roll, right_dice):
    state = threes.position(game, roll=roll)
    odds, guide = solved_odds("easy", state), guide_of("easy", state.rules)
    made = [move for move in odds if odds[move]]
    assert len({len(move.faces) for move in made}) > 1
    merits = {option.move: option.merit for option in guide.options(state)}
    for move in made:
        as_many = [merits[other] for other in merits if len(other.faces) == len(move.faces)]
        assert merits[move] == pytest.approx(max(as_many), abs=1e-9)
        assert not right_dice or move.faces == tuple(sorted(right_dice[: len(move.faces)]))

    batch = guide.batch_type.of(guide.match, state.standing)
    in_the_lab = MoveValues(guide, batch, noise_of("easy", state.rules))
    summed = in_the_lab.odds(state.hand, state.moves(), np.array([0]))[:, 0]
    assert summed == pytest.approx([odds.get(move, 0.0) for move in state.moves()], abs=1e-9)


def test_no_noise_passes_up_a_certain_win():
    state = threes.position("push", target=20, scores=(15, 19), turn=5)
    assert solution(state.rules.match).odds(state, noise=100.0) == {"bank": 1.0, "roll": 0.0}
    state = threes.position("push", target=20, scores=(15, 19), turn=4)
    assert solution(state.rules.match).odds(state, noise=100.0)["bank"] > 0.4
