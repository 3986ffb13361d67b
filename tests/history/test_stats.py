"""Statistics, merged names, progress and puzzles."""

import time
from datetime import datetime, timedelta
from random import Random

import pytest

import threes
from tests.history.keeping import BLUNDER, FAULTLESS, one_round, save
from tests.support import run_threes
from threes.bots.kinds import built_in
from threes.coach.advice import judge
from threes.history import grading, puzzles
from threes.history.stats import everyone_stats
from threes.history.tally import tally, tally_at, tonight
from threes.hosted.history import history_of
from threes.present import history as present
from threes.present.stats import everyone


def day(number):
    return datetime(2026, 1, 1, 12) + timedelta(days=number)


def test_everything_agrees_with_a_plain_count():
    luck, played = Random(1), []
    for number in range(60):
        names = luck.sample(["Ann", "Bob", "Cy", "Di"], luck.randint(2, 4))
        scores = dict(zip(names, luck.sample(range(31), len(names)), strict=True))
        spelled = {luck.choice([name, name.upper()]): n for name, n in scores.items()}
        save(one_round(day(number), **spelled))
        played.append((scores, min(scores, key=scores.get)))
    save("game = low\nplayers = Ann, Bob\nAnn: score 0")
    found = run_threes("stats ann --no-grade --json").json
    own = [(scores, winner) for scores, winner in played if "Ann" in scores]
    runs = "".join("W" if winner == "Ann" else " " for _, winner in own).split(" ")
    assert (found["games"], found["wins"], found["unfinished"]) == (len(own), len("".join(runs)), 1)
    assert (found["streak"], found["longest_streak"]) == (len(runs[-1]), max(map(len, runs)))
    assert found["by_game"]["low"]["best_turn"] == str(min(scores["Ann"] for scores, _ in own))
    pairs = {row[0].casefold(): row[1:] for row in everyone(history_of()).parts[-1].rows}
    assert len(found["against"]) == 3
    for rival, counts in found["against"].items():
        winners = [winner for scores, winner in own if rival.title() in scores]
        won, lost = winners.count("Ann"), winners.count(rival.title())
        assert counts == {"games": len(winners), "wins": won, "losses": lost}
        assert [str(len(winners)), f"{won} – {lost}"] == pairs.get(f"ann v {rival.lower()}") or [
            str(len(winners)),
            f"{lost} – {won}",
        ] == pairs[f"{rival.lower()} v ann"]


def test_a_game_alone_is_played_and_not_won_and_a_moon_is_counted():
    save("game = low\nplayers = Ann\nAnn: 3 3 3 3 3 keep all")
    found = threes.stats("Ann", grade=False)
    assert (found.games, found.wins, found.by_game["low"].perfect_turns) == (1, 0, 1)


def test_likely_wins_follow_the_seat_and_the_head_start():
    save("game = push\nplayers = Ann, Bob\ntarget = 20\nhead-start = Bob: 10\nAnn: score 20")
    save(one_round(Bob=1, Ann=2))
    expected = threes.solve("push", target=20, head_start=[0, 10]).win[0]
    expected += threes.solve("low").win[1]
    assert threes.stats("Ann").likely.wins == pytest.approx(expected)
    assert "It takes 10 games or more to tell" in run_threes("stats Ann").out


def test_a_merge_changes_no_record_and_can_be_undone():
    paths = [save(one_round(Annie=1, Bob=2)), save(one_round(Bob=1, Ann=2))]
    before, texts = run_threes("stats --json").json, [path.read_text() for path in paths]
    run_threes("stats Ann --merge annie")
    merged = run_threes("stats Annie --no-grade --json").json
    assert merged["name"] == "Ann"
    assert merged["against"] == {"Bob": {"games": 2, "wins": 1, "losses": 1}}
    met = save(one_round(Annie=1, Ann=2))  # Then they were two people after all.
    assert threes.stats("Ann", grade=False).against["Annie"].losses == 1
    met.unlink()
    run_threes("stats Annie --unmerge")
    assert run_threes("stats --json").json == before
    assert [path.read_text() for path in paths] == texts


