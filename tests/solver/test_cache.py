import threading

import pytest

import threes
from tests.support import rules_of
from threes.solver import background, cache, library
from threes.solver.race import fitted, tables
from threes.solver.recent import Recent

RULES = rules_of("push", 3, {"target": 9})
MATCH = RULES.match


@pytest.fixture(autouse=True)
def nothing_in_memory(monkeypatch):
    monkeypatch.setattr(library, "_shelf", Recent(2))
    monkeypatch.setattr(background, "_jobs", {})


def first_seat():
    library._shelf = Recent(6)
    return library.solution(MATCH).values(RULES.start())[0]


def test_a_table_is_solved_once(monkeypatch):
    value = first_seat()
    monkeypatch.delattr(tables, "_solved")
    assert first_seat() == value


def test_no_cache_stores_nothing(home):
    for game, settings in (("push", {"target": 27}), ("low", {"rounds": 2}), ("yacht", {})):
        assert 0 < threes.solve(game, cache=False, **settings).win[0] < 1
    assert not home.exists()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-40], lambda data: data[:3000] + b"\x55" + data[3001:]],
)
def test_a_damaged_table_is_rebuilt(home, damage):
    value = first_seat()
    (path,) = (home / "cache").glob("table-*")
    path.write_bytes(damage(path.read_bytes()))
    assert cache.load("table", MATCH) is None
    assert first_seat() == value and cache.load("table", MATCH) is not None


def test_a_table_from_other_code_is_stale(monkeypatch):
    first_seat()
    monkeypatch.setattr(cache, "source_hash", lambda: "another version")
    assert cache.load("table", MATCH) is None


def test_the_oldest_tables_go_when_the_cache_is_full(home, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 20_000)
    for target in (8, 9, 10):
        library.solution(rules_of("push", 3, {"target": target}).match)
    assert len(list((home / "cache").glob("table-*"))) == 1


@pytest.mark.parametrize("cache_works", [True, False])
def test_an_approximation_stands_in_while_a_child_process_solves(home, monkeypatch, cache_works):
    if not cache_works:
        home.touch()
    monkeypatch.delattr(tables, "_solved")
    with background._running:  # Hold the solve back.
        assert isinstance(library.solution(MATCH, wait=False), fitted.Fitted)
    assert isinstance(library.solution(MATCH), tables.RaceTable)
    assert background.progress(MATCH) is None


def test_a_small_race_is_exact_at_once():
    assert library.solution(rules_of("push", 2, {}).match, wait=False).method == "exact"
    assert not background._jobs


def test_only_so_many_solves_wait(monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(background, "_run", lambda rules, job: release.wait())
    many = [rules_of("push", 2, {"target": target}) for target in range(1, 20)]
    for rules in many:
        background.prepare(rules.match)
    assert len(background._jobs) == background.MAX_WAITING
    release.set()


def test_a_memo_keeps_what_was_used_last_and_fits():
    memo = Recent(7, len)
    for word in ("one", "two", "one", "six"):
        memo.get(word, word.upper)
    assert [memo.get(word, lambda: None) for word in ("one", "two", "six")] == ["ONE", None, "SIX"]
    assert memo.get("seventeen", "seventeen".upper) is memo.get("seventeen", str)
