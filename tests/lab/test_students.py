"""A class as course sites and teachers pack it: each student gets one row, and the right one."""

import io
import tempfile
import unicodedata
import zipfile
from pathlib import Path

import pytest

import threes
from tests.support import run_threes
from threes.lab import handed_in

TARGET = 8
NO_SCRIPT = "There is no .py file"


def holds(at, function="strategy"):
    bank = f"p.turn_total >= min({at}, p.rules.target - p.score)"
    return f"def {function}(p):\n    return 'bank' if {bank} else 'roll'\n"


HELPED = {"strategy.py": "from helper import AT\n" + holds("AT"), "helper.py": "AT = 2"}


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def under(prefix, files):
    return {prefix + name: content for name, content in files.items()}


def check(source, expected):
    """Each student's row has the rate of holding at a total, or an error with some words in it."""
    marks = {
        mark.kind.replace("\\", "/"): mark for mark in threes.grade("pig", source, target=TARGET)
    }
    marks = {kind.removeprefix("class/"): mark for kind, mark in marks.items()}
    assert marks.keys() == expected.keys()
    for kind, wanted in expected.items():
        if isinstance(wanted, str):
            assert marks[kind].rank is None and wanted in marks[kind].error
            assert tempfile.gettempdir() not in marks[kind].error
        else:
            alone = threes.grade("pig", f"hold-{wanted}", target=TARGET).against_optimal
            assert marks[kind].against_optimal == pytest.approx(alone), marks[kind].error
    return marks


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "passing").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "passing"))
    yield
    assert not list((tmp_path / "passing").iterdir())


