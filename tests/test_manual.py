"""The manual's examples run, and print what it says they print."""

import doctest
import re
import runpy
import shutil
import sys

import pytest

import threes
from tests.support import ROOT, run_threes

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(
    r"^```(python|pycon|console|threes|csv)(?: file=(\S+))?\n(.*?)^```", re.DOTALL | re.MULTILINE
)


def text_of(page):
    return page.read_text(encoding="utf-8")


def case_for(page):
    """The strategy page grades whole strategies exactly, which takes longer than all the rest."""
    marks = [pytest.mark.thorough] if page.name == "strategy.md" else []
    return pytest.param(page, id=page.name, marks=marks)


@pytest.mark.parametrize("page", [case_for(page) for page in PAGES if BLOCK.search(text_of(page))])
def test_examples(page, tmp_path, monkeypatch):
    """A `threes` block is a record, and is `game.threes` for the commands that follow it."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    names = {"__name__": "manual"}
    for language, file, block in BLOCK.findall(text_of(page)):
        if file:
            (tmp_path / file).parent.mkdir(exist_ok=True)
            (tmp_path / file).write_text(block, encoding="utf-8")
        elif language == "threes":
            assert threes.Game.read(block).players
            (tmp_path / "game.threes").write_text(block, encoding="utf-8")
        elif language == "python":
            exec(block, names)
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            names = example.globs
        else:
            for command, shown in re.findall(
                r"^\$ threes (.*)\n((?:[^$].*\n|\n)*)", block, re.MULTILINE
            ):
                run = run_threes(command)
                printed = " ".join((run.out + run.err).split())
                assert run.status == 0 or shown.startswith("threes: ")
                for part in shown.split("...\n"):
                    assert " ".join(part.split()) in printed, f"{command}\n{run.out}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\(([^)#:]+)[)#]", text_of(page)):
        assert (page.parent / link).exists(), link
    assert page.name == "README.md" or f"(docs/{page.name})" in text_of(PAGES[0])


@pytest.mark.thorough
def test_the_learner_closes_in_on_perfect_play(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["learner.py", str(tmp_path / "chart.png")])
    runpy.run_path(str(ROOT / "examples" / "learner.py"), run_name="__main__")
    first, *_, last = map(float, re.findall(r"([0-9.]+)% short", capsys.readouterr().out))
    assert last < min(2, first / 5) and (tmp_path / "chart.png").exists()
