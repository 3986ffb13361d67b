"""Every sentence that a player reads, in Fluent files: a folder for each language.

A key begins with the name of its file, so `story-bank` is in `story.ftl`, and only the files that
are needed are read. `say` gives a sentence now. A `Message` is a key with its facts: a lower layer
raises or returns one, and it becomes words only when it is shown, in its reader's language.
"""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

ENGLISH = "en"
FOLDERS = [Path(__file__).parent]  # Each holds a folder for each of its languages.
VARIABLE = "THREES_LANGUAGE"

_language = ContextVar("language", default="")
_brought: dict[str, dict[str, str]] = {}  # By language: translations that users' games bring.


class Message:
    """A sentence that has yet to be put into words. A fact may be another message."""

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key, self.facts = key, facts

    def __str__(self) -> str:
        return say(self.key, **self.facts)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.facts})"


class Listed:
    """Things in a row, as in "Ann, Bob and Cy". The style `plain` has no "and"."""

    def __init__(
        self, things: Iterable[object], style: Literal["standard", "or", "plain"] = "standard"
    ):
        self.things, self.style = list(things), style

    def __str__(self) -> str:
        from babel.lists import format_list

        things = list(map(written, self.things))
        if self.style == "plain":
            return say("common-between-things").join(things)
        return format_list(things, self.style, locale(language()))


class Sentences:
    """One sentence after another. Those that are empty or None are left out."""

    def __init__(self, *sentences: object) -> None:
        self.sentences = sentences

    def __str__(self) -> str:
        return say("common-between-sentences").join(map(str, filter(None, self.sentences)))


Text = str | Message | Listed | Sentences


def language() -> str:
    """It is the one being spoken now, or else the whole program's."""
    return _language.get() or _programs_language(os.environ.get(VARIABLE, ""))


@cache
def _programs_language(asked: str) -> str:
    return best_language(asked) if asked else ENGLISH


def languages() -> list[str]:
    return sorted({path.name for folder in FOLDERS for path in folder.glob("[a-z]*/")})


def language_names() -> dict[str, str]:
    """By its code, each language has its own name for itself."""
    return {code: _said(code, "common-language", ()) for code in languages()}


def known_language(asked: str) -> str | None:
    """This is the first that the catalogue has, in a list such as `de-AT,fr;q=0.8` or `de_AT`."""
    known = {code.lower(): code for code in languages()}
    tags = (re.split("[;.@]", each)[0].strip().lower() for each in re.split("[,:]", asked))
    wanted = (code for tag in tags for code in (tag.replace("_", "-"), re.split("[-_]", tag)[0]))
    return next((known[code] for code in wanted if code in known), None)


def best_language(asked: str) -> str:
    return known_language(asked) or ENGLISH


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Within this, words are in that language. A new thread begins in the whole program's."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def locale(code: str) -> str:
    """Whose conventions a language follows. The English is British: no comma before "and"."""
    return "en_GB" if code == ENGLISH else code.replace("-", "_")


def say(key: str, /, **facts: object) -> str:
    """The sentence at `key`, or at `key.attribute`. True and False are the facts `yes` and `no`."""
    return _said(language(), key, tuple((name, _fact(fact)) for name, fact in facts.items()))


def has(key: str) -> bool:
    return _pattern(ENGLISH, key) is not None


def add_translations(code: str, translations: Mapping[str, str]) -> None:
    _brought.setdefault(code, {}).update(translations)


def translated(words: str) -> str | None:
    """A game of one's own may have brought these words of its own in the reader's language."""
    return _brought.get(language(), {}).get(words)


def written(thing: object) -> str:
    """A number as the language writes it, or anything else as text."""
    return say("common-number", number=thing) if isinstance(thing, int) else str(thing)


def decimal(number: float, places: int) -> str:
    """A number as the language writes it, to so many decimal places."""
    return _figure(round(number, places), places, "decimal")


def percent(share: float, places: int = 0) -> str:
    return _figure(round(share, places + 2), places, "percent")


def _figure(number: float, places: int, style: str) -> str:
    from babel import Locale
    from fluent.runtime.types import fluent_number

    digits = {"minimumFractionDigits": places, "maximumFractionDigits": places}
    figure = fluent_number(float(number) + 0.0, style=style, **digits)  # Adding 0.0 mends "-0".
    return figure.format(Locale.parse(locale(language())))


def closest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word[:50], list(known), n=1, cutoff=0.7)), None)


def did_you_mean(word: str, known: Iterable[str]) -> Message | None:
    return Message("common-did-you-mean", word=close) if (close := closest(word, known)) else None


def source(code: str, area: str) -> str:
    """The text of one file, which is empty if the language lacks it."""
    paths = (folder / code / f"{area}.ftl" for folder in FOLDERS)
    return "\n".join(path.read_text(encoding="utf-8") for path in paths if path.exists())


def _fact(fact: object) -> str | float:
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    if hasattr(fact, "__index__"):  # NumPy's too. Asking `SupportsIndex` is far slower.
        return int(fact)
    return float(fact) if isinstance(fact, float) else str(fact)


@lru_cache(4096)
def _said(code: str, key: str, facts: tuple[tuple[str, str | float], ...]) -> str:
    for each in (code, ENGLISH):
        if (pattern := _pattern(each, key)) is not None:
            bundle = _bundle(each, key.partition(".")[0])
            return str(bundle.format_pattern(pattern, dict(facts))[0])  # type: ignore[arg-type]
    raise KeyError(key)


def _pattern(code: str, key: str) -> object:
    name, _, attribute = key.partition(".")
    if name not in _entries(code, name.partition("-")[0]):
        return None
    if not (bundle := _bundle(code, name)).has_message(name):
        return None
    message = bundle.get_message(name)
    return message.attributes.get(attribute) if attribute else message.value


@cache
def _entries(code: str, area: str) -> dict[str, str]:
    """A file is cut into its entries, as parsing it whole would slow a short command."""
    entries = re.split(r"(?m)^(?=-?[A-Za-z][\w-]* *=)", source(code, area))[1:]
    return {entry.partition("=")[0].strip(): entry for entry in entries}


@cache
def _bundle(code: str, name: str) -> "FluentBundle":
    """The bundle has one message, and those of its file that it may refer to."""
    from fluent.runtime import FluentBundle, FluentResource

    def word(number: int) -> Any:
        return _said(code, "common-word", (("number", int(number)),))

    def lower(label: str) -> Any:
        return label.lower()

    entries, needed = _entries(code, name.partition("-")[0]), [name]
    for each in needed:
        needed += entries.keys() & set(re.findall(r"[\w-]+", entries[each])) - set(needed)
    bundle = FluentBundle([code], {"WORD": word, "LOWER": lower}, use_isolating=False)
    bundle.add_resource(FluentResource("\n".join(entries[each] for each in needed)))
    return bundle
