from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import threes
from tests.support import any_rules
from threes.bots.kinds import built_in
from threes.coach.advice import outlook
from threes.coach.tally import fair_range
from threes.games import GAMES
from threes.present.review import review
from threes.record.model import Help
from threes.record.read import read_record
from threes.record.write import write_record
from threes.solver import library
from threes.table.table import Table

NOT_FARKLE = [game for name, game in GAMES.items() if name != "farkle"]  # It is slow to solve.
PUSH = "game = push\nplayers = Ann, Bob\n"


def first_account(players, seed, game="push"):
    return next(iter(threes.Game(game, players, seed=seed).review().players.values()))


def is_soon_solved(rules):
    return not (rules.match.banks and rules.seats > 2 and (rules.values.get("rounds") or 0) > 2)


SMALL_RULES = any_rules(largest=5, most_seats=4, games=NOT_FARKLE).filter(is_soon_solved)


@settings(max_examples=16)
@given(SMALL_RULES, st.integers(0, 1000))
def test_optimal_is_faultless_and_the_figures_add_up_as_shown(rules, seed):
    players = ["bot:optimal", *["bot:random"] * (rules.seats - 1)]
    game = threes.Game(rules.name, players, seed=seed, **rules.values)
    review = game.review()
    ledger = review.report.parts[-1].rows[1:]
    for seat, account in enumerate(review.players.values()):
        *parts, end = (float(text.strip("≈ %")) for text in ledger[seat][1:])
        assert sum(parts) == pytest.approx(end, abs=1e-9)
        assert sum(m.cost for m in account.mistakes) == pytest.approx(abs(account.lost), abs=1e-6)
        assert sum(habit.count for habit in account.habits) == len(
            review.report.parts[seat].entries
        )
        if review.unit == "win":
            winners = game.position.winners
            assert account.end == (seat in winners) / len(winners)
    assert review.players["optimal"].mistakes == ()
    assert review.players["optimal"].play in ("perfect", None)


@pytest.mark.parametrize(
    ("game", "seats", "rules"),
    [
        ("push", 2, {"target": 20, "bust": "double", "finish": "last-turn"}),
        ("two-dice-pig", 1, {"target": 20}),
        ("low", 3, {"beaten": "stop"}),
        ("farkle", 2, {"target": 500}),
    ],
)
def test_luck_is_each_roll_less_the_average_roll(game, seats, rules):
    record = read_record(threes.Game(game, ["bot:random"] * seats, seed=2, **rules).record)
    solution, luck = library.solution(record.header.rules.match), 0
    for before, event, after, _ in record.steps():
        if isinstance(event, threes.Dice):
            rolls = before.rules.turn.throws(before.hand)
            luck += outlook(after).values[0]
            luck -= sum(p * outlook(before.apply(dice)).values[0] for dice, p in rolls)
            swings = [(p, *solution.swing(before, dice)) for dice, p in rolls]
            assert sum(p * swing for p, swing, _ in swings) == pytest.approx(0, abs=1e-6)
            assert sum(p * swing**2 for p, swing, _ in swings) == pytest.approx(swings[0][2])
    assert next(iter(review(record).players.values())).luck == pytest.approx(luck, abs=1e-7)


@pytest.mark.parametrize("kind", ["random", "hold-2", "hold-70"])
def test_bad_play_is_weak_whatever_the_dice_and_never_called_bad_luck(kind):
    accounts = [first_account([f"bot:{kind}", "bot:optimal"], seed) for seed in range(20)]
    assert sum(account.play == "weak" for account in accounts) >= 18
    assert not any("little to do" in a.sentence for a in accounts if a.play == "weak")


def test_a_sensible_rule_of_thumb_is_not_weak():
    plays = [first_account(["bot:hold-20", "bot:optimal"], seed).play for seed in range(10)]
    assert set(plays) <= {"perfect", "strong", "fair"} and plays.count("strong") > 5


def test_dice_are_rated_apart_from_play():
    text = PUSH + "Ann: 6 6 6 6 bank\nBob: 3\n" * 4 + "Ann: 6 bank"
    ann, bob = threes.Game.read(text).review().players.values()
    assert (ann.dice, bob.dice, bob.play) == ("very lucky", "very unlucky", None)


def test_the_habit_is_named_and_the_chart_counts_turns_as_the_card_does():
    found = threes.Game.read(PUSH + "Ann: 4 bank\nBob: 3\n" * 3 + "Ann: 6 6 6 6 6 6 3").review()
    assert sorted(found.report.parts[0].lines[:2]) == [
        "Ann banked 3 times when rolling on was better.",
        "Ann rolled on 3 times when banking was better.",
    ]
    assert found.stages == ("Start", *(f"Turn {n}" for n in (1, 1, 2, 2, 3, 3, 4)))


def test_a_helped_choice_is_marked_and_earns_no_credit():
    table = Table(read_record(PUSH + "real-dice = yes\nAnn: 2"))
    for words in ["4", "4", "5", "6", "bank"]:
        table.coached(table.state, Help())
        table.enter(words)
    table.undo()  # Which does not unsay the hint.
    text = write_record(table.record)
    assert text.endswith("6 hint\n")
    table.enter("bank")
    assert write_record(table.record).endswith("Ann: 2 hint 4 hint 4 hint 5 hint 6 hint bank\n")
    helped, alone = (
        threes.Game.read(each).review().players["Ann"]
        for each in (write_record(table.record), write_record(table.record).replace("hint", ""))
    )
    assert (helped.helped, helped.decisions, helped.play) == (5, 5, None)
    assert (alone.helped, alone.play) == (0, "perfect")


