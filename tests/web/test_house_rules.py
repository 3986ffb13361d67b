"""What the menus offer, head starts that belong to their players, and games of one's own."""

import re
import shutil
from pathlib import Path

import pytest

from tests.web.kit.devices import Device, get, lobby, play_on, post_table, started, tables_of
from threes import registry
from threes.games import GAMES
from threes.record.read import read_record
from threes.solver import library
from threes.solver.recent import Recent
from threes.web.views import chances as weighing

BIG_PIG = Path(__file__).parents[2] / "examples" / "big_pig.py"


def book(server, game, **settings):
    return get(server, f"/api/games/{game}", params=settings).raise_for_status().json()


def offers(rules):
    return {field["name"]: [o["value"] for o in field["offers"]] for field in rules["settings"]}


def starts(device):
    return {seat["name"]: seat["head_start"] for seat in device.table["seats"]}


def chances(device, **query):
    return get(device.server, f"/api/tables/{device.code}/chances", params=query).json()


@pytest.mark.parametrize("game", GAMES)
def test_whatever_a_menu_offers_is_taken_and_sets_a_table(server, game):
    for preset in book(server, game)["presets"]:
        rules = book(server, game, **preset["settings"])
        assert rules["house_rules"] == preset["house_rules"]
        for name, values in offers(rules).items():
            for value in values:
                changed = book(server, game, **preset["settings"] | {name: value or str(value)})
                form = {field["name"]: field["value"] for field in changed["settings"]}
                assert form[name] == value
        assert post_table(server, game=game, settings=form).status_code == 201


def test_a_menu_offers_only_what_the_other_rules_allow(server):
    assert offers(book(server, "low"))["five-sixes"] == ["plain", "minus-30"]
    assert offers(book(server, "low", rounds=1))["five-sixes"] == ["plain", "minus-30", "win"]
    assert "lead" not in offers(book(server, "low", rounds=1))
    assert book(server, "low", chips=5)["head_start"] is None
    assert book(server, "farkle", target=2000)["head_start"]["limits"] == [0, 1950]


def test_a_head_start_follows_its_player_to_any_seat_and_to_the_rematch(server):
    ann, bob = lobby(server, "Ann", "Bob", sitting="real-dice", settings={"target": 30})
    assert bob.refused("head-starts", points={"Bob": 20}).startswith("forbidden")
    ann.do("head-starts", points={"bob": 20})
    ann.do("order")
    ann.do("options", options=ann.table["options"] | {"hints": True})
    ann.do("order", names=["Bob", "Ann"])
    assert "Head start: 20 for Bob" in ann.table["summary"]
    assert ann.table["rules"]["explanation"][-1] == "Head start: 20 for Bob."
    ann.do("start")
    server.restart()
    bob.connect()
    assert bob.game["scores"] == [20, 0]
    bob.move("score 10")
    assert read_record(bob.record()).state.winners == (0,)

    for options, kept in [({}, 20), ({"game": "pig"}, 0), ({"settings": {"target": 20}}, 0)]:
        code = post_table(server, after=ann.code, as_asked=True, **options).json()["code"]
        again = Device(server, code, "Ann")
        assert starts(again) == {"Bob": kept, "Ann": 0}
        again.do("options", options={"game": "push", "settings": {"head-start": "Bob: 20"}})


@pytest.mark.parametrize("given", ["0, 7", "Bob: 7", [0, 7], {"Bob": 7}])
def test_a_head_start_among_the_settings_goes_to_the_seats(server, given):
    refusal = post_table(server, settings={"head-start": given})
    assert (refusal.status_code, "none yet" in refusal.json()["message"]) == (400, True)
    ann, _ = lobby(server, "Ann", "Bob")
    ann.do("options", options={"game": "low", "settings": {"Head_Start": given}})
    assert starts(ann) == {"Ann": 0, "Bob": 7}
    assert ann.table["rules"]["sheet_start"] == [0, -7]
    ann.do("options", options={"game": "low", "settings": {"chips": 5}})
    assert starts(ann) == {"Ann": 0, "Bob": 0}


