"""An entrant is a named strategy: a kind, a function, or a file, perhaps from a folder or zip."""

import math
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from threes.bots.kinds import Bot, built_in
from threes.bots.own import USUAL_NAME, Strategy, StrategyError, bot_from, name_of
from threes.errors import SettingError
from threes.escaping import printable
from threes.games.base import Rules
from threes.lab.students import Student, students_in
from threes.neighbours import LoadError, is_file_name

One = str | os.PathLike[str] | Strategy
Several = One | Iterable[One] | Mapping[str, One]

TIME_LIMIT, MAX_TIME_LIMIT = 60.0, 1_000_000  # Seconds.
SAME = 9  # Rates that agree to so many places share a rank.
NO_SANDBOX = "This is no sandbox: a file can do all that you can, so read it before you run it."


class Entrant(NamedTuple):
    kind: str
    given: str | Strategy
    error: str | None = None  # Why a student has nothing to run.
    note: str | None = None
    unpacked: Path | None = None  # Its file, if that lies in a folder that the user never sees.

    @property
    def is_file(self) -> bool:
        return isinstance(self.given, str) and is_file_name(self.given)

    @property
    def own(self) -> bool:
        return self.is_file or callable(self.given)

    def bot(self, rules: Rules) -> Bot:
        if self.error:
            raise StrategyError(self.error)
        try:
            return bot_from(self.given, rules, self.kind)
        except (LoadError, StrategyError) as error:
            if not self.unpacked:
                raise
            told = str(error).replace(printable(self.unpacked), printable(self.unpacked.name))
            raise StrategyError(told) from error


def is_several(given: Several, rules: Rules) -> bool:
    if isinstance(given, str | os.PathLike):
        return _class_folder(os.fspath(given), rules) is not None
    return isinstance(given, Iterable) and not callable(given)


def entrant(given: One) -> Entrant:
    name = name_of(given)
    return Entrant(name, given if callable(given) else name)


@contextmanager
def entrants(
    given: Several, rules: Rules, warn: Callable[[str], None] = lambda text: None
) -> Iterator[list[Entrant]]:
    """Files that had to be unpacked last until the end of the block."""
    if isinstance(given, Mapping):
        yield [entrant(each)._replace(kind=str(name)) for name, each in given.items()]
        return
    with TemporaryDirectory(prefix="threes-", ignore_cleanup_errors=True) as passing:
        scratch = Path(passing)
        found: list[Entrant] = []
        for each in [given] if isinstance(given, str) or not isinstance(given, Iterable) else given:
            one = entrant(each)
            if isinstance(one.given, str) and (named := _class_folder(one.given, rules)):
                source, function = named
                students = students_in(source, function or USUAL_NAME, scratch, warn)
                found += [_entrant_of(student, function, scratch) for student in students]
            else:
                found.append(one)
        yield _numbered(found)


def _entrant_of(student: Student, function: str, scratch: Path) -> Entrant:
    name, file, error, note = student
    if not file:
        return Entrant(name, "", error, note)
    named = f":{function}" if function else ""
    unpacked = file if file.is_relative_to(scratch) else None
    kind = name + named if name.endswith(".py") else name
    return Entrant(kind, f"{file}{named}", None, note, unpacked)


def _numbered(found: list[Entrant]) -> list[Entrant]:
    """Functions of the same name, as all are that one loop has made, get a number each."""
    counts, seen = Counter(each.kind for each in found if callable(each.given)), Counter[str]()
    for place, (kind, strategy, *_) in enumerate(found):
        if callable(strategy) and counts[kind] > 1:
            seen[kind] += 1
            found[place] = Entrant(f"{kind} {seen[kind]}", strategy)
    return found


def _class_folder(given: str, rules: Rules) -> tuple[Path, str] | None:
    """This reads `FOLDER` or `FILE.zip`, and any `:function` after it. Kinds come first."""
    with suppress(SettingError):
        built_in(given, rules)
        return None
    before, _, after = given.rpartition(":")
    for source, function in ((given, ""), (before, after)):
        # Unlike a Path, this takes neither "" nor a long name ill.
        is_class = os.path.isdir(source) or source.lower().endswith(".zip")  # noqa: PTH112
        if is_class and (source == given or function.isidentifier()):  # Not Windows' `C:\...`.
            return Path(source), function
    if given.endswith(("/", os.sep)):
        raise SettingError(f"There is no folder {printable(given)}.", "bots")
    return None


def warn_of_files(entrants: Iterable[Entrant | None], warn: Callable[[str], None]) -> None:
    if any(each and each.is_file for each in entrants):
        warn(NO_SANDBOX)


def checked_limit(seconds: object) -> float:
    if seconds is None:
        return TIME_LIMIT
    if isinstance(seconds, bool) or not isinstance(seconds, int | float):
        seconds = math.nan
    if not 0 < seconds <= MAX_TIME_LIMIT:
        raise SettingError(f"time-limit is in seconds: above 0, and at most {MAX_TIME_LIMIT:,}.")
    return float(seconds)


def ranks(rates: Sequence[float | None]) -> list[int | None]:
    """The highest rate has rank 1, and equal rates share a rank."""
    known = [round(rate, SAME) for rate in rates if rate is not None]
    return [
        None if rate is None else 1 + sum(other > round(rate, SAME) for other in known)
        for rate in rates
    ]
