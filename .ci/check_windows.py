"""Use the installed commands on Windows, and check what they give. `.ci/wine` runs it on Linux."""

import csv
import io
import json
import os
import subprocess
import sys
import tempfile
import threading
import zipfile
from pathlib import Path

from threes.files import replacing

WIN_TO_1000 = 0.509175749617  # The first seat's chance, as solved on Linux.
HOLDS = """
def strategy(p):
    return "bank" if p.turn_total >= min({}, p.rules.target - p.score) else "roll"
"""
ACCIDENTS = {
    "exits": ("import os\nos._exit(3)", "status 3"),
    "crashes": ("import faulthandler\nfaulthandler._read_null()", "crashed"),
    "loops": ("while True: pass", "time limit"),
    "hoards": (
        "import time\nall = [time.sleep(0.01) or b'x' * 10**8 for _ in range(30)]",
        "memory",
    ),
    "reads": ("input()", "cannot read input"),
}


def threes(*arguments, typed=""):
    command = [sys.executable, "-m", "threes", *arguments]
    done = subprocess.run(command, input=typed.encode(), capture_output=True, timeout=300)
    assert done.returncode == 0, (arguments, done.returncode, done.stderr.decode())
    return done.stdout.decode("utf-8-sig")


def report(*arguments):
    return json.loads(threes(*arguments, "--json"))


def rows(*arguments):
    return list(csv.DictReader(io.StringIO(threes(*arguments, "--csv"), newline="")))


def check_a_game_from_start_to_history():
    seats = ("李明", "Zoë", "--real-dice", "--save", "игра.threes")
    threes("play", "push", *seats, typed="score 40\r\nscore 20\r\n")
    assert "李明 wins" in threes("resume", typed="score 60\r\n")
    assert report("replay", "игра.threes")["scores"] == {"李明": 100, "Zoë": 20}
    Path("sheet.csv").write_text("Ann,Bob\n8,5\n4,9\n", "utf-8-sig")
    assert report("import", "sheet.csv", "--game", "low")["added"] == 1
    threes("history", "--export", "backup.zip")
    assert report("import", "backup.zip")["added"] == 0
    games = {game["winners"][0]: game["id"] for game in report("history")["games"]}
    assert games.keys() == {"李明", "Ann"}
    threes("history", "--delete", games["Ann"])
    assert list(report("stats")["players"]) == ["李明", "Zoë"]
    assert "李明" in threes("history", "--csv")


def check_bots_and_the_coach():
    threes("play", "low", "bot:optimal", "bot:easy", "--seed", "1")
    assert report("review", "--plot", "review.png")["method"] == "exact"
    assert Path("review.png").read_bytes().startswith(b"\x89PNG")
    assert report("hint", "push", "--scores", "41,49", "--turn", "22")["best"] == "bank"


def check_a_big_solve_before_and_after_its_compiled_code_is_lost():
    solve = ("solve", "push", "--target", "1000", "--no-cache")
    first = report(*solve)["win"][0]
    assert abs(first - WIN_TO_1000) < 1e-9, first
    compiled = list(Path("numba").rglob("*.nb?"))
    assert compiled
    for path in compiled:
        path.write_bytes(b"")
    assert report(*solve)["win"][0] == first


def check_a_class():
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("李明.py", HOLDS.format(9))
        archive.writestr("Zoë: Roy_12_assignsubmission_file/pig.py", HOLDS.format(4))
        archive.writestr("nothing/essay.pdf", "")
        for name, (source, _) in ACCIDENTS.items():
            archive.writestr(f"{name}/strategy.py", source)
    source = str(Path("class.zip").absolute())
    marks = {
        row["kind"]: row for row in rows("grade", "pig", source, "--target=12", "--time-limit=8")
    }
    exact = report("grade", "pig", "hold-9", "--target=12")["against_optimal"]
    assert abs(float(marks["李明.py"]["against_optimal"]) - exact) < 1e-9, marks
    assert marks["Zoë_ Roy (12)"]["rank"] == "2" and "no .py file" in marks["nothing"]["error"]
    for name, (_, cause) in ACCIDENTS.items():
        assert cause in marks[name]["error"], marks[name]

    Path("class").mkdir()
    Path("class/李明.py").write_text(HOLDS.format(9), "utf-8")
    Path("class/exits.py").write_text(ACCIDENTS["exits"][0], "utf-8")
    played = rows("tournament", "pig", "class\\", "optimal", "--target=12")
    assert [row["rank"] for row in played] == ["", "2", "1"], played
    assert abs(float(played[1]["rate"]) - exact) < 1e-9


def check_a_file_that_a_scanner_holds():
    (path := Path("held")).write_bytes(b"old")
    threading.Timer(0.3, path.open("rb").close).start()
    with replacing(path) as file:
        file.write(b"new")
    assert path.read_bytes() == b"new"


assert sys.platform == "win32"
for setting in ("PYTHONIOENCODING", "PYTHONUTF8", "PYTHONDONTWRITEBYTECODE"):
    os.environ.pop(setting, None)
with tempfile.TemporaryDirectory(suffix=" Zoë 李", ignore_cleanup_errors=True) as folder:
    os.chdir(folder)
    os.environ["THREES_HOME"] = str(Path(folder, "home"))
    os.environ["NUMBA_CACHE_DIR"] = str(Path(folder, "numba"))
    check_a_game_from_start_to_history()
    check_bots_and_the_coach()
    check_a_big_solve_before_and_after_its_compiled_code_is_lost()
    check_a_class()
    check_a_file_that_a_scanner_holds()
print("The commands work on Windows' Python.")
