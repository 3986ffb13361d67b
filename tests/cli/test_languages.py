"""Which language a command speaks, and what is the same in all of them."""

import shlex
from datetime import datetime

import pytest

from tests.history.keeping import BLUNDER, save
from tests.support import ROOT, run_threes
from threes import catalogue, registry
from threes.catalogue import Listed, Sentences, say, speaking, written
from threes.games.yacht import Yacht
from threes.preferred import choose_language
from threes.present.dates import day
from threes.present.labels import box_label
from threes.present.values import shown

SYSTEM = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def spoken(command="rules low"):
    """The language whose summary of the game is printed."""
    printed = run_threes(command).out

    def is_in(code):
        with speaking(code):
            return say("game-low.about") in printed

    (code,) = filter(is_in, catalogue.languages())
    return code


@pytest.fixture
def system(monkeypatch):
    def set_to(**variables):
        for name in (*SYSTEM, catalogue.VARIABLE):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return set_to


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "sv_SE.UTF-8"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "de_AT@euro", "LC_ALL": ""}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "de_DE", "THREES_LANGUAGE": "FR"}, "fr"),
    ],
)
def test_the_systems_language_is_the_default(system, variables, code):
    system(**variables)
    assert spoken() == code


def test_a_choice_is_remembered_and_the_flag_wins_wherever_it_stands(system):
    choose_language("fr")
    system(LANG="de_DE")
    assert spoken() == "fr"
    system(THREES_LANGUAGE="ja")
    commands = ("--language es rules low", "rules --language=es-MX low", "rules low --language es")
    assert [*map(spoken, commands), spoken()] == ["es", "es", "es", "ja"]


def test_an_unknown_language_is_refused_with_the_known_ones():
    assert run_threes("rules --language klingon").refused("de (Deutsch), en (English)")
    assert run_threes("rules --language").refused("ja (日本語)")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "12,500 | 48.4% | ≈ -1.5 | A, B and C | 3 May 2026 | A. B."),
        ("de", "12.500 | 48,4 % | ≈ -1,5 | A, B und C | 03.05.2026 | A. B."),
        ("fr", "12 500 | 48,4 % | ≈ -1,5 | A, B et C | 3 mai 2026 | A. B."),
        ("es", "12.500 | 48,4 % | ≈ -1,5 | A, B y C | 3 may 2026 | A. B."),
        ("ja", "12,500 | 48.4% | ≈ -1.5 | A、B、C | 2026/05/03 | A.B."),
    ],
)
def test_figures_lists_and_dates_follow_the_language(code, expected):
    with speaking(code):
        figures = written(12500), shown(0.4841, "win"), shown(-1.5, "score", "approximate", True)
        others = Listed("ABC"), day(datetime(2026, 5, 3)), Sentences("A.", "B.")
        assert " | ".join(map(str, [*figures, *others])).split() == expected.split()


def test_files_and_json_are_the_same_in_any_language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record = shlex.quote(str(save(BLUNDER)))
    save("game = poker-dice\nplayers = Ann, Bob\nchips = 2\nAnn: A A A A A keep all")
    for command in (
        "history --csv",
        "history --json",
        "stats --json",
        f"replay {record} --json",
    ):
        assert run_threes(f"{command} --language ja").out == run_threes(command).out != ""
    for code in ("en", "de"):
        run_threes(
            f"play low Ann --real-dice --save {code} --language {code}", "1 3 3 4 4\nkeep all\n"
        )
    english, german = ((tmp_path / code).read_text("utf-8") for code in ("en", "de"))
    assert english.splitlines()[-1] == german.splitlines()[-1] == "Ann: 1 3 3 4 4 keep 1 3 3 4 4"


def test_a_bot_is_one_player_whichever_language_seated_it():
    for day_of_may, code in enumerate(("ja", "en", "de"), 1):
        with speaking(code):
            bot = say("bot-easy.name")
        seats = f"players = Ann, {bot}\nbots = {bot}: easy\ndate = 2026-05-0{day_of_may}"
        save(f"game = low\n{seats}\nAnn: score 4\n{bot}: score 9")
    with speaking("ja"):
        first = say("bot-easy.name")
    games = run_threes("history --json --language fr").json["games"]
    assert [game["players"] for game in games] == [["Ann", first]] * 3


def test_a_game_of_ones_own_may_bring_words_and_works_without(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "_loaded", {})
    monkeypatch.setattr(catalogue, "_brought", {})
    words = '    translations = {"de": {"Hog": "Wildsau", "take 2": "Nimm zwei"}}\n'
    (file := tmp_path / "hog.py").write_text((ROOT / "examples/hog.py").read_text() + words)
    play = ["play", str(file), "Ann", "--seed", "1", "--language"]
    german, french = (run_threes([*play, code], "take 2\n").out for code in ("de", "fr"))
    assert "Wildsau" in german and "Nimm zwei" in german
    assert "Hog" in french and "Wildsau" not in french
    file.write_text(file.read_text() + '    translations = {"de": "Wildsau"}\n')
    assert run_threes(["rules", str(file)]).refused("translations are by language")


@pytest.mark.parametrize("code", catalogue.languages())
def test_a_sheet_is_read_with_the_headings_that_were_printed(code, tmp_path):
    def replayed(game, *rows):
        (sheet := tmp_path / "sheet.csv").write_text("\n".join([",Ann,Bob", *rows]), "utf-8")
        return run_threes(["replay", str(sheet), "--game", game, "--json", "--language", code]).json

    with speaking(code):
        tie, total = say("match-rolloff"), say("match-total")
        points = {"yacht": "50,0", "choice": "5,9"}
        boxes = [f"{box_label(b)},{points.get(b, '0,0')}" for b in reversed(Yacht.of().match.boxes)]
    low = replayed("low", "1,8,5", "2,4,7", f"{tie},9,3", f"{total},12,12")
    assert (low["winners"], low["scores"]) == (["Bob"], {"Ann": 12, "Bob": 12})
    assert replayed("yacht", *boxes)["scores"] == {"Ann": 55, "Bob": 9}
