"""Every game to its end, on the program's dice and on real ones, and a killed server."""

import pytest

from tests.support import short
from tests.web.kit.browsers import play
from tests.web.kit.devices import get
from threes.catalogue import say, speaking
from threes.games import GAMES
from threes.present.ending import ending
from threes.present.scene import Scene
from threes.record.read import load_record, read_record
from threes.table.proof import verified


def shows_the_end(phone, record):
    assert record.state.finished
    shown = phone.page.locator(".player .score").all_text_contents()
    assert shown == [standing.text for standing in Scene(record).standings]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_a_reload_on_the_way(family, server, game):
    settings = short(game, 20, {"rounds": 1})
    ann, bob, scorer = family
    options = {"sitting": "phone-each", "settings": settings}
    ann.open_table(game, "Ann", start=False, **options)
    bob.go(ann.code).sit("Bob")
    ann.tap("Start the game")
    scorer.open_table(game, "Eve", bots=["random"], settings=settings)
    for phones in [(ann, bob), (scorer,)]:
        play(*phones, moves=1)
        phones[0].page.reload()
        play(*phones)
        record = read_record(get(server, f"/api/tables/{phones[0].code}/record").text)
        for each in phones:
            shows_the_end(each, record)
        assert phones[0] is scorer or len(verified(record).entropy) == 2


def test_each_phone_at_a_table_has_its_own_language_and_can_change_it(phone):
    def reads(phone, language, key):
        with speaking(language):
            phone.sees(say(key))
        assert phone.page.locator("html").get_attribute("lang") == language

    ann = phone(locale="de-AT").lobby("push", "Ann", target=10)
    bob = phone(locale="ja").go(ann.code).sit("Bob")
    ann.tap("Spiel starten")
    play(ann, moves=1)
    reads(bob, "ja", "pageroom-rules")
    bob.page.locator(".tools button").last.click()
    with bob.page.expect_navigation():
        bob.page.locator(".language select").select_option(label="Español")
    play(ann, bob)
    for each, language in (ann, "de"), (bob, "es"):
        reads(each, language, "pageroom-rules")
        record = read_record(get(each.server, f"/api/tables/{each.code}/record").text)
        with speaking(language):
            each.sees(ending(record).headline)


@pytest.mark.thorough
def test_every_way_of_sitting_outlives_a_killed_server(family, server):
    sittings = {"phone-each": "push", "one-phone": "farkle", "real-dice": "low"}
    for phone, (sitting, game) in zip(family, sittings.items(), strict=True):
        settings = short(game, 30, {"rounds": 2})
        phone.open_table(game, "Cat", "Dan", bots=["random"], sitting=sitting, settings=settings)
        play(phone, moves=3)
    server.kill()
    for phone in family:
        phone.sees("Reconnecting")
    server.start()
    for phone in family:
        play(phone)
        phone.tap("Menu")
        with phone.page.expect_download() as download:
            phone.page.locator("dialog").get_by_text("Download the record").click()
        phone.tap("Close")
        shows_the_end(phone, load_record(download.value.path()))
