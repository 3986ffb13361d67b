"""Importing a module that is not among those which come before the first roll.

The build puts every module that a game does not use in `rest.zip`, which is downloaded last.
"""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

from threes.catalogue import Message
from threes.hosted.refusal import Refusal


class Rest:
    """Python asks this for a module once it has looked everywhere else."""

    def __init__(self, folder: str, fetch: Callable[[str], bool]) -> None:
        """`fetch` writes the archive to a path, waiting for it if need be, or says it could not."""
        self._names = set(Path(folder, "rest.txt").read_text("utf-8").split())
        self._archive, self._fetch = Path(folder, "rest.zip"), fetch

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._names:  # Libraries try many imports that they can do without.
            return None
        if not self._archive.exists() and not self._fetch(str(self._archive)):
            raise Refusal("busy", Message("pagepocket-part-missing"))
        packages = name.split(".")[:-1]
        return zipimporter(str(self._archive.joinpath(*packages))).find_spec(name)


def find_the_rest(folder: str, fetch: Callable[[str], bool]) -> None:
    sys.meta_path.append(Rest(folder, fetch))
