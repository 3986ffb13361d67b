"""A turn or a die of one's own is played on the page, with nothing written for it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.kit.browsers import play
from tests.web.kit.devices import get
from threes import registry
from threes.record.read import read_record

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.fixture
def server(serving, monkeypatch):
    monkeypatch.setattr(registry, "_loaded", {})
    return serving()


def rolled(*faces):
    return [f"Rolled a {face}" for face in faces]


# The 3 stays picked from the roll before.
VOYAGE = [*rolled(6, 5, 4, 3, 1), "Keep the 3", "Keep", *rolled(2), "Keep the 2"]


@pytest.mark.parametrize(
    ("file", "settings", "taps", "points"),
    [
        ("hog", {"target": 20}, ["Take 3", *rolled(2, 5, 6)], 13),
        ("knucklebones", {"target": 20}, ["Rolled “belly”", "Rolled “twist”", "Bank 9"], 9),
        ("ship_captain_crew", {"rounds": 1}, [*VOYAGE, "Keep and finish Score 5"], 5),
    ],
)
def test_an_example_with_both_kinds_of_dice(phone, server, file, settings, taps, points):
    (game,) = registry.load_games(str(EXAMPLES / f"{file}.py"))
    ann = phone(width=360, height=640).start(game.name, "Ann", "Bob", **settings)
    for name in taps:
        expect(ann.page.locator(".sending")).to_have_count(0)
        ann.tap(name)
        expect(ann.page.locator(".actions")).to_be_in_viewport(ratio=0.99)
    ann.has_card(points)
    ann.check_looks()

    ann.start(game.name, "Ann", "Bob", sitting="one-phone", **settings)
    play(ann)
    state = read_record(get(server, f"/api/tables/{ann.code}/record").text).state
    assert state.finished and list(state.scores) == ann.scores()
    expect(ann.page.locator(".review .account")).to_have_count(2)
