import io
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from threes.cli import line_mode
from threes.games import GAMES
from threes.games.yacht import CLASSIC
from threes.record.read import load_record
from threes.saved import SavedTable

ANY_MOVE = "\n".join(
    ["roll", "bank", "keep all", "keep 1", "keep 5", *(f"box {box}" for box in CLASSIC), ""]
)


def turns():
    return Path("g.threes").read_text(encoding="utf-8").split("\n\n")[1].splitlines()


@pytest.mark.parametrize("game", GAMES)
def test_every_game_plays_to_the_end(cli, game):
    small = "--target 500 --finish first" if game == "farkle" else ""
    typed = "hint\n" + ANY_MOVE * 200
    run = cli(f"play {game} Ann bot:easy --seed 1 --save g.threes {small}", typed)
    assert run.status == 0 and "Move " in run.out and " wins " in run.out
    assert cli("replay g.threes --json").json["finished"]


def test_real_dice_take_faces_results_and_undo(cli):
    typed = "4\n5 2\n7\nbank\nscore 12\n6 6\nundo\nundo\n6 3\n"
    run = cli("play push Ann Bob --real-dice --save g.threes", typed)
    assert turns() == ["Ann: 4 5 2 bank", "Bob: 6 3"]
    question = "Ann, you have 11 this turn: type the face, or bank:\n"
    assert f"{question}A die shows 1 to 6, not '7'.\n{question}" in run.out
    assert "Took back Bob's score of 12." in run.out and "Bust! 6 points lost." in run.out


def test_full_width_moves_are_read_and_a_grouped_score_is_refused(cli):
    typed = "score 1.000\nscore 1 000\nｓｃｏｒｅ　１０００\nｊｏｉｎ　Ｃｙ１\n"
    out = cli("play farkle Ann Bob --real-dice", typed).out
    assert "'1.000'" in out and "'1 000'" in out
    assert "Ann 1,000, Bob 0, Ｃｙ１ 0" in out


def test_a_winning_slip_can_be_taken_back(cli):
    run = cli("play push Ann Bob --real-dice --save g.threes", "score 120\n4\nundo\nscore 12\n")
    assert turns() == ["Ann: score 12"] and "The game is over." in run.out


def test_a_forced_roll_happens_unasked(cli):
    run = cli("play low Ann --seed 1 --save g.threes")
    assert run.out.count("?") == 1 and len(turns()[0].split()) == 6


def test_a_resumed_game_is_the_game_that_would_have_been(cli):
    moves = ["roll\n", "bank\n"] * 6
    cli("play push Ann bot:random --seed 4 --save whole.threes", "".join(moves))
    cli("play push Ann bot:random --seed 4 --save g.threes", "".join(moves[:5]))
    assert cli("resume", "".join(moves[5:])).status == 0
    assert Path("g.threes").read_bytes() == Path("whole.threes").read_bytes()


def test_a_player_can_leave_their_seat_to_a_bot(cli):
    cli("play push Ann bot:folk --target 20 --seed 1 --save g.threes", "leave hold-15\n")
    record = load_record("g.threes")
    assert record.state.finished and record.header.bots == ("hold-15", "folk")


def test_set_up_asks_until_it_understands(cli, home):
    typed = "poker\nlow\nAnn, Ann\nAnn; Bob\nrounds = 0\nrounds = 2, chips = 3\nyes\n\nscore 5\n"
    run = cli("", typed)
    assert all(cause in run.out for cause in ("no game 'poker'", "Two players", "rounds must be"))
    (path,) = (home / "games").iterdir()
    assert load_record(path).header.rules.house_rules == {"rounds": 2, "chips": 3}
    assert "Bob's turn" in cli("", "resume\n").out


def test_a_game_that_cannot_be_saved_goes_on_and_is_printed(cli):
    Path("file").touch()
    run = cli("play push Ann --real-dice --save file/g.threes", "4 bank\n5 bank\n")
    assert run.status == 0 and run.err.count("Cannot save") == 1
    assert "Ann: 4 bank\nAnn: 5 bank" in run.out


