import pytest

from threes.solver import background


@pytest.fixture(autouse=True)
def no_solving_ahead(monkeypatch):
    """A child process for every table would cost far more than the games."""
    monkeypatch.setattr(background, "prepare", lambda rules: None)
