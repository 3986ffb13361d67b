"""Runs at the build, in the phone's own Python, to do ahead what would keep a player waiting.

It solves the usual rules for two, writes the menus, prunes Babel's data to the catalogue's
languages, notes which modules a game uses, and compiles every module that it imported.
"""

import importlib
import marshal
import pickle
import pkgutil
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

from babel import Locale, localedata

import threes
from threes.catalogue import languages, locale, speaking
from threes.games import GAMES
from threes.solver import cache, library
from threes.web.views.menu import as_in_a_menu, menu

STAGE = Path("/stage")
NEEDS_MORE = (  # Numba.
    "threes.solver.kernels",
    "threes.solver.race.kernels",
    "threes.solver.race.arena_kernel",
)
# Only a file that is brought in, or a QR code, needs these, and they are large.
SELDOM_USED = ("threes.sheets.workbook", "openpyxl", "chardet", "segno")
# A game uses these, but imports them only once it is under way.
USED_LATER = ("fluent.runtime", "babel.lists")
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # A .pyc that is not compared with its source.
# Babel's names for languages, places, money, time zones and units are most of a locale's data.
UNSAID = (
    *("languages", "scripts", "variants", "territories", "currency_", "compact_"),
    *("time_zones", "meta_zones", "unit_", "compound_unit_"),
)
DOCUMENTED = ("threes/", "numpy/")  # These read their docstrings. The others' are left out.


def solve_ahead() -> None:
    for game in GAMES.values():
        library.get_ready(game.of(2, as_in_a_menu(game, {}).values).match)


def import_the_product() -> None:
    """So a module that needs what the pocket has not got fails the build, and not a game."""
    for module in pkgutil.walk_packages(threes.__path__, "threes."):
        if module.name not in (*NEEDS_MORE, *SELDOM_USED):
            importlib.import_module(module.name)
    for name in USED_LATER:
        importlib.import_module(name)


def write_menus() -> None:
    """With these the first screen and set-up need no Python."""
    for code in languages():
        with speaking(code):
            (STAGE / f"menu-{code}.json").write_text(menu(None).model_dump_json(), "utf-8")


def prune_babel() -> None:
    """Plurals, lists, numbers and dates stay, for each language and the locales it inherits."""
    locales = [Locale.parse(locale(code)) for code in languages()]
    for each in locales:
        localedata.load(str(each))
    for name in localedata._cache:
        data = _unpickled(path := f"babel/locale-data/{name}.dat")
        _keep(path, {key: value for key, value in data.items() if not key.startswith(UNSAID)})
    data, spoken = _unpickled(path := "babel/global.dat"), {each.language for each in locales}
    likely = {
        tag: full for tag, full in data["likely_subtags"].items() if tag.split("_")[0] in spoken
    }
    needed = {"parent_exceptions": data["parent_exceptions"], "likely_subtags": likely}
    _keep(path, {key: needed.get(key, {}) for key in data})


def _unpickled(path: str) -> dict[str, Any]:
    return dict(pickle.loads((STAGE / "packages" / path).read_bytes()))


def _keep(path: str, data: dict[str, Any]) -> None:
    (STAGE / "pruned" / path).parent.mkdir(parents=True, exist_ok=True)
    (STAGE / "pruned" / path).write_bytes(pickle.dumps(data))


def imported() -> Iterator[tuple[str, str, Path | zipfile.Path]]:
    """Each imported module's kind, the name that its source has in an archive, and that source."""
    (standard,) = (place for place in sys.path if place.endswith(".zip"))
    roots: dict[str, Path | zipfile.Path] = {
        "standard": zipfile.Path(standard),
        "packages": STAGE / "packages",
    }
    for module in list(sys.modules.values()):
        file = getattr(module, "__file__", None) or ""
        for kind, root in roots.items():
            name = file.removeprefix(f"{str(root).rstrip('/')}/")
            if name != file and name.endswith(".py"):
                yield kind, name, root / name


def compile_imported() -> None:
    for kind, name, source in imported():
        optimize = 0 if name.startswith(DOCUMENTED) else 2
        code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
        target = STAGE / "compiled" / kind / f"{name}c"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))


if __name__ == "__main__":
    import_the_product()
    solve_ahead()
    (STAGE / "solver.txt").write_text(cache.source_hash())
    write_menus()
    prune_babel()
    (STAGE / "used.txt").write_text("\n".join(name for _, name, _ in imported()))
    for name in SELDOM_USED:
        importlib.import_module(name)
    compile_imported()
