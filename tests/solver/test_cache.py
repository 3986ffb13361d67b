import threading

import pytest

from tests.support import rules_of
from threes.solver import background, cache, library, plans

RULES = rules_of("push", 2, {"target": 23})


@pytest.fixture(autouse=True)
def nothing_in_memory(monkeypatch):
    monkeypatch.setattr(library, "_shelf", {})
    monkeypatch.setattr(background, "_jobs", {})


def first_seat(**options):
    library._shelf.clear()
    return library.solution(RULES, **options).values(RULES.start())[0]


def test_a_table_is_solved_once(monkeypatch):
    value = first_seat()
    monkeypatch.delattr(plans, "solve_slowly")
    assert first_seat() == value


def test_no_cache_stores_nothing(home):
    assert 0.5 < first_seat(use_cache=False) < 1 and not home.exists()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-40], lambda data: data[:3000] + b"\x55" + data[3001:]],
)
def test_a_damaged_table_is_rebuilt(home, damage):
    value = first_seat()
    (path,) = (home / "cache").iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cache.load(RULES) is None
    assert first_seat() == value and cache.load(RULES) is not None


def test_a_table_from_other_code_is_stale(monkeypatch):
    first_seat()
    monkeypatch.setattr(cache, "_source_hash", lambda: "another version")
    assert cache.load(RULES) is None


def test_the_oldest_tables_go_when_the_cache_is_full(home, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 10_000)
    for target in (23, 24, 25):
        library.solution(rules_of("push", 2, {"target": target}))
    assert len(list((home / "cache").iterdir())) == 1


@pytest.mark.parametrize("cache_works", [True, False])
def test_an_approximation_stands_in_while_a_child_process_solves(home, monkeypatch, cache_works):
    if not cache_works:
        home.touch()
    monkeypatch.delattr(plans, "solve_slowly")
    with background._running:  # Hold the solve back.
        assert library.solution(RULES, wait=False).method == "approximate"
    assert library.solution(RULES).method == "exact"
    assert background.progress(RULES) is None


def test_only_so_many_solves_wait(monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(background, "_run", lambda rules, job: release.wait())
    many = [rules_of("push", 2, {"target": target}) for target in range(1, 20)]
    for rules in many:
        background.prepare(rules)
    assert len(background._jobs) == background.MAX_WAITING
    release.set()
