"""How long the coach keeps a player waiting, as ratios within one run.

    python -m benchmarks.waits [WORD ...]

Each time is that of a whole process. With words, only the rows that have them all are run.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import threes
from benchmarks.speed import THREES, compiled_baseline, missed, output, report, timed_command
from threes.solver.budget import ONE_THREAD

FIRST_HINT, IN_A_GAME, REVIEW = 3, 15, 10  # The goals.
# Each game as it is usually played, and under its slowest house rules.
GAMES = [
    ("push", 2, {}),
    ("push", 3, {}),
    ("push", 2, {"finish": "round"}),
    ("push", 2, {"bust": "penalty", "finish": "round"}),
    ("push", 2, {"bust": "double", "finish": "round"}),
    ("push", 4, {"bust": "double", "finish": "round", "target": 50}),
    ("push", 6, {"bust": "points", "max-rolls": 100, "finish": "round"}),
    ("push", 2, {"rounds": 10, "bust": "penalty"}),
    ("push", 6, {"rounds": 10, "bust": "double"}),
    ("pig", 6, {}),
    ("two-dice-pig", 2, {"finish": "round"}),
    ("two-dice-pig", 6, {}),
    ("farkle", 2, {}),
    ("farkle", 2, {"finish": "round"}),
    ("farkle", 2, {"hot-dice": "must", "finish": "round"}),
    ("farkle", 4, {}),
    ("farkle", 6, {"hot-dice": "must", "finish": "round", "three-farkles": 1000}),
    ("low", 2, {}),
    ("low", 6, {}),
    ("low", 2, {"chips": 10, "ties": "ante", "free-roll": "once"}),
    ("low", 3, {"chips": 5, "ties": "ante"}),
    ("low", 6, {"chips": 5, "ties": "ante", "lead": "loser"}),
    ("low", 6, {"rounds": 5, "lead": "winner"}),
    ("midnight", 6, {}),
    ("midnight", 2, {"rounds": 5}),
    ("midnight", 6, {"chips": 10, "ties": "carry"}),
    ("yacht", 2, {}),
    ("yacht", 6, {"scoring": "modern"}),
    ("poker-dice", 2, {}),
    ("poker-dice", 6, {"chips": 10}),
]
# What a game does for its first hint and its first bot's move. The child's solve is left out.
PLAYING = """
import gc
gc.set_threshold(200_000)  # As `threes` itself does.
from threes.coach.advice import hint
from threes.games.events import Dice
from threes.registry import game_from
from threes.solver import background, library
background.prepare = lambda match: None
state = game_from({!r}).of({}, {}).start()
die = state.rules.turn.die
state = state.apply(Dice((die.faces[4], *die.faces[-1:] * (state.dice_to_roll - 1)), die))
hint(state, wait=False), library.solution_at(state, wait=False).odds(state, noise=0.3)
"""


def uncached(*command):
    with tempfile.TemporaryDirectory() as home:
        started = time.perf_counter()
        environment = {**os.environ, "THREES_HOME": home}
        subprocess.run(command, check=True, capture_output=True, env=environment)
        return time.perf_counter() - started


def cached(*words):
    output(*THREES, *words)
    return timed_command(*THREES, *words)[0]


def compare(what, ours, beside, goal):
    ratio = f"{ours:.2f} s / {beside:.2f} s = {ours / beside:.1f} (goal {goal})"
    report(what, ratio, ours <= goal * beside)


def first_hints(games, in_c, numpy):
    for game, seats, settings in games:
        flags = [str(word) for name, value in settings.items() for word in (f"--{name}", value)]
        print(game, "for", seats, *flags)
        asked = uncached(*THREES, "hint", game, *flags, *position(game, seats, settings))
        compare("  a hint with nothing cached / C's race to 1,000", asked, in_c, FIRST_HINT)
        playing = uncached(sys.executable, "-c", PLAYING.format(game, seats, settings))
        compare("  a game's first hint and move / importing NumPy", playing, numpy, IN_A_GAME)


def position(game, seats, settings):
    """These flags describe the start of a game."""
    if "chips" in settings:
        return "--stacks", ",".join([str(settings["chips"] - 1)] * seats)
    if game in ("low", "midnight", "poker-dice") and not settings:
        return "--after", str(seats - 1)
    return "--scores", ",".join("0" * seats)


def review(game, folder):
    record = Path(folder, f"{game}.txt")
    record.write_text(threes.Game(game, ["bot:medium"] * 6, seed=1).record, "utf-8")
    ours, hint = cached("review", str(record)), cached("hint", game, "--scores", "0,0")
    compare(f"{game}: a review of six / a cached hint for two", ours, hint, REVIEW)


if __name__ == "__main__":
    words = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(ONE_THREAD, THREES_HOME=folder)  # As `threes` itself runs NumPy.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # As installed, the code is byte-compiled.
        output(*THREES, "solve", "farkle", "--target", "5000", "--finish", "first")  # It compiles.
        output(*THREES, "solve", "push", "--seats", "3")
        first_hints(
            [row for row in GAMES if all(word in str(row) for word in words)],
            timed_command(compiled_baseline(folder), "solve", "1000")[0],
            timed_command(sys.executable, "-c", "import numpy")[0],
        )
        for game in () if words else ("push", "farkle"):
            review(game, folder)
    sys.exit(int(bool(missed)))
