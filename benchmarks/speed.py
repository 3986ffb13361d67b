"""Speed beside plain C, OpenSpiel and icepool, as ratios within one run. Values are checked too.

    python -m benchmarks.speed [PROGRAM]

PROGRAM takes the place of baseline.c, which is otherwise compiled with `cc`. Every time is the
best of three, after one run that compiles. The exit status says whether every goal was met.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import Mock

import psutil

import threes

THREES = [sys.executable, "-m", "threes"]
missed = []


def best_of_three(work):
    times = []
    for _ in range(3):
        started = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - started)
    return min(times), result


def output(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def timed_command(*command):
    return best_of_three(lambda: output(*command))


def peak_megabytes(*command):
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        peak = 0
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
    return peak / 1e6


def report(what, figure, met=True):
    print(f"{what:58} {figure}{'' if met else '   MISSED'}", flush=True)
    if not met:
        missed.append(what)


def agree(what, ours, theirs, tolerance):
    report(
        f"  {what}: values differ by", f"{abs(ours - theirs):.1e}", abs(ours - theirs) < tolerance
    )


def solver_beside_c(baseline):
    for job, target, seats, goal, tolerance in (
        ("solve", 1000, 2, 0.9, 1e-9),
        ("three", 100, 3, 0.25, 1e-3),
    ):
        flags = f"solve push --target {target} --seats {seats} --no-cache".split()
        answer = json.loads(output(*THREES, *flags, "--json"))
        ours, _ = timed_command(*THREES, *flags)
        theirs, printed = timed_command(baseline, job, str(target))
        ratio = f"{ours:.2f} s / {theirs:.2f} s = {ours / theirs:.2f} (goal {goal})"
        report(f"{seats} seats, target {target}: whole command / C", ratio, ours / theirs <= goal)
        agree("C", answer["win"][0], float(printed.split()[0]), tolerance)
        peak = peak_megabytes(*THREES, *flags)
        report("  peak memory", f"{peak:.0f} MB (goal 400)", peak < 400)


def solver_beside_openspiel(target=20):
    import pyspiel

    # Its module imports a linear-programming library that a game of turns never calls.
    sys.modules.setdefault("cvxpy", Mock())
    from open_spiel.python.algorithms.value_iteration import value_iteration

    game = pyspiel.load_game("pig", {"winscore": target, "horizon": 10**6})
    started = time.perf_counter()
    values = value_iteration(game, -1, 1e-9, cyclic_game=True)
    theirs = time.perf_counter() - started
    threes.solve("pig", target=target, cache=False)
    ours, answer = best_of_three(lambda: threes.solve("pig", target=target, cache=False))
    ratio = f"{theirs:.2f} s / {ours:.4f} s = {theirs / ours:,.0f}"
    report(f"Pig, target {target}: OpenSpiel's value iteration / ours", ratio, ours < theirs)
    agree("OpenSpiel", answer.win[0], (1 + values[str(game.new_initial_state())]) / 2, 1e-6)


def five_dice_with_icepool():
    """The score under play for the least mean: only the lowest dice are ever worth keeping."""
    import icepool

    die, rest = icepool.Die([1, 2, 0, 4, 5, 6]), [icepool.Die([0])]
    for dice in range(1, 6):
        means = [later.mean() for later in rest]

        def best(roll, dice=dice, means=means):
            keep = min(range(1, dice + 1), key=lambda n: sum(roll[:n]) + means[dice - n])
            return sum(roll[:keep]) + rest[dice - keep]

        rest.append(die.pool(dice).expand().map(best, star=False))
    return rest[5]


def five_dice_beside_icepool():
    """Exploring the turn from its rules is timed apart: it is done once, and cached."""
    from threes.games.low import Low
    from threes.solver import cache
    from threes.solver.rounds.base import BestTotal
    from threes.solver.rounds.outcomes import graph_of

    match, started = Low.of(1).match, time.perf_counter()
    with cache.bypassed():
        graph_of(match.turn)
    report("Five dice: exploring the turn", f"{time.perf_counter() - started:.3f} s")
    ours, chances = best_of_three(lambda: BestTotal(match).usual)
    theirs, die = best_of_three(five_dice_with_icepool)
    ratio = f"{theirs:.3f} s / {ours:.3f} s = {theirs / ours:.1f}"
    report("  then its mean and distribution: icepool / ours", ratio, ours < theirs)
    agree("icepool's mean", chances @ match.turn.possible, float(die.mean()), 1e-12)
    gaps = (abs(float(die.probability(score)) - chance) for score, chance in enumerate(chances))
    agree("icepool's distribution", max(gaps), 0, 1e-12)


def openspiel_games_a_second(games=3000):
    import pyspiel

    game, dice = pyspiel.load_game("pig"), random.Random(1)
    started = time.perf_counter()
    for _ in range(games):
        state, total = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                face = dice.randrange(6)
                state.apply_action(face)
                total = total + face + 1 if face else 0
            elif total >= 20 + 5 * state.current_player() or 0 not in state.legal_actions():
                state.apply_action(1)
                total = 0
            else:
                state.apply_action(0)
    return games / (time.perf_counter() - started)


def arena_beside_c(baseline, games=100_000_000):
    arena = [*THREES, "arena", "push", "hold-20", "hold-25", "--seed", "1", "--json", "--games"]
    output(*arena, str(games // 10))
    (one, printed), (two, again) = (timed_command(*arena, str(games), "--jobs", n) for n in "12")
    theirs = games / 10 / timed_command(baseline, "play", str(games // 10))[0]
    ours = games / one
    ratio = f"{ours:,.0f} / {theirs:,.0f} = {ours / theirs:.1f} (goal 2)"
    report("Arena games a second, one job: whole command / C", ratio, ours >= 2 * theirs)
    report("  a second job gains", f"{one / two:.2f}x, with the same result", printed == again)
    bot = json.loads(printed)["bots"][0]
    agree("its exact figure", bot["rate"], bot["exact"], 2e-4)
    slow = openspiel_games_a_second()
    report("  ours / OpenSpiel from Python", f"{ours:,.0f} / {slow:,.0f} = {ours / slow:,.0f}")


def new_games_beside_c(baseline):
    theirs, _ = timed_command(baseline, "solve", "1000")
    farkle = "solve farkle --scoring simple --opening 0 --finish first"
    for what, command, key, value, goal in (
        ("Farkle to 10,000, simple", farkle, "win", 0.53695303181291, 10),
        ("Modern Yacht", "solve yacht --scoring modern --seats 1", "mean_score", 191.774369188, 5),
    ):
        flags = [*THREES, *command.split(), "--no-cache", "--json"]
        peak = peak_megabytes(*flags)
        ours, printed = timed_command(*flags)
        ratio = f"{ours:.2f} s / {theirs:.2f} s = {ours / theirs:.1f} (goal {goal})"
        report(f"{what}: whole command / C to 1,000", ratio, ours <= goal * theirs)
        report("  peak memory", f"{peak:.0f} MB (goal 500)", peak < 500)
        found = json.loads(printed)[key]
        agree("the published figure", found[0] if key == "win" else found, value, 1e-8)


def first_hint_beside_numpy():
    """With no table cached, and then with. Neither may load Numba, so nothing is compiled."""
    numpy = min(timed_command(sys.executable, "-c", "import numpy")[0] for _ in range(3))
    for position in (
        "push --scores 41,49 --turn 22",
        "low --roll 1,3,3,5,6 --after 1",
        "yacht --scores 0,0 --roll 1,3,3,5,6",
    ):
        command = [*THREES, "hint", *position.split()]

        def afresh(command=command):
            shutil.rmtree(Path(os.environ["THREES_HOME"], "cache"), ignore_errors=True)
            return output(*command)

        for when, (ours, _), goal in (
            ("first", best_of_three(afresh), 8),
            ("cached", timed_command(*command), 3),
        ):
            ratio = f"{ours:.2f} s / {numpy:.2f} s = {ours / numpy:.1f} (goal {goal})"
            report(
                f"hint {position.split()[0]}, {when} / importing NumPy", ratio, ours <= goal * numpy
            )


def help_beside_imports():
    imports = "import typer, rich.console"
    ours, theirs = (
        min(timed_command(*command)[0] for _ in range(3))
        for command in ([*THREES, "--help"], [sys.executable, "-c", imports])
    )
    ratio = f"{ours:.3f} s / {theirs:.3f} s = {ours / theirs:.2f} (goal 2)"
    report("threes --help / importing Typer and Rich", ratio, ours <= 2 * theirs)


def compiled_baseline(folder):
    source, program = Path(__file__).with_name("baseline.c"), str(Path(folder, "baseline"))
    output("cc", "-O3", "-march=native", str(source), "-lm", "-o", program)
    return program


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["THREES_HOME"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # As installed, the code is byte-compiled.
        baseline = sys.argv[1] if sys.argv[1:] else compiled_baseline(folder)
        solver_beside_c(baseline)
        solver_beside_openspiel()
        five_dice_beside_icepool()
        arena_beside_c(baseline)
        new_games_beside_c(baseline)
        first_hint_beside_numpy()
        help_beside_imports()
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