AT = "_attempt_2026-03-01-09-00-00"
LAYOUTS = {
    "a folder each": (
        {
            **under("ann/", HELPED),
            "李明/hw/src/pig.py": holds(5),
            "李明/hw/.ipynb_checkpoints/pig-checkpoint.py": holds(2),
            "李明/hw/venv/bin/activate_this.py": holds(2),
            "bob/work.zip": zipped(under("work/", HELPED) | {"__MACOSX/work/._strategy.py": "\0"}),
            "cy/essay.pdf": "%PDF",
            "dee/": "",
            "eve.py": holds(5),
            "eve.pdf": "%PDF",
            "fay.ipynb": "{}",
            "gus.zip": zipped({"mine.py": holds(5)}),
            "hal/work.zip": "PK cut short",
            "ida/strategy.py": "def strategy(p)\n",
            "__MACOSX/ann/._strategy.py": "\0",
            ".DS_Store": "\0",
            "README.txt": "",
        },
        {
            "ann": 2,
            "李明": 5,
            "bob": 2,
            "eve.py": 5,
            "gus.zip": 5,
            "cy": f"{NO_SCRIPT}, only essay.pdf",
            "dee": NO_SCRIPT,
            "fay.ipynb": NO_SCRIPT,
            "hal": "Cannot read work.zip",
            "ida": "SyntaxError",
        },
    ),
    "Moodle": (
        {
            **under("Ann Lee_101_assignsubmission_file_/", HELPED),
            "Ann Lee_101_assignsubmission_onlinetext_/onlinetext.html": "<p>",
            "Ann Lee_102_assignsubmission_file/strategy.py": holds(5),
            **under("Zoë Roy_103_assignsubmission_file_", HELPED),
            "Cy Orr_104_assignsubmission_onlinetext/onlinetext.html": "<p>",
        },
        {"Ann Lee (101)": 2, "Ann Lee (102)": 5, "Zoë Roy (103)": 2, "Cy Orr (104)": NO_SCRIPT},
    ),
    "Canvas": (
        {
            "leeann_1001_50001_strategy-1.py": HELPED["strategy.py"],
            "leeann_1001_50002_helper-1.py": HELPED["helper.py"],
            "roybob_LATE_1002_50003_my_pig.zip": zipped({"pig.py": holds(5)}),
            "orrcy_1003_50004_strategy.txt": holds(5),
            "kimdee_1004_text.html": "<p>",
            "_1005_50005_pig.py": holds(5),
        },
        {
            "leeann (1001)": 2,
            "roybob (1002)": 5,
            "(1005)": 5,
            "orrcy (1003)": "only strategy.txt",
            "kimdee (1004)": NO_SCRIPT,
        },
    ),
    "Blackboard": (
        {
            f"Pig_ann_lee{AT}.txt": "Name: Ann Lee",
            **under(f"Pig_ann_lee{AT}_", HELPED),
            f"Pig_bob_lee{AT}_strategy.py": holds(2),
            "Pig_bob_lee_attempt_2026-03-02-09-00-00_strategy.py": holds(5),
            f"Pig_cy{AT}.txt": "No files were attached to this submission.",
        },
        {"Pig_ann_lee": 2, "Pig_bob_lee": 5, "Pig_cy": NO_SCRIPT},
    ),
    "Google Classroom": (
        under(
            "Pig/",
            {
                "strategy.py": holds(2),
                "strategy(1).py": "from _shared import AT\n" + holds("AT"),
                "_shared.py": "AT = 5",
                "Cy Orr - Pig.docx": "PK",
            },
        ),
        {"Pig/strategy.py": 2, "Pig/strategy(1).py": 5, "Pig/Cy Orr - Pig.docx": NO_SCRIPT},
    ),
    "a class of one": (under("ann/", HELPED), {"ann": 2}),
    "a shared module": (
        {"_shared.py": "AT = 5", "ann/a.py": "from _shared import AT\n" + holds("AT"), "bob/": ""},
        {"ann": 5, "bob": NO_SCRIPT},
    ),
    "several files": (
        {
            "ann/pig.py": holds(2),
            "ann/test_pig.py": "from pig import strategy\nraise SystemExit",
            "bob/strategy.py": holds(5),
            "bob/old.py": holds(2),
            "cy/first.py": holds(2),
            "cy/second.py": holds(5),
            "dee/a.py": holds(2, "mine"),
            "dee/b.py": "",
            "eve/pig.py": holds(5),
            "eve/all.zip": zipped({"pig.py": holds(5)}),
        },
        {"ann": 2, "bob": 5, "cy": "keep one: first.py and second.py", "dee": "No file", "eve": 5},
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("source", ["class.zip", "class"])
def test_each_student_gets_their_own_row(layout, source):
    files, expected = LAYOUTS[layout]
    Path("class.zip").write_bytes(zipped(files))
    zipfile.ZipFile("class.zip").extractall("class")
    marks = check(source, expected)
    if layout == "several files":
        assert "not old.py" in marks["bob"].note and not marks["ann"].note
    if layout == "Blackboard":
        assert "last of 2 attempts" in marks["Pig_bob_lee"].note


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_names_are_kept_apart_and_inside_the_unpacked_folder(tmp_path):
    from_a_mac = unicodedata.normalize("NFD", "Zoë").encode()
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("pig.py", holds(2))
        archive.writestr("pig.py", holds(5))
        archive.writestr("ann\\strategy.py", holds(5))
        archive.writestr("Z" * len(from_a_mac) + ".py", holds(2))
        for path in ("../../../up", f"{tmp_path}/absolute", "C:\\drive", "x_101_501_../y"):
            archive.writestr(f"{path}.py", holds(2))
    Path("class.zip").write_bytes(data.getvalue().replace(b"Z" * len(from_a_mac), from_a_mac))
    marks = {mark.kind: mark for mark in threes.grade("pig", "class.zip", target=TARGET)}
    assert marks["pig.py"].against_optimal < marks["pig (2).py"].against_optimal
    assert marks["ann"].rank and marks["Zoë.py"].rank and len(marks) == 8
    assert not list(tmp_path.rglob("*.py"))


def test_what_is_too_large_costs_only_its_owner(monkeypatch):
    monkeypatch.setattr(handed_in, "MAX_BYTES", 1000)
    nested = zipped({"pig.py": holds(2)})
    for _ in range(4):
        nested = zipped({"again.zip": nested})
    files = {"ann/pig.py": holds(2), "ann/film.mov": bytes(2000), "bob/pig.py": "#" * 2000}
    Path("class.zip").write_bytes(zipped(files | {"cy/a.zip": nested}))
    marks = check("class.zip", {"ann": 2, "bob": "the limit is", "cy": "too many other zips"})
    assert "film.mov" in marks["ann"].note


def test_a_zip_goes_into_a_tournament_and_may_name_its_function():
    files = {"ann/a.py": holds(2, "play"), "bob/b.py": holds(5, "play"), "cy/essay.pdf": ""}
    Path("class.zip").write_bytes(zipped(files))
    bots = run_threes(f"tournament pig class.zip:play --target {TARGET} --json").json["bots"]
    assert [(bot["kind"], bot.get("rank")) for bot in bots] == [
        ("ann", 2),
        ("bob", 1),
        ("cy", None),
    ]
    assert NO_SCRIPT in bots[2]["error"]


def test_a_zip_that_cannot_be_read_is_refused():
    Path("cut.zip").write_bytes(zipped({"ann.py": holds(2)})[:-30])
    Path("empty.zip").write_bytes(zipped({}))
    assert run_threes("grade pig cut.zip").refused("cut short")
    assert run_threes("grade pig empty.zip").refused("has no .py file")
    assert run_threes("grade pig none.zip").refused("no such file")


@pytest.mark.parametrize("command", ["grade", "tournament"])
@pytest.mark.parametrize("output", ["", "--json", "--csv"])
def test_the_warning_comes_before_any_file_has_run(command, output, monkeypatch):
    monkeypatch.setattr("threes.cli.lab.warn", lambda text: text and Path("said").write_text(text))
    looks = f"assert 'no sandbox' in open('said').read()\n{holds(2)}"
    Path("class.zip").write_bytes(zipped({"ann.py": looks, "bob.py": looks}))
    run = run_threes(f"{command} pig class.zip --target {TARGET} {output}")
    assert run.status == 0 and "bob.py" in run.out
    assert "Error" not in run.out and "sandbox" not in run.out