def test_damaged_notes_are_named_and_never_written_over(home):
    save(one_round(Annie=1, Bob=2))
    save(one_round(Ann=1, Bob=2))
    (home / "history").mkdir()
    (home / "history" / "host.json").write_text('{"format": 1, "merges": [')
    assert "host.json" in run_threes("stats Ann --merge Annie").err
    assert (home / "history" / "host.unread").read_text().endswith("[")
    assert threes.stats("Ann", grade=False).games == 2


def test_tonight_runs_past_midnight_and_stops_at_a_long_break():
    for date, bob in (("01-01 14:00", 0), ("01-01 22:00", 9), ("01-02 00:30", 9)):
        save(one_round(f"2026-{date}", Ann=4, Bob=bob))
    games = history_of().games()
    assert tally(tonight(games, datetime(2026, 1, 2, 1))) == (2, {"Ann": 2, "Bob": 0})
    assert not tonight(games, datetime(2026, 1, 2, 9))
    save(one_round(datetime.now(), Ann=4, Bob=3))
    save(one_round(datetime.now(), Ann=4, Cy=5))
    table = present.tonight(tally_at(["bob", "Ann"]))
    assert (table.title, table.rows[1:]) == ("Tonight, after 1 game", [["Bob", "1"], ["Ann", "0"]])


def test_a_name_keeps_its_usual_spelling():
    for number, name in enumerate(["MCKAY", "McKay", "McKay", "mckay"]):
        save(one_round(day(number), **{name: 1, "Bob" if number % 2 == 0 else "bob": 2}))
    assert list(run_threes("stats --json").json["players"]) == ["McKay", "Bob"]
    assert list(threes.stats("bob", grade=False).against) == ["McKay"]
    assert threes.stats("mckay", grade=False).name == "McKay"
    assert threes.past_games()[0].players == ["mckay", "bob"]


def test_people_read_skill_and_dates_where_programs_get_the_error_and_iso_days():
    for number in range(10):
        save(f"date = 2026-05-{number + 1:02}\n{FAULTLESS}")
    told = " ".join(run_threes("stats Ann").out.split())
    assert "Ann's skill is 100 out of 100." in told and "10 May 2026" in told
    assert "fair share of the wins is about" in told and "%" not in told
    last = threes.stats("Ann").progress["low"].chart[-1]
    assert (last.label, last.value, last.shown) == ("2026-05-10", 0, "0%")


def test_line_mode_offers_the_last_lineup_with_a_bot_that_the_game_has():
    run_threes("play push Ann bot:hold-20 Bob --plain", "leave folk\n")
    run = run_threes("--plain", "low\n")
    assert "lately: Ann, Bob." in run.out and "(Enter for Ann, bot:easy, Bob)" in run.out


@pytest.mark.parametrize(
    ("games", "trend"),
    [
        ([BLUNDER] * 8 + [FAULTLESS] * 8, "better"),
        ([FAULTLESS] * 8 + [BLUNDER] * 8, "worse"),
        ([FAULTLESS, BLUNDER] * 8, "steady"),
        ([BLUNDER, FAULTLESS], None),
    ],
)
def test_progress(games, trend):
    for number, text in enumerate(games):
        save(f"date = {day(number)}\n{text}")
    save(one_round(Ann=1, Bob=2))
    progress = threes.stats("Ann").progress["low"]
    assert (progress.trend, progress.games) == (trend, len(games))
    assert [point.value > 0 for point in progress.chart] == [text == BLUNDER for text in games]
    assert "kept too few dice" in progress.habit


