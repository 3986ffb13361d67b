"""Only following the coach earns no credit, and a verdict agrees with the lines under it."""

import pytest

import threes
from tests.history.keeping import save
from tests.support import run_threes
from threes.coach.advice import hint, judge
from threes.games import GAMES
from threes.present.review import review
from threes.record.read import read_record
from threes.record.write import write_record
from threes.table.seating import seated
from threes.table.table import Table

PUSH = "game = push\nplayers = Ann, Bob\n"


def ann(turns):
    return threes.Game.read(PUSH + turns).review().players["Ann"]


def said_of_ann(turns):
    return threes.Game.read(PUSH + turns).review().report.parts[0]


def played(seed, choose):
    table = Table.new(GAMES["push"], seated(["Ann", "bot:optimal"], GAMES["push"]), seed=seed)
    while not table.state.finished:
        if not list(table.play_on()):
            table.play(choose(table))
    return review(read_record(write_record(table.record))).players["Ann"]


@pytest.mark.parametrize("seed", range(4))
def test_ignoring_every_hint_is_judged_as_if_none_had_been_given(seed):
    def asks_and_rolls(table):
        if (advice := hint(table.state)).best == "bank":
            table.coached(table.state, advice.help)
        return threes.ROLL

    ignored, alone = played(seed, asks_and_rolls), played(seed, lambda table: threes.ROLL)
    assert ignored == alone and ignored.play == "weak" and ignored.helped == 0


@pytest.mark.parametrize("seed", range(4))
def test_what_the_tutor_stopped_is_graded_though_it_cost_nothing(seed):
    stops = []

    def banks_unless_stopped(table):
        if not (verdict := judge(table.state, threes.BANK)).serious:
            return threes.BANK
        table.coached(table.state, verdict.help)
        stops.append(verdict.cost)
        return verdict.better

    account = played(seed, banks_unless_stopped)
    assert account.play == "weak" and account.helped == len(stops) > 3
    assert sorted(m.cost for m in account.mistakes if m.stopped) == pytest.approx(sorted(stops))
    assert account.lost == pytest.approx(sum(m.cost for m in account.mistakes if not m.stopped))


def test_a_stopped_move_that_is_made_anyway_counts_once():
    assert ann("Ann: 4 tutor (bank) bank") == ann("Ann: 4 bank")


def test_a_move_is_graded_though_the_game_stops_at_the_warning():
    (mistake,) = ann("Ann: 4 tutor (bank)").mistakes
    (entry,) = said_of_ann("Ann: 4 tutor (bank)").entries
    assert mistake.move == "bank" and entry.text.endswith("The tutor stopped it.")


def test_a_stopped_bank_is_not_told_as_one_that_was_made_nor_as_never_banking():
    said = " ".join(said_of_ann("Ann: 4 tutor (bank) 6 3").lines)
    assert "That counts 1 move that the tutor stopped." in said and "never banked" not in said


def test_following_an_estimate_that_was_wrong_is_not_the_player_s_mistake():
    followed, ignored = ann("Ann: 4 hint (bank) bank"), ann("Ann: 4 hint bank")
    assert (followed.mistakes, followed.helped, followed.lost) == ((), 1, 0)
    assert followed.gifted == pytest.approx(-ignored.lost) and ignored.lost > 0.01


@pytest.mark.parametrize("turn", ["4 tutor (bank) 6 6 6 bank", "4 tutor (bank)", "4 hint bank"])
def test_stopped_and_ignored_moves_are_puzzles_and_count_in_progress(turn):
    save(f"{PUSH}Ann: {turn}")
    puzzles = threes.puzzles("Ann")
    puzzle = puzzles.next()
    assert puzzle.position.turn_total == 4
    assert "Ann chose “Bank" in " ".join(puzzles.answer(puzzle.id, "roll").lines)
    assert run_threes("stats Ann --json").json["progress"]["push"]["error"] > 0.3


def test_someone_who_never_banked_is_told_so_and_never_praised():
    told = 0
    for seed in range(30):
        game = threes.Game("push", [lambda position: "roll", "bot:optimal"], seed=seed, target=50)
        found = game.review()
        account = next(iter(found.players.values()))
        assert account.play not in ("perfect", "strong")
        assert ("never banked" in " ".join(found.report.parts[0].lines)) == bool(account.decisions)
        told += "no hard choice" in account.sentence
    assert told


def test_easy_choices_alone_earn_no_rating_when_the_coach_made_the_hard_ones():
    turns = "Ann: 2 4 4 5 6 hint bank\nBob: 3\n" * 2
    assert (ann(turns).play, ann(turns).helped) == (None, 2)
    assert "never banked" not in " ".join(said_of_ann(turns).lines)


@pytest.mark.parametrize(
    ("game", "kind", "rules"),
    [
        ("push", "medium", {"target": 30}),
        ("push", "hold-20", {"target": 30, "head_start": (0, 28)}),
        ("low", "easy", {}),
        ("low", "folk", {"rounds": 2}),
    ],
)
def test_a_verdict_agrees_with_the_lines_under_it(game, kind, rules):
    for seed in range(25):
        found = threes.Game(game, [f"bot:{kind}", "bot:random"], seed=seed, **rules).review()
        for account in found.players.values():
            grades = {mistake.grade for mistake in account.mistakes} - {"fine"}
            assert account.play != "perfect" or not account.mistakes
            assert account.play != "strong" or "blunder" not in grades
            assert account.play not in ("fair", "weak") or grades
            assert "unlucky dice. Luck made" not in account.sentence


@pytest.mark.parametrize(
    "turn",
    [
        "3 1 5 6 4 tutor (keep 6) tutor (keep 4 5) keep 1 3 / 2 6 3 hint (keep 3)",
        "3 1 5 6 4 tutor (keep 6) hint (keep 1 3) keep 1 3",
    ],
)
def test_marks_that_name_moves_are_written_as_they_were_read(turn):
    text = f"game = low\nplayers = A\n\nA: {turn}\n"
    assert write_record(read_record(text)).endswith(text)


def test_a_mark_cannot_name_a_move_that_was_not_there():
    with pytest.raises(threes.RecordError, match=r"(?i)line 3.*'keep 2', which is not a move"):
        read_record("game = low\nplayers = A\nA: 3 1 5 6 4 tutor (keep 2) keep 3")
