"""A tour yields each screen's name and visible text. A transcript is a tour written down."""

import difflib
import os
import re
from contextlib import chdir, contextmanager
from importlib import import_module
from pathlib import Path
from shutil import rmtree
from unittest.mock import patch

from threes import registry
from threes.solver import background

FRONT_ENDS = ("commands", "line_mode", "terminal", "protocol", "page")
MASKS = {
    r"[\u2500-\u259f\u2800-\u28ff]": " ",  # Boxes, bars and charts.
    r"[\u2066-\u2069]": "",  # What isolates a name's direction.
    r"(?<!\S)[●•·*+]+(?!\S)": "",  # Pips, tracks and confetti.
    r"(?<=\d),(?=\d{3}\b)": "",
    r"\S*[/\\]\w[\w./\\\s-]*?\." + r"\s*".join("threes"): "<path>",  # It may wrap anywhere.
    r"\d{4}-\d\d-\d\d( \d\d:\d\d)?": "<date>",
    r"\b\d\d? (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec) \d{4}(, \d\d:\d\d)?": "<date>",
    r"127\.0\.0\.1:\d+": "<host>",
    r"(?m)^\s*[a-z0-9]{8}(?=\s+<date>)|(?<=--show )[a-z0-9]{8}\b": "<id>",
}


@contextmanager
def fresh_home(folder):
    """An empty history. Solved tables stay, so that tours in one folder share them."""
    home = folder / "home"
    for old in home.glob("*"):
        if old.name != "cache":
            rmtree(old) if old.is_dir() else old.unlink()
    home.mkdir(exist_ok=True)
    variables = {"THREES_HOME": str(home), "COLUMNS": "100"}
    with (
        chdir(home),
        patch.dict(os.environ, variables),
        patch.object(background, "prepare"),
        patch.object(registry, "_loaded", {}),  # Other tests load games of their own.
    ):
        yield


def tidied(text):
    for pattern, mask in MASKS.items():
        text = re.sub(pattern, mask, text)
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def transcribed(front_end, folder):
    with fresh_home(folder):
        screens = list(import_module(f"tests.english.{front_end}").tour())
    return "\n".join("\n".join([f"=== {name}", *tidied(text), ""]) for name, text in screens)


def stored(front_end):
    return Path(__file__).with_name("transcripts") / f"{front_end}.txt"


def differences(before, after):
    """A diff of the screens whose words differ. Where the lines break does not count."""
    old, new = (re.split(r"(?m)^(?==== )", text) for text in (before, after))
    words = ([" ".join(screen.split()) for screen in screens] for screens in (old, new))
    lines = []
    for change, a, b, c, d in difflib.SequenceMatcher(None, *words, False).get_opcodes():
        if change != "equal":
            was, now = ("".join(screens).splitlines() for screens in (old[a:b], new[c:d]))
            lines += [line for line in difflib.ndiff(was, now) if re.match(r"[-+]|  ===", line)]
    return "\n".join(lines)
