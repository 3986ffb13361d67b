"""The table that is drawn is the one that is played."""

import random

from threes.games import GAMES
from threes.present.explain import explain
from threes.present.turns import turn_words

FARKLE = GAMES["farkle"]


def table_of(settings):
    return turn_words(FARKLE.of(2, settings).turn).scoring_table()


def test_the_lines_follow_the_scoring_and_the_house_rules():
    def points(settings):
        return [line.points for line in table_of(settings).lines]

    threes = [200, 300, 400, 500, 600]
    assert points({}) == [100, 50, 300, *threes, 1000, 2000, 3000, 1500, 0, 1500, 1500, 2500]
    ours = {"scoring": "simple", "more-alike": "double", "three-pairs": 750}
    assert points(ours) == [100, 50, 1000, *threes, 800, 1600, 3200, 0, 0, 750, 0, 0]
    assert table_of({"three-ones": 100}).lines[2].note == "300 as single dice"


def test_under_any_table_an_example_scores_its_line_unless_its_parts_score_more():
    luck = random.Random(1)
    settings = [FARKLE.setting(name) for name in table_of({}).settings]
    for _ in range(20):
        chosen = {s.name: luck.choice(s.words or (0, 50, 750, 10_000)) for s in settings}
        rules, table = FARKLE.of(2, chosen), table_of(chosen)
        assert table.in_words in explain(rules)
        for line in table.lines:
            assert rules.turn.worth_of(line.dice) >= line.points
            assert not line.when_on or line.points == chosen[line.setting]
