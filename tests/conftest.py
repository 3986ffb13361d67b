import gc
import os
import re

import pytest
from hypothesis import HealthCheck, settings

from threes import catalogue

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The tests' own processes fill the cores.
os.environ[catalogue.VARIABLE] = "en"  # Whatever the computer's own language is.

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own games or cache."""
    monkeypatch.setenv("THREES_HOME", str(tmp_path / "home"))
    monkeypatch.setenv(catalogue.VARIABLE, "en")  # So a test that changes it is undone.
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def seldom_collecting():
    """As in the command. At Python's usual rate, a quarter of a terminal test is collection."""
    gc.set_threshold(200_000)


def pytest_sessionfinish(session):
    """CI allows no skip: a test that did not run has checked nothing."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def marked_language(tmp_path, monkeypatch):
    """Adds the language `is`, in which every message is its English after a thorn."""
    (folder := tmp_path / "languages" / "is").mkdir(parents=True)
    for path in (catalogue.FOLDERS[0] / "en").glob("*.ftl"):
        marked = re.sub(r"(?m)^([a-z][\w-]* =\s*)(?=[^\s.])", r"\1þ", path.read_text("utf-8"))
        (folder / path.name).write_text("" if path.stem == "common" else marked, "utf-8")
    monkeypatch.setattr(catalogue, "FOLDERS", [*catalogue.FOLDERS, folder.parent])
    yield
    catalogue._entries.cache_clear()
    catalogue._bundle.cache_clear()
    catalogue._said.cache_clear()