def test_a_game_is_graded_once_a_step_at_a_time_and_again_if_it_changes(monkeypatch):
    paths, shares = [save(BLUNDER), save(FAULTLESS)], [0.0]
    while shares[-1] < 1:
        shares.append(grading.grade(history_of(), "Ann", seconds=0))
    assert len(shares) == 5 and shares == sorted(set(shares))
    with monkeypatch.context() as patched:
        patched.setattr(grading, "_attempt", None)
        assert threes.stats("Ann").progress["low"].error > 0
    paths[0].write_text(FAULTLESS)
    assert threes.stats("Ann").progress["low"].error == 0


def test_a_puzzle_hides_its_answer_until_a_legal_move_is_made():
    save(BLUNDER)
    asked = run_threes("puzzle ann --json").json
    assert asked["own"] and asked["record"].endswith("Ann: 3 3 3 3 6\n") and "best" not in asked
    run = run_threes("puzzle ann", "keep 5\nbank\nroll\nkeep 3333\n")
    before, _, after = run.out.partition("Right!")
    assert "no 5" in before and "%" not in before
    assert "Ann chose “Keep 6”" in after and "Solved 1 of 1" in after


def test_a_missed_puzzle_comes_back_and_a_solved_one_ever_later(monkeypatch):
    save(BLUNDER)
    sitting = threes.puzzles("Ann", "low")
    first = sitting.next()
    assert not sitting.answer(first.id, "keep 6").right
    later = [sitting.next() for _ in range(puzzles.APART + 1)]
    assert [puzzle.own for puzzle in later] == [False] * puzzles.APART + [True]
    now, waits = time.time(), []
    for days in range(31):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * puzzles.DAY)
        if (sitting := threes.puzzles("Ann", "low")).next().own:
            waits.append(days)
            for _ in range(2):  # Sent twice, it counts once.
                assert sitting.answer(first.id, "keep 3 3 3 3").right
    assert waits == [0, 2, 9, 30]


def test_a_newcomer_gets_positions_where_the_folk_advice_is_clearly_wrong():
    sitting, seen = threes.puzzles(game="low"), set()
    for _ in range(5):
        puzzle = sitting.next()
        folk = built_in("folk", puzzle.position.rules).choose(puzzle.position, Random(), True)
        assert judge(puzzle.position, folk).notable and puzzle.id not in seen
        assert sitting.answer(puzzle.id, threes.hint(puzzle.position).best).right
        seen.add(puzzle.id)
    assert threes.puzzles(game="low").next().id not in seen


def test_no_puzzle_is_set_whose_best_move_is_in_doubt(monkeypatch):
    save(BLUNDER)
    monkeypatch.setattr(puzzles, "is_clear", lambda *_: False)
    monkeypatch.setattr(puzzles, "BOTS_GAMES_TRIED", 2)
    assert run_threes("puzzle Ann --game low").refused("no more clear mistakes")


def test_a_kind_of_bot_is_one_player_and_never_a_person():
    def won_by_the_last(number, bots, *players):
        turns = [f"{name}: score {9 - seat}" for seat, name in enumerate(players)]
        top = ["game = low", f"players = {', '.join(players)}", f"bots = {bots}"]
        save("\n".join([*top, f"date = {day(number):%Y-%m-%d}", *turns]))

    def games_and_wins():
        players = everyone_stats(history_of().games()).players
        return {name: (own.games, own.wins) for name, own in players.items()}

    won_by_the_last(1, "easy: easy", "Ann", "easy")
    assert games_and_wins() == {"Ann": (1, 0), "easy": (1, 1)}
    won_by_the_last(2, "Squeak: easy, Pip: easy", "Squeak", "Ann", "Pip")
    assert games_and_wins() == {"Ann": (2, 0), "Pip": (2, 2), "Squeak": (1, 0)}
    won_by_the_last(3, "Squeak: easy, Gran: easy", "Gran", "Pip", "Squeak")
    found = games_and_wins()
    assert (found["Pip (bot)"], found["Pip"], found["Gran"]) == ((3, 3), (1, 0), (1, 0))
    assert history_of().player("easy") == "Pip (bot)"
    assert history_of().names() == ["Pip", "Ann"]
