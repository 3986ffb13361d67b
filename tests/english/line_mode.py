"""Playing line by line."""

from random import Random

import threes
from tests.english.games import SAMPLES
from tests.support import run_threes

SLIPS = ["fly", "7", "bank", "keep 1", "box ones", "score 31", "undo", "correct"]
AFTERWARDS = ["correct", "undo", "hint", "help", "card"]
SET_UP = "chess|low|Ann, ann|Ann, bot:folk|rounds|rounds = 2|maybe|yes|no|rules"


def played(command, lines):
    run = run_threes(command, "".join(f"{line}\n" for line in lines))
    return f"threes {command}", run.out + run.err


def choices(sample):
    """Ann's first few moves on the program's dice, which the same seed will deal again."""
    players, luck = ["Ann", "bot:random"], Random(1)
    game = threes.Game(sample.game, players, seed=7, **sample.settings)
    for _ in range(8):
        if not game.finished:
            game.play(move := luck.choice(sorted(map(str, game.position.moves()))))
            yield move


def tour():
    for sample in SAMPLES:
        play = f"play {sample.game} {sample.flags} Ann".replace("  ", " ")
        yield played(f"{play} bot:random --seed 7", ["hint", "undo", "keep 9", *choices(sample)])
        yield played(f"{play} Bob --real-dice", [*SLIPS, *sample.entries, *AFTERWARDS])
    tutored = ["tutor", "2", "bank", "bank", "score 700", "correct 1 score 20", "no", "undo"]
    yield played("play push --target 15 Ann Bob --real-dice", tutored)
    evening = "score 4|score 9|score 7|join|join Cy|rename Cy Di|leave Zed|correct 2 score 4"
    evening += "|score 9|score 2|yes|leave Bob|card|end|yes"
    yield played("play low --chips 5 Ann Bob --real-dice", evening.split("|"))
    for rule in ("--bust double", "--bust penalty", "--safety 4", "--bust points --max-rolls 2"):
        yield played(f"play push {rule} --finish round --target 9 Ann Bob --real-dice", "6365b33")
    yield played("play two-dice-pig Ann Bob --real-dice", ["4 5", "bank", "1 4", "1 1"])
    bar = "--chips 2 --lead winner --five-sixes win --beaten stop"
    entries = ["score 2", "6 5 4 4 4 keep 5", "6 6 6 6 6 keep all"]
    yield played(f"play low {bar} Ann Bob --real-dice", entries)
    yield played("--plain", SET_UP.split("|"))
    yield played("resume", [])
