"""Grading a folder: every file gets its own line, whatever the others do."""

import csv
import io
import json
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

import threes
from tests.support import ROOT, run_threes
from threes.lab import processes

BANKS = "def strategy(p):\n    return 'bank'\n"
FAULTS = {
    "syntax": ("def strategy(p)\n", "SyntaxError: expected ':' (syntax.py, line 1)"),
    "binary": ("\0", "null bytes"),
    "empty": ("", "no function 'strategy'"),
    "misnamed": ("def mine(p): pass", "misnamed.py:mine"),
    "imports": ("import no_such", "No module named 'no_such'"),
    "exits": ("raise SystemExit(3)", "SystemExit: 3"),
    "vanishes": ("import os\nos._exit(0)", "exited, with status 0"),
    "interrupts": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    "reads": ("def strategy(p):\n    return input('?')", "cannot read input (reads.py, line 2)"),
    "raises": ("import json\ndef strategy(p):\n    json.loads('')", "(raises.py, line 3)"),
    "recurses": ("def strategy(p):\n    return strategy(p)", "RecursionError"),
    "cheats": ("def strategy(p):\n    p.score = 99", "A position cannot be changed"),
    "illegal": ("def strategy(p):\n    return 7", "returned '7', not one of: roll, bank"),
}
if sys.platform == "linux":
    FAULTS["killed"] = ("import os\nos.kill(os.getpid(), 9)", "crashed: killed")
    FAULTS["hoards"] = ("x = bytearray(2 * 2**30)", "not enough memory")


def rate_of(kind, **settings):
    return pytest.approx(threes.grade("pig", kind, **settings).against_optimal, abs=1e-10)


def test_each_bad_file_gets_its_own_error_and_spoils_nothing(hand_in, capfd):
    hand_in(**{name: source for name, (source, _) in FAULTS.items()})
    hand_in(ann=4, bob=9, cy=9, _helper="raise SystemExit")
    hand_in(
        prints=f"import os\nprint('hello')\nos.write(1, b'raw')\n{BANKS}",
        meddles=f"import threes\nthrees.State.turn_total = 0\n{BANKS}",
    )
    Path("class/notes.txt").touch()
    run = run_threes("grade pig class --target 12 --json")
    grades = {Path(each["kind"]).stem: each for each in run.json["grades"]}
    assert [(name, each.get("rank")) for name, each in grades.items()] == [
        *zip(["bob", "cy", "ann", "meddles", "prints"], [1, 1, 3, 4, 4], strict=True),
        *((name, None) for name in sorted(FAULTS)),
    ]
    for name, (_, cause) in FAULTS.items():
        assert cause in grades[name]["error"] and "\n" not in grades[name]["error"]
    assert grades["ann"]["against_optimal"] == rate_of("hold-4", target=12)
    assert grades["bob"]["against_optimal"] == rate_of("hold-9", target=12)
    assert "'hello'" in grades["prints"]["note"] and capfd.readouterr() == ("", "")
    assert "no sandbox" in run.err and "notes.txt" in run.err
    assert not Path("class/__pycache__").exists()


# It banks after two rolls. Asked twice running about one position, it always says "roll".
COUNTS = """rolls = last = 0
def strategy(p):
    global rolls, last
    rolls, last = rolls + 1 if p.turn_total > last else 1, p.turn_total
    if rolls < 2:
        return 'roll'
    last = 99
    return 'bank'
"""


def test_what_has_no_exact_grade_is_simulated_and_everyone_gets_a_report(hand_in):
    tosses = "import random\ncoin = random.Random(1)\nstrategy = lambda p: coin.choice(p.moves())"
    hand_in(ann=4, counts=COUNTS, tosses=tosses, bad="1 / 0")
    Path("class/Ann").mkdir()
    command = "grade pig class random --target 12 --games 1500 --against hold-4"
    grades = run_threes(f"{command} --reports back/ --json").json["grades"]
    marks = {Path(each["kind"]).name: each for each in grades}
    assert [each.get("rank") for each in grades] == [1, 2, 3, 4, None, None]
    assert [name for name in sorted(marks) if "interval" in marks[name]] == [
        "counts.py",
        "tosses.py",
    ]
    low, high = marks["tosses.py"]["interval"]
    assert low < marks["random"]["against_optimal"] < high < low + 0.06
    assert marks["tosses.py"]["against_rival"] == pytest.approx(
        marks["random"]["against_rival"], abs=0.04
    )
    reports = {path.stem: path.read_text("utf-8") for path in Path("back").iterdir()}
    assert sorted(reports) == ["Ann", "ann (2)", "bad", "counts", "random", "tosses"]
    alone = run_threes("grade pig class/ann.py --target 12 --against hold-4").out
    assert reports["ann (2)"].splitlines()[2:] == alone.splitlines()[1:]
    assert "no .py file" in reports["Ann"] and "ZeroDivisionError" in reports["bad"]
    assert "wins ≈" in reports["counts"] and "over 1,500 games" in reports["counts"]
    assert marks["counts.py"]["habits"][0]["name"] == "banks-early"
    assert "Banked when rolling on was better" in reports["counts"]


