"""The game teaches itself, and all that it says is true."""

import re
from collections import Counter
from random import Random

import pytest

from tests.support import random_event, rules_of
from threes.present.scene import Scene
from threes.present.story import tell
from threes.present.text import card_table
from threes.record.model import Header, Record
from threes.record.read import read_record

NAMES = ("Ann", "Bob", "Cy")
SAMPLED = [
    ("low", {}),
    ("low", {"rounds": 2, "five-sixes": "minus-30", "head-start": [0, 3, 6]}),
    ("low", {"rounds": 2, "chips": 2, "ties": "ante", "free-roll": "once", "beaten": "stop"}),
    ("low", {"rounds": 3, "chips": 2, "ties": "carry", "five-sixes": "win", "beaten": "stop"}),
    ("midnight", {"rounds": 2, "chips": 2}),
    ("push", {"target": 12}),
    ("push", {"target": 12, "finish": "round", "bust": "penalty"}),
    ("push", {"target": 12, "finish": "last-turn", "bust": "points", "max-rolls": 2}),
    ("farkle", {"target": 400}),
    ("poker-dice", {}),
]
CLAIM = re.compile(
    r"(?:needs (?P<points>-?[\d,]+)(?: or (?P<bound>less|more))?"
    r" (?=to win|for the|to beat|to reach)"
    r"|(?P<sure>is sure)|(?P<lost>can't catch|needs .* (?:a roll-off|to leave|to share|to tie)))"
)


def scene_of(text):
    game, _, lines = text.partition(" / ")
    return Scene(read_record(f"game = {game} / players = Ann, Bob / {lines}".replace(" / ", "\n")))


def came_true(sentence, before, after, end):
    """Whether the rules gave the player what the sentence spoke of."""
    seat, match = before.seat, before.rules.match
    if "to win" in sentence:
        return after.winners == (seat,)
    if "the pot" in sentence and "leave" not in sentence:
        return end.settlement.kind == "pot" and end.settlement.seats == (seat,)
    if "the finish" in sentence:
        return after.scores[seat] >= match.target
    if match.finish_line:
        return all(after.scores[seat] > after.scores[other] for other in match.seats_after(before))
    if end.ending in ("outright", "beaten"):
        return end.ending == "outright"
    if before.chips or before.rolloff:
        return match.sign * end.points > match.sign * before.to_beat
    played = before.order[: len(before.results)]
    return all(match.sign * (after.scores[seat] - after.scores[other]) > 0 for other in played)


def played_out(state, luck):
    end = None
    while not end:
        state, end = state.step(random_event(state, luck))
    return state, end


@pytest.mark.parametrize(("game", "settings"), SAMPLED)
def test_what_is_needed_is_what_the_rules_then_do(game, settings):
    luck, rules, seen = Random(1), rules_of(game, 3, settings), Counter()
    for _ in range(12):
        record = Record(Header(rules, NAMES, (None,) * 3))
        while not (state := record.state).finished:
            first, _, tie = Scene(record).needs.partition(". ")
            for _ in range(3 if (claim := CLAIM.search(first)) else 0):
                after, end = played_out(state, luck)
                expected = bool(claim["sure"])
                if claim["points"]:
                    beyond = end.points - int(claim["points"].replace(",", ""))
                    expected = {"less": beyond <= 0, "more": beyond >= 0, None: not beyond}[
                        claim["bound"]
                    ] and end.ending != "beaten"
                if end.ending != "outright":
                    assert came_true(first, state, after, end) == expected, (first, state, end)
                if tie.startswith(f"{end.points} ") and "ties" not in tie and end.ending == "score":
                    assert end.settlement.kind == ("rolloff" if "roll-off" in tie else "carry")
                seen[expected] += 1
            record.append(random_event(state, luck))
    assert seen[False] and (seen[True] or not rules.turn.has_points)


@pytest.mark.parametrize(
    ("record", "needs"),
    [
        ("low / rounds = 2 / Ann: score 5", ""),
        ("low / Ann: score 5", "Bob needs 4 or less to win. 5 means a roll-off."),
        ("low / Ann: score 1", "Bob needs 0 to win. 1 means a roll-off."),
        ("low / Ann: score 0", "Bob needs 0 for a roll-off."),
        ("low / Ann: score 3 / Bob: 4 4 5 5 6", "Bob can't catch Ann now."),
        (
            "low / rounds = 2 / Ann: score 5 / Bob: score 9 / Bob: score 6",
            "Ann needs 9 or less to win. 10 means a roll-off.",
        ),
        (
            "low / five-sixes = win / Ann: score 2 / Bob: 6 6 6 6 6",
            "Bob needs 30, which wins at once.",
        ),
        ("midnight / Ann: score 0", "Bob needs 4 or more to win. 0 means a roll-off."),
        ("poker-dice / Ann: A A K 9 J keep all", "Bob needs to beat a pair, A A K J 9."),
        ("push / Ann: score 90", ""),
        ("push / Ann: score 90 / Bob: 3", "Ann needs 10 or more to win."),
        ("push / Ann: score 90 / Bob: 3 / Ann: 5 5", "Ann can bank now and win!"),
        ("farkle / Ann: score 10000", "Bob needs 10,050 or more to win. A tie is not enough."),
    ],
)
def test_what_is_needed_is_said_plainly(record, needs):
    assert scene_of(record).needs == needs


