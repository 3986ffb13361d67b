"""A made-up language, for finding words that do not come from the catalogue.

It is the English with an accent on every letter: "Roll" is "Ŕöļļ". So a failure can still be read,
and any plain letter on a screen came from somewhere else.
"""

import re
from contextlib import contextmanager
from string import ascii_letters
from unittest.mock import patch

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer

from threes import catalogue
from threes.games import GAMES

CODE = "el"  # Lists and dates follow a real language. Those of Greek have no Latin letter.
ACCENTED = "áƀçðéƒĝĥíĵķļɱñöƥɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÖƤɊŔŠŢÚṼŴẊÝŽ"

PLAYERS = "Ann Bob Cy Di Bongo"
BOTS = "bot easy medium optimal average folk random hold"
KEYS = "enter Enter esc Esc space Space tab Tab ctrl"
MOVES = "roll bank keep all none score box"
BOXES = """ones twos threes fours fives sixes full-house three-of-a-kind four-of-a-kind yacht choice
little-straight big-straight small-straight large-straight chance"""
UNTRANSLATED = {*f"{PLAYERS} {BOTS} {KEYS} {MOVES} {BOXES}".split(), *GAMES}
NOT_WORDS = [
    r"--[a-z-]+( [a-z0-9,-]+)?",  # A flag, with its value.
    r"\b[a-z-]+ = [a-z0-9-]+",  # A setting, as a record has it.
    r"\b[JQKA]š\b",  # Several of a face.
    r"\bthrees [a-z]+",  # A command.
    r"\S*\.(threes|csv|xlsx|zip|py)\b|\S*/\S*/\S*",  # A file or an address.
    r"\b(?=[a-z]*\d)[a-z0-9]{8}\b",  # A game's id.
    r"\b[0-9a-f]{32,}\b",  # The seal on fair dice.
]


def accented(text):
    return text.translate(str.maketrans(ascii_letters, ACCENTED))


class Accents(Transformer):
    def visit_TextElement(self, node):
        node.value = accented(node.value)
        return node


def write_language(folder):
    """Gives the folder, to be added to `catalogue.FOLDERS`."""
    (folder / CODE).mkdir(parents=True, exist_ok=True)
    for path in (catalogue.FOLDERS[0] / catalogue.ENGLISH).glob("*.ftl"):
        resource = Accents().visit(parse(path.read_text(encoding="utf-8"), with_spans=False))
        (folder / CODE / path.name).write_text(serialize(resource), encoding="utf-8")
    return folder


@contextmanager
def made_up_language(folder):
    """Within this the catalogue has the language, and `speaking(CODE)` speaks it."""
    with patch.object(catalogue, "FOLDERS", [*catalogue.FOLDERS, write_language(folder)]):
        # A thread that outlived an earlier test may have found the language gone.
        catalogue._entries.cache_clear()
        catalogue._bundle.cache_clear()
        catalogue._said.cache_clear()
        yield CODE


def settings_words():
    """The settings' names and values, as flags and records spell them."""
    settings = [setting for game in GAMES.values() for setting in game.settings().values()]
    return {word for s in settings for word in (s.name, *(choice.value for choice in s.choices))}


def english_in(text, allowed=()):
    """The words with a plain letter in them. A lone letter is a key, or a die's face."""
    text = re.sub("|".join(NOT_WORDS), " ", text)
    words = re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*", text)
    plain = (word for word in words if len(word) > 1 and re.search("[A-Za-z]", word))
    return [word for word in plain if word not in UNTRANSLATED and word not in allowed]