def test_rules_beyond_exact_grading_are_simulated_for_all(tmp_path):
    kinds = {"a/b": "folk", "..": "random"}
    marks = threes.grade("low", kinds, rounds=2, games=100, reports=tmp_path / "back")
    assert [(mark.rank, mark.kind) for mark in marks] == [(1, "a/b"), (2, "..")]
    assert all(mark.interval[0] <= mark.against_optimal < mark.interval[1] for mark in marks)
    assert sorted(path.name for path in (tmp_path / "back").iterdir()) == ["._.txt", "b.txt"]
    with pytest.raises(threes.ThreesError, match="ZeroDivisionError"):  # No student is blamed.
        threes.grade("low", kinds, rounds=2, against=lambda position: 1 / 0)


def test_a_position_knows_the_best_of_the_others():
    assert threes.position("pig", scores=[50, 20, 30]).opponent == 30
    assert threes.position("low", rounds=3, round=2, scores=[1, 9, 4]).opponent == 4
    assert threes.start("pig", 1).opponent == 0
    game = "game = pig\nplayers = A, B, C\nA: 6 6 bank\nB: 5 bank\nA: leaves\n"
    assert threes.Game.read(game).position.opponent == 5


def test_a_file_that_loops_is_stopped(hand_in):
    hand_in(loops="while True: pass", floods="def strategy(p):\n    while True: print(p)")
    marks = threes.grade("pig", ["class", "hold-4"], time_limit=0.2, target=8)
    assert [mark.rank for mark in marks] == [1, None, None]
    assert all("time limit of 0.2 s" in mark.error for mark in marks[1:])
    assert run_threes("grade pig class/loops.py --target 8 --time-limit 0.1").refused("time limit")


@pytest.mark.skipif(sys.platform != "linux", reason="They fork and send signals.")
def test_a_process_that_is_held_up_or_leaves_another_behind_blocks_nobody(hand_in):
    hand_in(
        closes=f"import os\nos.closerange(3, 1000)\n{BANKS}",
        forks=f"import os\nos.fork()\n{BANKS}",
        leaves="import os, time\nif os.fork(): os._exit(3)\ntime.sleep(1000)",
        stops="import os, signal\nos.kill(os.getpid(), signal.SIGSTOP)",
    )
    closes, forks, leaves, stops = threes.grade("pig", "class", time_limit=2, target=8)
    assert closes.rank == forks.rank == 1
    assert "status 3" in leaves.error and "time limit" in stops.error


def test_memory_is_watched_where_the_system_sets_no_limit(hand_in, monkeypatch):
    monkeypatch.setattr(processes, "_limit", lambda seconds: None)
    monkeypatch.setattr(processes, "MEMORY", 100 * 2**20)
    grows = "import time\nall = [time.sleep(0.01) or b'x' * 10**7 for _ in range(50)]"
    hand_in(ann=4, hoards=f"{grows}\n{BANKS}")
    ann, hoards = threes.grade("pig", "class", target=8)
    assert ann.rank == 1 and "not enough memory" in hoards.error


@pytest.mark.parametrize(
    ("accident", "cause"), [("os._exit(3)", "status 3"), ("time.sleep(1000)", "time limit")]
)
def test_an_accident_in_a_simulated_pair_costs_only_its_author(hand_in, accident, cause):
    wavers = "import itertools, os, random, time\ncalls = itertools.count()\ndef strategy(p):\n"
    answer = "    return random.choice(['roll', 'bank'])\n"
    late = f"    if next(calls) == 300: {accident}\n"  # After its trial games.
    hand_in(ann=wavers + answer, bad=wavers + late + answer, cy=4)
    ann, bad, cy = threes.tournament("pig", "class", games=500, time_limit=1, target=8).bots
    assert bad.rank is None and cause in bad.error
    assert ann.rate + cy.rate == pytest.approx(1) and "No result" not in ann.note


def test_a_printed_csv_is_utf_8_like_the_file(hand_in, monkeypatch):
    hand_in(李明=4)
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "threes", "grade", "pig", "class", "--target", "8", "--csv"]
    assert "李明.py" in subprocess.run(command, capture_output=True).stdout.decode()


def test_a_lone_file_that_stalls_is_pointed_out(hand_in, monkeypatch):
    monkeypatch.setattr("threes.bots.stalls.PATIENCE", 0.02)
    hand_in(slow=f"import sys, time\nwhile not sys.stderr.getvalue(): time.sleep(0.01)\n{BANKS}")
    run = run_threes("grade pig class/slow.py --target 8")
    assert "waiting for an answer from slow.py, line 2" in run.err and "wins" in run.out


