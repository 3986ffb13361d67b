"""A turn and a die of one's own need nothing written for the server."""

import pytest

from tests.support import ROOT
from tests.web.kit.devices import get, lobby, play_on, started
from threes import registry
from threes.record.read import read_record
from threes.table.proof import verified

SHORT = {"hog": {"target": 20}, "knucklebones": {"target": 20}, "ship-captain-crew": {"rounds": 2}}


@pytest.fixture
def load(monkeypatch):
    monkeypatch.setattr(registry, "_loaded", {})
    return lambda game: registry.load_games(str(ROOT / "examples" / f"{game.replace('-', '_')}.py"))


def pressable(controls):
    choices = [*controls["picks"].values(), controls["otherwise"]]
    buttons = [button for choice in choices for button in choice["buttons"] + choice["combined"]]
    buttons += [*controls["boxes"].values(), *controls["others"]]
    return {button["move"] for button in buttons if button["enabled"]}


@pytest.mark.parametrize("game", SHORT)
def test_it_is_played_across_a_restart_and_its_dice_verify(server, load, luck, game):
    load(game)
    ann, bob = lobby(server, "Ann", "Bob", game=game, settings=SHORT[game], hints=True)
    ann.do("entropy", entropy="a" * 32)
    ann.do("start")
    ann.do("hint")
    assert ann.latest["hint"]["best"] in ann.game["moves"]
    play_on([ann, bob], luck, 3)
    before = {key: ann.game[key] for key in ("version", "felt", "controls", "standings")}
    server.restart()
    for device in (ann, bob):
        device.connect()
    assert {key: ann.game[key] for key in before} == before
    while not ann.game["winners"]:
        assert pressable(ann.game["controls"]) == set(ann.game["moves"])
        play_on([ann, bob], luck, 1)
    assert verified(read_record(ann.record())).secret == bob.table["proof"]["secret"]
    review = get(server, f"/api/tables/{ann.code}/review").json()["report"]
    assert [part["title"] for part in review["parts"][:2]] == ["Ann", "Bob"]


def test_a_die_is_drawn_and_entered_by_its_names(server, load):
    load("knucklebones")
    (ann,) = started(server, "Ann", game="knucklebones", sitting="real-dice")
    names = [face["name"] for face in ann.table["rules"]["die"]]
    assert names == ["dog", "belly", "back", "twist"]
    assert "belly" in ann.refused("move", words="5")
    ann.move("belly twist bank")
    assert (ann.game["scores"], ann.cells[0]["words"]) == ([9], "belly twist bank")


def test_a_finished_game_has_nothing_to_press(server):
    (ann,) = started(server, "Ann", game="farkle", settings={"target": 1000}, sitting="real-dice")
    ann.move("5 5 5 5 5 5", "keep 5 5 5 5 5 5", "1 2 3 4 6 6")
    assert ann.game["felt"]["total"]["figure"] == "3,000"
    assert ann.game["controls"]["picks"]["keep 1"]["total"]["figure"] == "3,100"
    ann.move("keep 1", "bank")
    assert ann.game["winners"] and ann.game["controls"]["otherwise"]["buttons"] == []