def test_a_stand_in_s_moves_are_not_the_player_s():
    table = Table(read_record(PUSH + "seed = 1\nAnn: 4 4"))
    table.hand_over(0, built_in("hold-2", table.rules))
    list(table.play_on())
    record = read_record(write_record(table.record))
    assert "Ann: 4 4 stand-in bank" in write_record(record) and record.people == {0, 1}
    ann = review(record).players["Ann"]
    assert (ann.decisions, ann.mistakes, ann.lost) == (1, (), 0) and ann.gifted < -0.01


def test_taking_a_bot_s_seat_takes_none_of_its_credit():
    table = Table(read_record(PUSH + "bots = Ann: easy\nAnn: 4 4 bank\nBob: 3"))
    table.hand_over(0, None)
    assert "Ann: stand-in 4 4 bank" in write_record(table.record)
    assert review(table.record).players["Ann"].decisions == 0


@pytest.mark.parametrize(
    "text",
    [
        "game = low\nplayers = A\n\nA: 3 1 5 6 4 hint keep 1 3 / 2 6 3 stand-in keep 2 3 / 5\n",
        "game = farkle\nplayers = A\n\nA: 1 1 2 3 4 6 keep 1 / hint 5 2 3 4 4 keep 5 hint\n",
    ],
)
def test_marks_are_written_as_they_were_read(text):
    assert write_record(read_record(text)).endswith(text)


def test_a_mark_after_the_turn_is_refused():
    with pytest.raises(threes.RecordError, match="'hint' goes before the choice"):
        read_record(PUSH + "Ann: 4 bank hint 5")


def test_luck_is_what_the_dice_did_and_a_mistake_is_the_others_gift():
    review = threes.Game.read(PUSH + "Ann: score 41\nBob: score 49\nAnn: 6 6 5 5 3").review()
    ann, bob = review.players.values()
    (mistake,) = ann.mistakes
    cost = 0.6111246319570125 - 0.6075985795591352
    assert (mistake.turn, mistake.move, mistake.better) == (
        3,
        threes.ROLL,
        threes.BANK,
    )
    assert (ann.lost, bob.gifted, ann.gifted, bob.lost) == pytest.approx((cost, cost, 0, 0))
    assert ann.luck == pytest.approx(-bob.luck)
    assert (ann.decisions, ann.ungraded, bob.decisions) == (4, 1, 0)  # A first roll is forced.
    assert (ann.tally.count, ann.tally.out_of, bob.tally) == (1, 5, None)
    assert any("Ungraded: 2 turns" in note for note in review.notes)


def test_luck_averages_nothing_over_the_faces():
    lucks = [
        threes.Game.read(f"{PUSH}Ann: {face}").review().players["Ann"].luck for face in range(1, 7)
    ]
    assert sum(lucks) == pytest.approx(0, abs=1e-12) and min(lucks) == lucks[2] < -0.01


@pytest.mark.parametrize("tries", [1, 9, 60, 400])
def test_the_fair_range_cuts_off_small_tails_and_no_more(tries):
    chances = [comb(tries, k) * 5 ** (tries - k) / 6**tries for k in range(tries + 1)]
    least, most = fair_range([(1 / 6, tries)])
    assert sum(chances[:least]) <= 0.025 < sum(chances[: least + 1])
    assert sum(chances[most + 1 :]) <= 0.025 < sum(chances[most:])


class Smallest(threes.Rules):
    name, title, summary = "smallest", "Smallest", "The lowest total of three dice wins."
    turn, match = threes.KeepOne(dice=3, score=sum), threes.Rounds(lowest_wins=True)


class Fours(threes.Rules):
    name, title, summary = "fours", "Fours", "Only 4s count."
    turn, match = threes.KeepOne(dice=3, score=lambda faces: faces.count(4)), threes.Rounds()


class Alike(threes.Rules):
    name, title, summary = "alike", "Alike", "The fewer different faces, the better."
    turn, match = threes.KeepOne(dice=3, score=lambda faces: 3 - len(set(faces))), threes.Rounds()


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (Smallest, "A 1 "),
        (Fours, "A 4 "),
        (Alike, None),
        ("low", "A 3 "),
        ("poker-dice", "An A "),
        ("pig", "A 1 "),
        ("two-dice-pig", "A bust "),
    ],
)
def test_the_tally_counts_what_is_lucky_or_unlucky_in_this_game(game, words):
    found = threes.Game(game, ["bot:random"], seed=1).review()
    tallies = [line for line in found.report.parts[0].lines if "came up" in line]
    assert [line[: len(words)] for line in tallies] == ([words] if words else [])


def test_a_dead_number_that_only_warns_is_tallied_too():
    found = threes.Game.read(PUSH + "bust = double\nAnn: 3 4 3 3").review().players["Ann"].tally
    assert (found.count, found.out_of) == (3, 4)


def test_a_race_alone_is_reviewed_in_turns():
    game = threes.Game.read("game = push\nplayers = A\ntarget = 9\nA: 3\nA: 3\nA: 6 4 bank")
    account = game.review().players["A"]
    assert (account.start, account.end) == (threes.solve("push", 1, target=9).mean_turns, 3)


def test_a_total_above_100_percent_is_explained():
    timid = threes.Game("push", [lambda position: "bank", "bot:random"], seed=3).review()
    assert max(account.lost for account in timid.players.values()) > 1
    assert any("pass 100%" in note for note in timid.notes)
    assert threes.Game("push", ["bot:optimal"] * 2, seed=3).review().notes == ()