def test_a_head_start_that_cannot_be_is_refused_with_its_cause(server):
    ann, _ = lobby(server, "Ann", "Bob", game="farkle", settings={"target": 2000})
    ann.do("head-starts", points={"Bob": 500})
    for points, cause in [
        ({"Cat": 50}, "'Cat' is not at this table"),
        ({"Ann": 2000}, "less than the target of 2,000"),
        ({"Ann": 20}, "a multiple of 50"),
        ({"Ann": -50}, "from 0"),
    ]:
        assert cause in ann.refused("head-starts", points=points)
    for game, settings, cause in [
        ("farkle", {"target": 500}, "less than the target of 500"),
        ("pig", {"head-start": "1, 2, 3"}, "3 numbers for 2 players"),
        ("low", {"head-start": "0, 2", "chips": 5}, "only with no chips"),
        ("poker-dice", {"head-start": "0, 2"}, "no setting 'head-start'"),
    ]:
        assert cause in ann.refused("options", options={"game": game, "settings": settings})
    assert starts(ann) == {"Ann": 0, "Bob": 500}


def test_the_lobbys_chances_are_estimated_until_the_game_is_solved(server, solves):
    ann, _ = lobby(server, "Ann", "Bob", game="pig", settings={"target": 180})
    library._shelf = Recent(6)
    first = chances(ann)
    assert first["approximate"] and first["solving"]
    assert re.fullmatch(r"≈5\d% ≈4\d%", " ".join(first["shown"]))
    library.solution(solves[0])
    assert chances(ann)["shown"] == ["52.3%", "47.7%"]
    ann.do("head-starts", points={"Ann": 30})
    assert float(chances(ann)["shown"][0].strip("%")) > 65
    fair = chances(ann, fair=True)
    assert (fair["head_start"], fair["approximate"], fair["solving"]) == ([0, 4], False, False)
    ann.do("unseat", name="Bob")
    assert "two players" in chances(ann)["message"]


def test_a_search_for_fair_head_starts_that_takes_too_long_says_so(server, monkeypatch):
    monkeypatch.setattr(weighing, "FAIR_SECONDS", -1)
    ann, _ = lobby(server, "Ann", "Bob", settings={"target": 13})
    assert "threes solve --fair" in chances(ann, fair=True)["message"]
    assert len(chances(ann)["shown"]) == 2


@pytest.fixture
def own_game(monkeypatch, tmp_path):
    """Loads Big Pig afresh, as a new server would, with some words of its file replaced."""
    monkeypatch.setattr(registry, "_loaded", {})

    def load(folder, old="", new=""):
        (tmp_path / folder).mkdir()
        file = Path(shutil.copy(BIG_PIG, tmp_path / folder))
        file.write_text(file.read_text().replace(old, new))
        registry.load_games(str(file))

    return load


def test_a_game_of_ones_own_is_named_and_never_loaded_by_a_request(server, own_game, luck):
    assert "no game" in post_table(server, game=str(BIG_PIG)).json()["message"]
    own_game("first")
    games = get(server, "/api/games").json()["games"]
    assert [game["name"] for game in games] == [*GAMES, "big-pig"]
    options = {"game": "big-pig", "settings": {"target": 40}, "hints": True}
    (ann,) = started(server, "Ann", bots=["optimal"], **options)
    ann.do("hint")
    play_on([ann], luck)
    assert len(get(server, f"/api/tables/{ann.code}/review").json()["players"]) == 2


def test_a_table_waits_whole_for_its_game_as_it_was(server, own_game):
    own_game("first")
    (ann,) = started(server, "Ann", game="big-pig", sitting="real-dice")
    (bob,) = lobby(server, "Bob", game="big-pig")
    ann.move("1 1 bank", "2 3")
    record, rows = ann.record(), server.store.read(ann.code)

    def turned_away(device):
        server.restart()
        device.connect()
        return device.turned_away and device.turned_away["message"]

    registry._loaded.clear()
    assert "threes serve --game FILE.py" in turned_away(ann)
    assert "big-pig, a game that this server has not loaded" in turned_away(bob)
    assert tables_of(server, "Ann")[0]["title"] == "big-pig"
    own_game("edited", "return 25", "return 'bust'")
    assert "whose file has changed" in turned_away(ann)
    own_game("restored")
    assert not turned_away(ann)
    assert (ann.record(), server.store.read(ann.code)) == (record, rows)
