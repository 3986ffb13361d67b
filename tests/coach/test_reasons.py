"""Every reason and remark is checked against the solver or the rules, on sampled positions."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from runpy import run_path

import pytest

import threes
from tests.support import ROOT
from threes import BANK, ROLL, Keep
from threes.coach.advice import hint, judge
from threes.games.events import rolls_of
from threes.games.outcome import TurnEnd
from threes.record.words import read_move
from threes.solver.folk import folk_move
from threes.solver.library import solution_at
from threes.solver.maxims import maxim

STRATEGIES = run_path(str(ROOT / "examples" / "strategies.py"))
RULES = {"push": STRATEGIES["keep_pace"], "low": STRATEGIES["threes_first"], "farkle": folk_move}
TINY = 1e-9


def sampled(game, seats, count, **settings):
    """Positions with a choice, from games in which a move is the best one or else any."""
    luck, state = Random(1), None
    while count:
        if not state or state.finished:
            state = threes.Game(game, list("ABCDEF"[:seats]), **settings).position.rules.start()
        if len(moves := state.moves()) > 1:
            count -= 1
            yield (found := threes.hint(state))
        move = found.best if len(moves) > 1 and luck.random() < 0.85 else luck.choice(moves)
        if move == ROLL:
            move = threes.Dice(luck.choices(state.rules.turn.die.faces, k=state.dice_to_roll))
        state = state.apply(move)


def best_at(state, total, **hand):
    there = replace(state, hand=state.hand._replace(total=total, **hand))
    return solution_at(there).options(there)[0].move


def mean_alone(state, move):
    """A player with no rival expects this score after the move, by the solver for one."""
    rules = state.rules.alone()
    standing = rules.start().standing
    if rules.match.boxes:
        own = ("scores", "open_boxes", "upper")
        standing = replace(
            standing, **{n: getattr(state, n)[state.seat : state.seat + 1] for n in own}
        )
    return hint(replace(state, rules=rules, standing=standing)).moves[move]


def chance_of(least, turn, hand, move):
    """The turn ends on at least this rank so often, if it is played for that."""

    @cache
    def chance(hand):
        if isinstance(hand, TurnEnd):
            return float(hand.points >= least)
        if hand.roll:
            return max(chance(turn.step(hand, keep)) for keep in turn.moves(hand))
        return sum(p * chance(turn.step(hand, dice)) for dice, p in turn.throws(hand))

    return chance(turn.step(hand, move))


def check(found, why):
    state, best, name = found.position, found.best, why.name
    total, turn, values = state.turn_total, state.rules.turn, found.moves
    if why.until:
        assert {best_at(state, n) for n in range(total, why.until)} == {ROLL}
        assert {best_at(state, why.until + n) for n in range(turn.best_gain)} == {BANK}
        assert f"until you have {'≈' * (found.method != 'exact')}{why.until} " in found.sentence
    if name.startswith("starts"):
        warned = name == "starts-after-warning"
        assert [best_at(state, why.points + n, warned=warned) for n in (-1, 0)] == [ROLL, BANK]
        assert warned or (best == BANK) == (total >= why.points)
    if name in ("averages", "beside", "better-mean"):
        assert why.means == pytest.approx([mean_alone(state, m) for m in (best, why.other)])
        is_better = state.rules.match.sign * (why.means[0] - why.means[1]) > 0
        assert is_better == (name != "better-mean")
        assert ("≈" in found.sentence) == (found.method != "exact")
    if name in ("beats", "reaches") and state.rolls_left == 1:  # Two rolls take long to sum.
        chances = [chance_of(why.points, turn, state.hand, m) for m in (best, why.other)]
        assert why.means == pytest.approx(chances) and chances[0] > chances[1]
        assert (name == "beats") == (why.points - 1 == state.to_beat)
    if name == "any-move":
        assert max(values.values()) == pytest.approx(min(values.values()))
    if name == "better-mean" or (name.startswith("except") and why.other):
        assert values[why.other] < values[best]
    if name.startswith(("except-scores", "except-keeps")) and state.rules.name == "low":
        is_higher = mean_alone(state, why.other) > mean_alone(state, best) + TINY
        assert is_higher == (name != "except-scores")
        assert not is_higher or (len(best.faces) > len(why.other.faces)) == name.endswith("few")
    if "tie-" in name:
        after, end = state.step(why.other)
        assert (why.other == best) == name.startswith("take")
        if name.endswith("so-far"):
            assert after.results[-1] == after.to_beat or after.scores[state.seat] in state.scores
        else:
            assert name.endswith(end.settlement.kind) and state.seat in end.settlement.seats
    if name in ("dice-risk", "worth-risk") and state.rules.name == "farkle":
        rolls = rolls_of(state.dice_to_roll, turn.die)
        assert why.risk == pytest.approx(sum(p for dice, p in rolls if state.step(dice)[1]))
    if name.startswith("rule-") and not state.rules.house_rules:
        ruled = read_move(RULES[state.rules.name](state), state)
        agrees = found.remarks[-1].name in (name, "except-later", "except-sooner")
        assert (ruled == best) == agrees
        assert judge(state, ruled).notable != (agrees or found.remarks[-1].name == "except-close")
    if name == "except-far":
        assert best == BANK and state.score + total + why.points == 100
    if name == "behind":
        assert 0 < why.points == state.opponent - state.score - total
    if name == "bank-wins":
        assert state.seat in state.apply(BANK).winners
    if name == "need-more":
        assert values[BANK] < TINY or state.rules.values.get("chips")
    if name in ("sure-win", "no-win"):
        assert values[best] == pytest.approx(int(name == "sure-win"), abs=1e-6)
    if name in ("scores-most", "more-dice"):
        assert (state.points(best) == max(map(state.points, values))) == (name == "scores-most")


def slow(*case):
    return pytest.param(*case, marks=pytest.mark.thorough)


@pytest.mark.parametrize(
    ("game", "seats", "settings", "expected"),
    [
        ("push", 2, {}, "until behind starts-at rule-keep-pace rule-roll-to-win except-close"),
        ("push", 2, {"target": 40, "bust": "double"}, "starts-after-warning"),
        ("low", 2, {}, "averages better-mean tie-rolloff rule-threes-first rule-playing-last"),
        ("low", 3, {"free_roll": "once", "five_sixes": "minus-30"}, "averages beside"),
        ("poker-dice", 2, {}, "beats reaches"),
        slow("push", 1, {}, "until"),
        slow("push", 3, {"target": 30, "finish": "last-turn"}, "until need-more"),
        slow("push", 5, {}, "until"),
        slow("push", 2, {"target": 40, "bust": "penalty", "safety": 12}, "until"),
        slow("push", 2, {"target": 40, "safety": 15}, "until"),
        slow("push", 2, {"target": 30, "bust": "points", "max_rolls": 3}, "no-risk"),
        slow("push", 2, {"rounds": 2}, "until need-more"),
        slow("pig", 2, {"target": 50}, "until"),
        slow("two-dice-pig", 2, {"target": 50}, "until"),
        slow("low", 2, {"chips": 3, "ties": "carry"}, "averages tie-carry"),
        slow("low", 4, {"rounds": 3}, "averages rule-threes-first"),
        slow("midnight", 3, {}, "averages better-mean"),
        slow("yacht", 2, {}, "averages better-mean"),
        slow("farkle", 2, {}, "rule-take-most rule-bank-by-dice dice-risk"),
        slow("farkle", 2, {"target": 2000, "scoring": "simple"}, "dice-risk more-dice"),
    ],
)
def test_what_a_hint_says_is_so(game, seats, settings, expected):
    seen = Counter()
    for found in sampled(game, seats, 100 if "push" in game or "pig" in game else 250, **settings):
        assert not set("{}") & set(found.sentence) and "None" not in found.sentence
        for why in (found.reason, *found.remarks):
            check(found, why)
            seen.update([why.name, *["until"] * bool(why.until)])
    assert set(expected.split()) <= set(seen), seen


@pytest.mark.thorough
def test_a_bank_may_tie():
    state = threes.position("push", rounds=1, scores=(0, 9), after=0, turn=9)
    assert "Banking ties, and" in threes.hint(state).sentence


@pytest.mark.parametrize(
    ("scores", "turn", "last"),
    [
        ((73, 69), 8, "except-later"),  # To 27, where the rule has 18.
        ((60, 0), 4, "rule-keep-pace"),
        ((76, 0), 2, "except-sooner"),
        ((85, 85), 4, "rule-roll-to-win"),
    ],
)
def test_a_rule_that_would_stop_at_another_total_is_called_an_exception(scores, turn, last):
    assert threes.hint(threes.position("push", scores=scores, turn=turn)).remarks[-1].name == last


def test_a_rule_is_named_only_where_it_applies():
    assert maxim(threes.position("farkle", scores=(0, 0), roll=(1, 5, 2, 2, 3, 4)))[1] == Keep([1])
    for game, parts in [
        ("farkle", {"scores": (0, 0), "roll": (1, 5, 2, 2, 3, 4), "scoring": "simple"}),
        ("farkle", {"scores": (0, 0), "roll": (1, 5, 2, 2, 3, 4), "three_ones": 1000}),
        ("push", {"scores": (0, 0, 0), "turn": 9}),
        ("push", {"turn": 9, "target": 50}),
        ("pig", {"turn": 9}),
        ("low", {"roll": (1, 2, 3, 4, 5), "free_roll": "once", "after": 1}),
    ]:
        assert maxim(threes.position(game, **parts)) is None