def test_bots_that_cannot_finish_are_paused(cli, monkeypatch):
    monkeypatch.setattr(line_mode, "MAX_UNATTENDED_MOVES", 50)
    assert "Paused" in cli("play push bot:hold-1000 --target 1000 --seed 1").out


@pytest.mark.parametrize("game", ["push", "two-dice-pig", "low", "yacht"])
@pytest.mark.parametrize("dice", ["", "--real-dice"])
def test_any_input_gets_an_answer(cli, game, dice):
    luck = Random(game + dice)
    words = [
        *b"roll bank keep all none score box ones undo card rules 1 3 6 31564 45 -1 / # =".split()
    ]
    words += [b"\xff", b"\0", b"\x1b[2J", b"9" * 30_000, "⚂".encode(), b"leave x"]
    lines = (b" ".join(luck.choices(words, k=luck.randint(1, 3))) for _ in range(400))
    run = cli(f"play {game} A B --seed 1 --save g.threes {dice}", b"\n".join(lines))
    assert (run.status, run.err) == (0, "") and "\x1b" not in run.out
    assert load_record("g.threes").length > 0


def test_a_killed_game_is_whole_and_has_every_move_that_was_shown(tmp_path):
    for shown in (1, 20, 77):
        path = tmp_path / f"{shown}.threes"
        bots = ["bot:folk", "bot:random", "--target", "1000", "--save", str(path)]
        command = [sys.executable, "-u", "-m", "threes", "play", "push", *bots]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as game:
            moves = (line for line in game.stdout if b" rolls " in line or b" banks " in line)
            for _ in range(shown):
                next(moves)
            game.kill()
        assert load_record(path).length >= shown


REAL = "play push Ann Bob --real-dice --target 50 --save g.threes"


def test_players_come_and_go_and_the_game_is_resumed_and_ended(cli):
    typed = (
        "score 8\njoin Aunt May with 20\njoin bot:folk\nundo\nleave bob\nrename aunt may to Cy\n"
    )
    run = cli(REAL, typed)
    assert "Aunt May joins the game." in run.out and "Took back folk's joining." in run.out
    assert "Bob has left the game." in run.out and "Aunt May is now called Cy." in run.out
    run = cli("resume", "Di: joins with 3\nend\n\nend\nyes\n")
    assert run.out.count("Cy would win.") == 2 and "Cy wins, being ahead" in run.out
    assert turns()[1:] == ["Cy: joins with 20", "Bob: leaves", "Di: joins with 3", "game over"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("join", "Say who joins"),
        ("join Cy with lots", "not 'lots'"),
        ("leave Zed", "'Zed'"),
        ("rename Bob", "the old name and the new one"),
        ("Bob: leads", "The rules say who leads."),
    ],
)
def test_a_bad_coming_or_going_names_its_cause(cli, typed, cause):
    assert cause in cli(REAL, f"score 8\n{typed}\n").out
    assert turns() == ["Ann: score 8"]


def test_a_correction_asks_for_a_missing_roll_off_until_it_is_readable(cli):
    played = "score 4\nscore 9\nscore 7\nscore 8\n"
    typed = "correct 2 score 4\n\ncorrect 2 score 4\nfly\nscore 9\nscore 2\nyes\n"
    run = cli("play low Ann Bob --chips 5 --real-dice --save g.threes", played + typed)
    assert "Nothing was changed." in run.out and "'fly' is not a move" in run.out
    assert [turn.end.points for turn in load_record("g.threes").turns] == [4, 4, 9, 2, 7, 8]


