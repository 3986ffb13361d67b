"""Every game and house rule in the built site's Python, whose sizes and indices have 32 bits."""

import json
import shutil
from contextlib import suppress
from random import Random

import pytest

from tests.pocket import figures
from tests.support import random_event, short
from threes.errors import SettingError
from threes.games import GAMES
from threes.games.matches.race import Race
from threes.pocket.builder import runtimes, stage
from threes.record.model import Header, Record
from threes.record.read import read_record
from threes.record.write import write_record
from threes.solver.race.tables import is_small

pytestmark = pytest.mark.thorough

# These lines of Farkle's table are drawn too, but all reach the solver as scores alone.
PRICES = (
    *("three-ones", "more-alike", "straight", "short-straight"),
    *("three-pairs", "four-and-pair", "two-triples"),
)


def some_values(setting, seats):
    if setting.by_seat:
        return [None, (0,) * (seats - 1) + (setting.step,)]
    return [choice.value for choice in setting.choices] or [setting.default, 2 * setting.step]


def drawn_rules(luck):
    """Small rules, each with what it tries: a game, a kind of match for 1 to 4, and settings."""
    for game in GAMES.values():
        for seats in (2, 3, 4, 1) * 20:
            described = game.settings().items()
            chosen = {name: luck.choice(some_values(each, seats)) for name, each in described}
            chosen |= short(game.name, rounds={"rounds": 2})
            with suppress(SettingError):
                rules = game.of(seats, game.applicable(chosen))
                settings = {k: v for k, v in rules.house_rules.items() if k not in PRICES}
                if "head-start" in settings:  # Whether of 1 point or 50, it is the same rule.
                    settings["head-start"] = seats
                yield rules, {game.name, (type(rules.match), seats), *settings.items()}


def covering_rules(luck):
    """A few of those try all that any does."""
    drawn, covered = list(drawn_rules(luck)), set()
    while (best := max(drawn, key=lambda each: len(each[1] - covered)))[1] - covered:
        covered |= best[1]
        yield best[0]


def played(rules, luck):
    record = Record(Header(rules, tuple("ABCD"[: rules.seats]), (None,) * rules.seats))
    state, events = record.state, []
    while not state.finished and len(events) < 12:
        events.append(random_event(state, luck))
        state = state.apply(events[-1])
    return write_record(Record(record.header, events))


def leeway(record):
    """A fit takes thousands of steps in single precision, and processors round them differently."""
    match = read_record(record).header.rules.match
    return 0.005 if isinstance(match, Race) and match.seats > 1 and not is_small(match) else 1e-6


def test_the_coach_gives_the_figures_that_it_does_on_a_computer(site, tmp_path, monkeypatch):
    luck = Random(1)
    records = [played(rules, luck) for rules in covering_rules(luck)]
    (tmp_path / "records.json").write_text(json.dumps(records))
    shutil.copytree(site / "runtime", tmp_path / "package")
    shutil.copy(figures.__file__, tmp_path / "rehearsal.py")
    for name in ("threes", "numpy", "packages", "rest"):
        shutil.unpack_archive(site / "runtime" / f"{name}.zip", tmp_path / "packages")
    shutil.unpack_archive(site / "runtime" / "solved.zip", tmp_path / "home" / "cache")
    runtimes.run("Coaching", "node", stage.HERE / "rehearse.mjs", tmp_path)
    found = json.loads((tmp_path / "figures.json").read_bytes())
    monkeypatch.setenv("THREES_HOME", str(tmp_path / "computer"))  # Without the site's tables.
    for record, there in zip(records, found, strict=True):
        assert there == pytest.approx(figures.figures(record), abs=leeway(record)), record
