"""Sets of rules with a name: as a file, as a link, on the shelf, and given to `--rules`."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings

import threes
from tests.support import any_rules, run_threes
from threes.errors import SettingError
from threes.games import GAMES
from threes.record.rule_set import RuleSet
from threes.record.shelf import NameTaken, Shelf
from threes.web.views.menu import as_in_a_menu

LINK = "format=1&game=low&name=Gran%E2%80%99s+%231%3A+a+%3D+b&rounds=1&five-sixes=minus-30&end"
NAMES = [
    "../../x",
    "<b>[red]\"a\" & 'b'",
    "a#b=c;d:e,f?",
    "🎲" * 40,
    "שלום",
    "CON",
    "{ $x }",
    "end",
]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def to(target, name="Ours", game="push"):
    return RuleSet.of(name, GAMES[game], {"target": target})


def kept():
    return [(each.name, each.rules.target) for each in Shelf().sets()]


def settings_under(*arguments):
    return run_threes(["rules", *arguments, "--json"]).json["settings"]


@settings(max_examples=60)
@given(any_rules(most_seats=3, least_seats=2))
def test_any_rules_come_back_from_a_file_a_link_and_a_menu_without_their_head_starts(rules):
    game, ours = type(rules), RuleSet.of("Ours", type(rules), rules.values)
    assert RuleSet.read(ours.text, "") == RuleSet.linked(ours.link) == ours
    even = {name: value for name, value in rules.values.items() if name != "head-start"}
    assert ours.rules.values == as_in_a_menu(game, ours.settings).values == even


def test_the_first_files_and_links_still_open(home):
    shutil.copytree(Path(__file__).with_name("fixtures") / "rules-1", home / "rules")
    ours = RuleSet("Gran’s #1: a = b", GAMES["low"], {"rounds": 1, "five-sixes": "minus-30"})
    assert Shelf().sets() == [RuleSet.linked(LINK)] == [RuleSet.linked(f"{LINK}).")] == [ours]
    assert settings_under("--rules", "GRAN'S  #1: A = B")["five-sixes"] == "minus-30"


def test_a_link_cut_anywhere_says_so():
    for length in range(len(LINK)):
        with pytest.raises(SettingError, match="cut short"):
            RuleSet.linked(LINK[:length])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format=1", "format=2", "from a newer Threes"),
        ("format=1&", "", "damaged"),
        ("rounds=1", "rounds=1&rounds=2", "damaged"),
        ("rounds=1", "rounds=0", "rounds must be a whole number from 1 to 100, not '0'"),
        ("rounds=1", "jokers=2", "no setting 'jokers'.*more games or rules"),
        ("rounds=1", "ties=carry", "ties applies only with chips"),
        ("game=low", "game=evil.py", "'evil.py'"),
        ("Gran", "%1B[2J", "control characters"),
    ],
)
def test_a_bad_link_names_its_fault(old, new, cause):
    with pytest.raises(SettingError, match=cause):
        RuleSet.linked(LINK.replace(old, new))


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_only_text(name, home):
    file = run_threes(["rules", "push", "--target", "7", "--keep", name, "--json"]).json["file"]
    assert Path(file).parent == home / "rules"
    assert kept() == [(name, 7)] and RuleSet.linked(to(7, name).link).name == name
    assert settings_under("--rules", name.upper()) == settings_under("--rules", file)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("low --keep 'BAR rules'", "its own use for the name 'BAR rules'"),
        ("low --keep none", "its own use"),
        ("low --keep ' '", "1 to 40 characters"),
        (f"low --keep {'x' * 41}", "1 to 40 characters"),
        ("push --target 9 --keep OURS", "already kept as 'OURS'. To replace"),
        ("push --target 9 --keep New --remove Old", "No set of rules is called 'Old'"),
        ("--remove 'Bar rules'", "built in"),
        ("--rules ours", "pig and push each have rules called 'ours'"),
        ("push --rules 'Bar rules'", "'Bar rules' is for low, not push"),
        ("low --rules 'BAR RULEZ'", "Did you mean 'Bar rules'?"),
        ("--rules zzz", "called 'zzz'. You can name 'Ours' and 'Bar rules'."),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(command, cause):
    Shelf().keep(to(7))
    Shelf().keep(to(8, game="pig"))
    assert run_threes(f"rules {command}").refused(cause)
    assert kept() == [("Ours", 8), ("Ours", 7)]


def test_what_is_replaced_renamed_or_removed_can_still_be_read(home):
    run_threes("rules push --target 7 --head-start 0,3 --keep Ours")
    run_threes("rules push --target 8 --keep Ours --remove ours")
    run_threes("rules --rules ours --keep Theirs --remove ours")
    assert kept() == [("Theirs", 8)]
    assert "Theirs: One-die Threes (Target: 8)" in run_threes("rules").out
    assert "Removed 'Theirs'" in run_threes("rules --remove theirs").out
    gone = sorted((home / "rules" / "removed").iterdir())
    assert kept() == [] and [settings_under("--rules", str(f))["target"] for f in gone] == [7, 8, 8]


def test_a_full_shelf_refuses_one_more_but_can_be_changed(monkeypatch):
    monkeypatch.setattr("threes.record.shelf.MOST_SETS", 3)
    Shelf().restore(to(n + 1, f"Set {n}").text for n in range(3))
    with pytest.raises(SettingError, match="room for 3"):
        Shelf().keep(to(7))
    with pytest.raises(NameTaken):
        Shelf().keep(to(7, "Set 1"), ["Set 0"])
    Shelf().keep(to(7), ["Set 0"])
    assert kept() == [("Ours", 7), ("Set 2", 3), ("Set 1", 2)]


def test_a_file_wins_over_a_set_and_flags_over_both():
    Shelf().keep(to(7))
    Path("Ours").write_text("target = 9")
    assert settings_under("push", "--rules", "Ours")["target"] == 9
    assert settings_under("push", "--rules", "Ours", "--target", "5")["target"] == 5
    bar = settings_under("low", "--rules", "bar rules", "--chips", "3")
    assert (bar["chips"], bar["lead"], bar["beaten"]) == (3, "winner", "stop")


def test_a_damaged_file_is_left_alone_and_explains_itself_when_named(home):
    path = Shelf().keep(to(7))
    path.write_text(damaged := path.read_text().replace("7", "seven"))
    assert run_threes("rules --rules ours").refused(f"{path.name}: line 3: target must be")
    Shelf().keep(to(8))
    assert kept() == [("Ours", 8)] and path.read_text() == damaged


def test_python_takes_the_same_names_and_files():
    path = Shelf().keep(to(7))
    assert threes.start("low", rules="BAR RULES", five_sixes="plain").rules.house_rules == {
        "chips": 10,
        "lead": "winner",
        "beaten": "stop",
    }
    assert threes.Game("push", rules="ours").position.rules.target == 7
    assert threes.position("push", rules=path, turn=2).rules.target == 7
    assert threes.solve("push", rules="ours").win == threes.solve("push", target=7).win
    Path("sheet.csv").write_text("Ann,Bob\n4,0\n4,\n")
    assert threes.Game.load("sheet.csv", rules="ours", cells="turns").winners == ("Ann",)
    with pytest.raises(SettingError, match="Did you mean 'Ours'"):
        threes.arena("push", ["folk"], rules="ourz")


def test_line_mode_offers_the_latest_first():
    Shelf().keep(to(7, "Old"))
    Shelf().keep(to(8, "a = b"))
    for answer, title in {
        "": "(Target: 8): Ann",
        "old": "(Target: 7): Ann",
        "none": "s: Ann",
    }.items():
        assert title in run_threes("--plain", f"push\nAnn\n{answer}\nyes\n").out
    assert "Did you mean 'Old'?" in run_threes("--plain", "push\nAnn\noldd\n").out


def test_a_backup_brings_its_sets_once_and_writes_over_none(tmp_path, monkeypatch):
    Shelf().keep(to(7))
    assert run_threes("history --export all.zip").status == 0
    monkeypatch.setenv("THREES_HOME", str(tmp_path / "other"))
    Shelf().keep(to(8))
    assert "Kept 1 set of rules." in run_threes("import all.zip").out
    assert "Kept" not in run_threes("import all.zip").out
    assert kept() == [("Ours 2", 7), ("Ours", 8)]
