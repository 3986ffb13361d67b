"""What the solver must not assume about the machine."""

import gc
import multiprocessing
import runpy
import subprocess
import sys
import weakref

import pytest

import threes
from tests.support import rules_of, short
from threes.games import GAMES
from threes.lab import arena
from threes.solver import methods


def test_every_game_has_bots_hints_and_a_review_without_numba():
    games = {name: short(name, 6, {"chips": 2, "rounds": 2}) for name in GAMES}
    program = f"""
import sys
sys.modules["numba"] = None
import threes
from threes.solver import compiled
compiled.WORTH_LOADING = 0  # Every job would like it.
for name, settings in {games!r}.items():
    settings |= {{"finish": "first"}} if name == "farkle" else {{}}
    game = threes.Game(name, ["bot:easy", "bot:optimal"], seed=1, **settings)
    hint = threes.hint(threes.start(name, **settings))
    print(name, game.finished, hint.best, len(game.review().chart) > 1)
print(threes.arena("push", ["folk", "easy"], games=50, target=20).games)
"""
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    assert run.stdout.splitlines() == [*(f"{name} True roll True" for name in GAMES), "50"], (
        run.stderr
    )


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="No fork here.")
def test_a_forked_child_can_solve_after_its_parent_has():
    program = """
import multiprocessing, threes
from threes.solver import compiled
compiled.WORTH_LOADING, compiled.CORES = 0, 2
def first(target):
    return threes.solve("push", 3, target=target, cache=False).win[0]
first(50)
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.map_async(first, [50]).get(100) == [first(50)])
"""
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    assert run.stdout == "True\n", run.stderr


@pytest.mark.parametrize(
    ("files", "damage"),
    [
        ("*.nb?", lambda data: b""),
        ("*.nbc", lambda data: b""),
        ("*.nbi", lambda data: data[: len(data) // 2]),
        ("*.nbc", lambda data: data[:1000] + bytes(200) + data[1200:]),
    ],
)
def test_a_damaged_numba_cache_is_compiled_afresh(tmp_path, monkeypatch, files, damage):
    def loads_from_cache():
        kernel = runpy.run_path(str(source), run_name=__name__)["double"]
        assert kernel(21) == 42
        return bool(kernel.stats.cache_hits)

    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    source = tmp_path / "kernel.py"
    source.write_text(
        "from threes.solver.compiled import compiled\n@compiled\ndef double(n): return 2 * n"
    )
    assert [loads_from_cache(), loads_from_cache()] == [False, True]
    for path in tmp_path.rglob(files):
        path.write_bytes(damage(path.read_bytes()))
    assert [loads_from_cache(), loads_from_cache()] == [False, True]


def test_an_arena_starts_no_more_threads_than_there_are_cores(monkeypatch):
    asked, pool = [], arena.ThreadPoolExecutor
    monkeypatch.setattr(arena, "USABLE_CORES", 3)
    monkeypatch.setattr(arena, "ThreadPoolExecutor", lambda jobs: asked.append(jobs) or pool(jobs))
    assert threes.arena("low", ["folk"] * 2, games=9000, jobs=256).games == 9000 and asked == [3]


@pytest.mark.parametrize(
    ("game", "settings"), [("push", {"target": 20}), ("low", {"chips": 3}), ("low", {"rounds": 3})]
)
def test_a_solution_is_freed_as_soon_as_it_is_let_go(game, settings):
    rules = rules_of(game, 4, settings)
    solution = methods.solver_of(rules.match).quick(rules.match)
    assert solution.values(rules.start()) and solution.odds(rules.start())
    gc.disable()
    try:
        watched, solution = weakref.ref(solution), None
        assert watched() is None
    finally:
        gc.enable()
