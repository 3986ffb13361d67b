import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import RECORDS, ROOT
from threes.cli import plots

GAME = "game = push\nplayers = [bold]x, $a^$\ntarget = 12\n[bold]x: 2 bank\n$a^$: 6 6 bank\n"


def write(name, text):
    Path(name).write_text(text, encoding="utf-8", newline="")


@pytest.mark.parametrize("case", RECORDS, ids=lambda case: case["name"])
def test_replay(cli, case):
    run = cli("replay - --json", case["record"])
    if "error_line" in case:
        assert run.refused(f"line {case['error_line']}:")
    else:
        assert run.json.items() >= case["replay"].items()
        assert all(name in cli("replay -", case["record"]).out for name in run.json["players"])


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("replay missing.threes", "missing.threes: Cannot read it"),
        ("replay .", "Cannot read it"),
        ("replay", "FILE"),
        ("shuffle", "shuffle"),
        ("solve push --targit 5", "--targit"),
        ("solve push --target 0", "target must be"),
        ("solve push --target ten", "not 'ten'"),
        ("solve low --target 5", "no setting 'target'"),
        ("solve push --seats 13", "1 to 12"),
        ("solve push --plot chart.doc", ".png, .svg or .pdf"),
        ("solve push --target 5 --plot no/chart.png", "Cannot write"),
        ("hint", "Name a game"),
        ("hint push --scores 1,x", "--scores takes whole numbers"),
        ("hint --record game.threes", "game is over"),
        ("hint --record game.threes --turn 3", "leave out --turn"),
        ("hint low --record game.threes", "of push, not low"),
        ("play push Ann ann", "Two players"),
        ("play push 'A;B'", "may not hold"),
        ("play low Ann bot:hold-20", "Its bots are"),
        ("play push Ann bot:hold-0", "1 to 1,000"),
        ("play push Ann bot:missing.py:f", "no file missing.py"),
        ("play push Ann --save game.threes", "already exists"),
        ("resume", "no unfinished game"),
        ("review", "no saved game"),
        ("rules low --rules game.threes", "is for push, not low"),
        ("arena push folk folk --games 0", "games must be"),
        ("arena push folk folk --jobs 0", "jobs must be"),
        ("grade low folk --rounds 3", "use the arena"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(cli, command, cause):
    write("game.threes", GAME)
    run = cli(command)
    assert run.refused(cause), run
    assert Path("game.threes").read_text(encoding="utf-8") == GAME


def test_house_rules_come_from_a_file_and_flags_win(cli):
    write("ours", "Our rules\ntarget: 150\nbust = penalty\npenalty = 7\n")
    settings = cli("rules push --rules ours --target 50 --json").json["settings"]
    assert settings == {"target": 50, "finish": "first", "dead": 3, "bust": "penalty", "penalty": 7}
    assert "penalty" not in cli("rules push --rules ours --bust void --json").json["settings"]
    assert cli("rules low --rules ours").refused("ours, line 2")
    write("game.threes", GAME + "nonsense below the top")
    assert "bank 12 wins" in cli("rules --rules game.threes").out


def test_the_two_games_of_threes_come_first(cli):
    assert [game["game"] for game in cli("rules --json").json["games"]][:2] == ["push", "low"]
    assert "max-rolls" in cli("rules push --bust points --json").json["notice"]


def test_a_hint_from_flags_is_the_hint_from_the_record(cli):
    top = "players = A, B, C\nA: score 5\nB: 3 1 6 6 6 keep 3 1 / 2 6 3"
    flags = cli("hint low --kept 3,1 --roll 2,6,3 --to-beat 5 --after 1 --json").json
    assert flags == cli("hint --record - --json", f"game = low\n{top}").json
    assert (flags["best"], flags["unit"], flags["method"]) == ("keep 3", "win", "exact")


@pytest.mark.parametrize(
    "command",
    [
        "solve push --seats 5 --target 12",
        "hint push --scores 1,2,3,4 --turn 4 --target 12",
        "solve low --seats 3 --chips 3",
    ],
)
def test_an_estimate_is_marked(cli, command):
    assert cli(f"{command} --json").json["method"] == "approximate"
    assert all(
        "≈" in line for line in cli(command).out.split("\n\n")[0].splitlines() if "%" in line
    )


@pytest.mark.parametrize(
    "game", ["push --target 20", "pig --seats 1", "low", "midnight --seats 1", "yacht"]
)
def test_solve_shows_a_card_or_draws_a_chart(cli, game):
    assert len(cli(f"solve {game}").out.splitlines()) > 6
    assert cli(f"solve {game} --plot chart.png --json").json["method"]
    assert Path("chart.png").read_bytes().startswith(b"\x89PNG")


def test_a_review_shows_names_as_typed(cli):
    run = cli("review - --plot chart.svg", GAME)
    assert "[bold]x banked once" in run.out and "when rolling on is better" in run.out
    assert "$a^$" in Path("chart.svg").read_text(encoding="utf-8")


def test_a_chart_has_no_letters_that_its_font_lacks(cli):
    game = "game: push\nplayers: はな, Bob\ntarget: 5\n\nはな: 6 bank\n"
    assert "はな" in cli("review - --plot chart.svg --language ja", game).out
    chart = Path("chart.svg").read_text(encoding="utf-8")
    assert "Player 1" in chart and "Win chance" in chart and chart.isascii()


def test_the_command_that_a_finished_game_suggests_reviews_it(cli):
    played = cli("play push Ann Bob --real-dice --target 12", "2 bank\n6 6 bank\n")
    cli("play low Cy --real-dice", "quit")  # Opened and left: there is nothing to review in it.
    command = played.out.rpartition("'threes ")[2].partition("'")[0]
    assert list(cli(f"{command} --json").json["players"]) == ["Ann", "Bob"]


def test_replay_shows_an_unfinished_turn_and_doubts_bare_totals(cli):
    run = cli("replay -", "game = push\nplayers = Ann, Bob\nAnn: 12 bank\nBob: 25")
    assert "Bob's turn is unfinished: 2 5." in run.out and "write 'score 25'" in run.err
    assert not cli("replay -", "game = push\nplayers = Ann\nAnn: 12 bank\nAnn: 2 5").err


def test_a_person_with_a_bots_name_is_pointed_out(cli):
    assert "say bot:optimal" in cli("play push Ann optimal").err
    assert not cli("play push Ann bot:folk").err


def test_a_chart_without_the_extra_says_what_to_install(cli, monkeypatch):
    monkeypatch.setattr(plots, "find_spec", lambda name: None)
    assert cli("solve push --plot chart.png").refused("[plot]")


def test_a_strategy_file_is_a_bot_everywhere_but_in_a_record(cli):
    kind = f"{ROOT / 'examples' / 'strategies.py'}:folk_by_stage"
    assert cli(["play", "push", kind, f"bot:{kind}", "--save", "g.threes"]).status == 0
    assert cli("replay g.threes --json").json["players"] == ["folk_by_stage", "folk_by_stage 2"]
    assert ".py" not in Path("g.threes").read_text(encoding="utf-8")
    write("bad.py", "def f(position):\n    return position.nothing")
    assert cli("arena push bad.py:f folk").refused("(bad.py, line 2). The position: scores=(")


@pytest.mark.parametrize(
    "arguments", [["--help"], ["rules"], ["replay", "-"], ["play", "push", "bot:folk"]]
)
def test_light_commands_load_nothing_heavy(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "threes", *arguments]
    run = subprocess.run(command, input=GAME, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "typer" in loaded and not loaded & {"numpy", "numba", "textual", "fastapi", "matplotlib"}


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces this cap on memory")
def test_running_out_of_memory_is_one_line():
    capped = ["bash", "-c", 'ulimit -v 90000; exec "$0" -m threes replay -', sys.executable]
    # Too large to read at all. If it ran out a little at a time, Python 3.11 could be left with no
    # room to unwind the error, and would then spin for ever.
    record = "game = push\nplayers = A\n" + "A: 3\n" * 20_000_000
    run = subprocess.run(capped, input=record, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (1, "threes: There is not enough memory for that.\n")


def test_any_terminal_encoding_will_do(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-m", "threes", "play", "push", "Zoë", "--real-dice"]
    run = subprocess.run(command, input=b"\xff\xfe\nscore 100\n", capture_output=True, check=True)
    assert b"Zo? finishes" in run.stdout and not run.stderr