def test_names_stay_text_in_the_table_and_the_csv(hand_in, monkeypatch):
    hand_in(**{"=1+1": 4, "[red]x": "raise ValueError('\\x1b[2J')"})
    monkeypatch.chdir("class")
    text = run_threes("grade pig . --target 8").out
    assert "1 of 2 graded" in text and "[red]x.py: " in text and "\x1b" not in text
    printed = run_threes("grade pig . --target 8 --against hold-2 --csv").out
    assert not run_threes("grade pig . --target 8 --against hold-2 --csv marks.csv").out
    assert Path("marks.csv").read_text(encoding="utf-8") == printed
    good, bad = csv.DictReader(io.StringIO(printed))
    grade = threes.grade("pig", "hold-4", against="hold-2", target=8)
    assert (good["kind"], good["worst_habit"]) == ("'=1+1.py", grade.habits[0].sentence)
    assert float(good["against_rival"]) == pytest.approx(grade.against_rival)
    assert (bad["rank"], bad["against_optimal"]) == ("", "") and "ValueError" in bad["error"]


def test_a_folder_may_name_its_function_and_functions_may_be_named(hand_in):
    hand_in(ann=BANKS.replace("strategy", "play"))
    assert threes.grade("pig", "class/:play", target=8)[0].rank == 1
    twins = [lambda position: "bank", lambda position: "roll"]
    assert [mark.kind for mark in threes.grade("pig", twins, target=8)] == ["lambda 1", "lambda 2"]
    assert threes.grade("pig", {"Ann": twins[0]}, target=8)[0].kind == "Ann"


def test_a_file_that_changes_folder_does_so_for_itself_alone(hand_in, tmp_path):
    moves = "import os\nos.chdir('class')\ndef strategy(p):\n    open('bob.py').close()\n"
    hand_in(ann=f"{moves}    return 'bank'", bob=4)
    result = threes.arena("pig", ["class/ann.py", "class/bob.py"], games=2, target=8)
    assert result.games == 2 and Path.cwd() == tmp_path


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("grade pig nowhere/", "no folder nowhere/"),
        ("grade pig class/empty", "has no .py file"),
        ("grade pig class --time-limit 0", "above 0"),
        ("grade pig class --time-limit nan", "above 0"),
        ("grade pig class --csv --json", "not both"),
        ("grade pig class --csv nowhere/marks.csv", "no such folder"),
        ("grade yacht class/ann.py", "Exact grading takes"),
        ("grade pig class --games 0", "games must be"),
        ("grade pig class --reports class/ann.py", "Cannot write class/ann.py"),
        ("tournament pig class/ann.py", "two or more"),
        ("tournament pig class --games 0", "games must be"),
        ("tournament pig class --plot map.doc", ".png"),
    ],
)
def test_what_cannot_be_marked_is_refused(hand_in, command, cause):
    hand_in(ann=4, bad="1 / 0")
    Path("class/empty").mkdir()
    assert run_threes(command).refused(cause)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("grade pig class --against class/bad.py", "ZeroDivisionError"),
        ("tournament pig class", "Fewer than two can play"),
    ],
)
def test_a_failure_that_only_running_can_show_follows_the_warning(hand_in, command, cause):
    hand_in(ann=4, bad="1 / 0")
    run = run_threes(f"{command} --target 8")
    warning, failure = run.err.splitlines()
    assert run.status == 1 and not run.out and "no sandbox" in warning and cause in failure


@pytest.mark.thorough
def test_where_processes_are_not_forked_a_game_of_ones_own_is_still_marked(hand_in, monkeypatch):
    monkeypatch.setattr(processes, "START", "spawn")
    monkeypatch.setattr("threes.registry._loaded", {})
    hand_in(ann=9, bad="raise SystemExit")
    game = type(threes.start(ROOT / "examples" / "big_pig.py").rules)
    good, bad = threes.grade(game, "class", target=20)
    alone = threes.grade(game, "class/ann.py", target=20)
    assert good.against_optimal == pytest.approx(alone.against_optimal, abs=1e-12)
    assert [leak.position for leak in good.leaks] == [leak.position for leak in alone.leaks]
    assert "SystemExit" in bad.error


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal.")
def test_ctrl_c_leaves_no_file_running(hand_in):
    hand_in(loops="import os\nprint(os.getpid(), file=open('pid', 'w'))\nwhile True: pass")
    command = [sys.executable, "-m", "threes", "grade", "pig", "class", "--target", "8"]
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job is born deaf.
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=listen) as process:
        while process.poll() is None and not (Path("pid").exists() and Path("pid").read_text()):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1] and process.returncode
    assert not psutil.pid_exists(json.loads(Path("pid").read_text()))
