"""A module that the build has left for later is fetched when it is imported."""

import importlib
import sys
from pathlib import Path

import pytest

from threes.hosted.refusal import Refusal
from threes.pocket.builder import stage
from threes.pocket.rest import find_the_rest


def test_a_module_comes_when_it_is_imported_and_no_sooner(tmp_path, monkeypatch):
    stage.write(tmp_path, {"early/__init__.py": b"", "rest.txt": b"early.late\nrare\nrare.part"})
    rest = {"early/late.py": b"from rare.part import N", "rare/__init__.py": b""}
    archive = stage._zipped(rest | {"rare/part.py": b"N = 3"})
    signals = [False, True]

    def fetch(path):
        return signals.pop(0) and Path(path).write_bytes(archive)

    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    find_the_rest(str(tmp_path), fetch)
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("early.optional")
    with pytest.raises(Refusal, match="not here yet"):
        importlib.import_module("early.late")
    assert importlib.import_module("early.late").N == 3