def test_the_last_box_counts_the_bonus_that_it_would_bring():
    def card(*upper):
        lower = ["full-house", "four-of-a-kind", "little-straight", "big-straight", "choice"]
        boxes = [*lower, "yacht", "sixes", "fives", "fours", "threes", "twos", "ones"]
        return zip([0, 0, 0, 0, 5, 0, *upper], boxes, strict=False)

    pairs = zip(card(18, 15, 12, 9, 6, 3), card(18, 15, 12, 9, 6, 0), strict=True)
    lines = [
        f"{name}: score {points} box {box}"
        for pair in pairs
        for name, (points, box) in zip(NAMES, pair, strict=False)
    ]
    scene = scene_of(" / ".join(["yacht", "scoring = modern", *lines[:-1]]))
    assert scene.needs == "Bob needs 4 or more to win. 3 shares the win."


def test_the_dice_show_what_they_count():
    scene = scene_of("low / Ann: 1 3 3 4 4 keep all")
    assert scene.goal == "Lowest total wins. 3s count 0."
    assert [die.counts for die in scene.felt.dice] == ["1", "0", "0", "4", "4"]
    assert [die.face for die in scene.felt.dice if die.look == "best"] == [3, 3]
    assert tell(scene.record.last, NAMES)[0].text.endswith("9. The dice 1 3 3 4 4 count 1+0+0+4+4.")


@pytest.mark.parametrize(
    ("record", "counts"),
    [
        ("low / five-sixes = minus-30 / Ann: 6 6 6 6 6 keep all", ",,,,"),
        ("midnight / Ann: 1 1 4 5 6 6 keep all", "✓,1,✓,5,6,6"),
        ("midnight / Ann: 1 1 2 5 6 6 keep all", ",,,,,"),
        ("farkle / Ann: 1 2 2 2 5 6", "100,,,,50,"),
        ("farkle / Ann: 1 2 3 4 5 6", ",,,,,"),
    ],
)
def test_no_die_claims_what_it_does_not_count(record, counts):
    assert ",".join(die.counts for die in scene_of(record).felt.dice) == counts


@pytest.mark.parametrize(
    ("record", "rules"),
    [
        ("low / Ann: 1 2 4 5 6", "keep-one"),
        ("low / Ann: 1 2 4 5 6 keep 1/3 4 5 6", "keep-one odd-face kept-stay"),
        ("low / chips = 3 / Ann: score 4 / Bob: score 4", "rolloff pot"),
        (
            "low / rounds = 2 / real-dice = yes / Ann: score 4 / Bob: score 5",
            "real-dice lead totals",
        ),
        ("push / Ann: 4", "bank bust"),
        ("farkle / Ann: 1 2 3 4 5 6 keep all", "hot-dice bank nothing-scores"),
        ("farkle / Ann: 1 2 3 4 6 6", "keep-scoring opening nothing-scores"),
        ("yacht / Ann: 1 2 3 4 6", "hold boxes"),
    ],
)
def test_tips_come_up_with_their_rules(record, rules):
    scene = scene_of(record)
    tips = [tip.id.split()[0] for tip in scene.tips]
    assert [rule for rule in tips if rule != "real-dice" or "real" in rules] == rules.split()


@pytest.mark.parametrize(
    ("record", "result"),
    [
        ("low / Ann: score 4 / Bob: score 5", "Ann wins with the lowest total, 4!"),
        ("push / Ann: score 104", "Ann wins with 104, the first to reach 100!"),
        (
            "farkle / Ann: score 10000 / Bob: score 10000",
            "Ann wins with 10,000, by getting there first!",
        ),
    ],
)
def test_the_result_says_why(record, result):
    assert scene_of(record).situation == result


def test_a_farkle_is_called_a_farkle_and_digits_are_grouped():
    scene = scene_of("farkle / head-start = 0, 1000 / Ann: 2 2 3 3 4 6")
    assert card_table(scene)[1:3] == [["Head start", "", "1,000"], ["Turn 1", "farkle", ""]]
    moment = tell(scene.record.last, NAMES)[0]
    assert (moment.kind, moment.cry) == ("bust", "Farkle!")


def test_a_hand_on_the_felt_has_its_article():
    assert scene_of("poker-dice / Ann: Q Q Q 9 9 keep all").felt.total.figure == "A full house"
