"""A player may cut the bots' pauses short."""

import pytest

from tests.web.kit.devices import Device, started
from threes.web.bots import HURRIED, Pace


@pytest.fixture
def pauses(monkeypatch):
    """The seconds that each pause asks for. One that is not hurried lasts until it is."""
    asked, length = [], Pace.length

    def noted(pace, turn_begun):
        asked.append(seconds := length(pace, turn_begun))
        return seconds if seconds < pace.seconds else 1000

    monkeypatch.setattr(Pace, "length", noted)
    return asked


def test_bots_hurry_until_a_person_is_next_and_only_for_a_player(server, pauses):
    (ann,) = started(
        server,
        "Ann",
        bots=["easy", "medium"],
        game="low",
        sitting="real-dice",
        settings={"rounds": 3, "lead": "same"},
    )
    ann.do("hurry")  # No bot is playing, so this is not kept for later.
    for _ in range(2):
        pauses.clear()
        ann.move("score 9")
        for watcher in (Device(server, ann.code, "Bob"), Device(server, ann.code)):
            assert watcher.refused("hurry").startswith("forbidden: Only a player")
        assert pauses == [0.0015]
        ann.do("hurry")
        ann.until(lambda: ann.game["seat"] == 0)
        assert set(pauses[1:]) == {HURRIED * 0.001, HURRIED * 0.0015}
