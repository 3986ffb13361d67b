"""One harness for every registered game, under random settings."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import any_rules, random_event
from threes.errors import IllegalMove
from threes.games.events import BANK, ROLL, Box, Dice, Keep, Score
from threes.games.yacht import CLASSIC
from threes.present.scene import Scene
from threes.present.scorecard import scorecard
from threes.present.story import tell
from threes.record.model import Header, Record
from threes.record.read import read_record
from threes.record.write import Writer


def any_event(luck, sides):
    faces = tuple(luck.choices(sides, k=luck.randint(0, 6)))
    return luck.choice(
        [BANK, Keep(faces), Keep(faces[:1]), Dice(faces), Box(luck.choice([*CLASSIC]))]
    )


def is_legal(state, event):
    if isinstance(event, Dice):
        return ROLL in state.moves() and len(event.faces) == state.dice_to_roll
    return event in state.moves()


def bare_result(state, luck):
    turn = state.rules.turn
    if state.rules.match.boxes:
        return Score(turn.box_scores(box := state.hand.boxes[0])[0], box)
    if not turn.has_points:
        return None
    least = max(4 * turn.unit, getattr(state.hand, "least", 0))
    return Score(least + luck.choice([0, turn.unit]))  # Few scores, so that ties are common.


@settings(max_examples=150)
@given(any_rules(), st.integers(0, 2**32))
def test_every_game_keeps_its_invariants(rules, seed):
    luck, names = Random(seed), tuple(f"P{seat}" for seat in range(rules.seats))
    record = Record(Header(rules, names, (None,) * rules.seats))
    writer = Writer(record)
    while not (state := record.state).finished:
        assert record.length < 20_000, "The game does not end."
        if is_legal(state, event := any_event(luck, rules.turn.die.faces)):
            assert state.apply(event) != state
        else:
            with pytest.raises(IllegalMove):
                state.apply(event)
        event = random_event(state, luck)
        if not state.turn_begun and luck.random() < 0.4:
            event = bare_result(state, luck) or event
        step = record.append(event)
        assert tell(step, names) and Scene(record).situation
        if "chips" in rules.values:
            assert sum(step.after.chips) + step.after.pot == rules.chips * rules.seats
            assert min(step.after.chips) >= 0
        if record.length < 12 or luck.random() < 0.03 or step.after.finished:
            assert read_record(writer.text()).state == step.after
    assert state.winners and state.moves() == ()
    with pytest.raises(IllegalMove, match="over"):
        state.apply(Score(5))
    on_card = [cell.end for row in scorecard(record) for cell in row.cells if cell and cell.end]
    assert sorted(map(id, on_card)) == sorted(id(turn.end) for turn in record.turns)