def test_a_bot_plays_its_own_missing_turn(cli):
    cli(
        "play low bot:folk Ann --chips 5 --real-dice --seed 1 --save g.threes",
        "score 30\nscore 30\n",
    )
    tie = load_record("g.threes").turns[0].end.points
    run = cli("resume", f"correct 2 score {tie}\nscore 30\nyes\n")
    assert "What did Ann get" in run.out and "What did folk get" not in run.out
    assert {
        turn.seat for turn in load_record("g.threes").turns if turn.end and turn.end.stage.rolloff
    } == {0, 1}


def test_a_box_alone_moves_a_turn_and_swaps_a_filled_one(cli):
    typed = "1 1 2 2 2 box ones\n1 1 1 2 3 box twos\ncorrect 2 box ones\nyes\n"
    cli("play yacht Ann --real-dice --save g.threes", typed)
    assert turns() == ["Ann: 1 1 2 2 2 box twos", "Ann: 1 1 1 2 3 box ones"]


def test_a_games_own_move_with_a_wrong_ending_names_the_right_ones(cli):
    hog = Path(__file__).parents[2] / "examples" / "hog.py"
    run = cli(f"play {hog} Ann", "take 11\n")
    assert "'take 11' is not a move. This game has take 1, take 2," in run.out


def test_a_correction_asks_before_it_changes_anything_else(cli):
    typed = (
        "score 8\n6 3\ncorrect\ncorrect 1 score 80\n\n\ncorrect 1 18\ncorrect 1 score 18\nhelp\n"
    )
    run = cli(REAL, typed)
    assert "2. Bob's turn 1: bust (6 3)" in run.out and "write 'score 18'" in run.out
    assert "Bob's turn 1 no longer counts." in run.out and run.out.count("Save it anyway?") == 1
    assert "Undo would take back the correction of Ann's turn 1." in run.out
    assert turns() == ["Ann: score 18", "Bob: 6 3"]
    assert "Ann wins with 80" in cli("resume", "correct 1 score 80\nyes\n").out
    assert turns() == ["Ann: score 80"]


def test_an_unlikely_score_is_queried_at_a_keyboard_and_warned_of_in_a_pipe(cli, monkeypatch):
    assert "very unlikely. Type undo" in cli(REAL, "score 700\nundo\n").out
    table = SavedTable.resume(Path("g.threes"))
    monkeypatch.setattr(sys, "stdin", io.StringIO("score 700\n\nscore 7\n13\nyes\n"))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    line_mode.LineGame(table).run()
    assert turns() == ["Ann: score 7", "Bob: 1 3"]


def test_a_chips_card_shows_pots_and_who_is_out_and_totals_no_points(cli):
    typed = "".join(f"score {points}\n" for points in (4, 4, 9, 7, 8, 3, 6, 9))
    run = cli("play low Ann Bob Cat --real-dice --chips 2", f"{typed}card\n")
    assert [" ".join(line.split()) for line in run.out.split("\n\n")[-1].splitlines()[:5]] == [
        "Ann Bob Cat Pot",
        "Round 1 4 4 9 3 tied",
        "Roll-off 7 8 3 to Ann",
        "Round 2 9 3 6 3 to Bob",
        "Chips 3 3 out",
    ]


def test_set_up_refuses_a_house_rule_given_twice(cli):
    run = cli("--plain", "push\nAnn\ntarget = 50, Target = 60\n")
    assert "target is given twice." in run.out


def test_house_rules_are_named_as_a_player_reads_them(cli):
    run = cli("play push Ann --bust points --max-rolls 3", "rules\n")
    assert run.out.count("Rolls a turn: 3") == 2 and "max-rolls" not in run.out


def test_the_tutor_warns_once_and_short_words_will_do(cli):
    typed = "tutor\n4\nb\nb\n6\nh\n6\n6 6 6 6\n"
    run = cli("play push Ann Bob --real-dice --save g.threes", typed)
    assert run.out.count("Can you find it?") == 1 and "Roll on until" in run.out
    assert turns() == ["Ann: 4 hint bank", "Bob: 6 hint 6 6 6 6 6"]
