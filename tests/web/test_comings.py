"""People join, leave and are renamed at a started table, or end its game early."""

import pytest

from tests.web.kit.devices import Device, caught_up, play_on, post_table, started, tables_of
from threes.errors import ThreesError
from threes.record.read import read_record
from threes.table.proof import verified


def names(device):
    device.catch_up()
    return [seat["name"] for seat in device.table["seats"]]


def story(device):
    device.catch_up()
    return " ".join(moment["text"] for moment in device.game["story"])


def restart(server, *devices):
    server.restart()
    for device in devices:
        device.connect()


def joined(host, name):
    late = Device(host.server, host.code, name)
    late.do("ask-to-join", name=name)
    host.do("admit", name=name)
    late.catch_up()
    return late


def test_a_latecomer_asks_and_any_player_answers(server):
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice")
    cy, television = Device(server, ann.code, "Cy"), Device(server, ann.code)
    assert "'ann'" in cy.refused("ask-to-join", name="ann")
    cy.do("ask-to-join", name="Cy")
    assert cy.refused("admit", name="Cy").startswith("forbidden")
    bob.do("decline", name="Cy")
    assert caught_up([cy])[0].table["claim"]["text"] == "Bob said no."
    cy.do("ask-to-join", name="Cy")
    cy.leave()
    bob.catch_up()
    assert bob.table["joiners"] == ["Cy"]
    bob.do("admit", name="Cy")
    assert ann.refused("admit", name="Cy").startswith("stale")
    assert story(television) == "Cy joins the game."
    restart(server, ann, bob, cy)
    assert cy.seat("Cy")["yours"]
    for player in ann, bob, cy:
        player.move("score 8")
    assert cy.game["scores"] == [8, 8, 8]
    assert [table["players"] for table in tables_of(server, "Cy")] == [["Ann", "Bob", "Cy"]]


@pytest.mark.parametrize("sitting", ["real-dice", "phone-each"])
@pytest.mark.parametrize(
    ("kind", "fields", "told"),
    [
        ("add", {"name": "Di", "points": 20}, "Di joins the game."),
        ("add-bot", {"kind": "folk"}, "Bramble joins the game."),
        ("leave", {"name": "Bob"}, "Bob has left the game."),
        ("rename", {"name": "Cy", "to": "Cyril"}, "Cy is now called Cyril."),
        ("end", {"winners": [0, 1, 2]}, "The game is ended early."),
    ],
)
def test_each_is_done_once_told_kept_and_undone(server, sitting, kind, fields, told):
    ann, bob, cy = started(server, "Ann", "Bob", "Cy", sitting=sitting)

    def everything():
        (listed,) = tables_of(server, "Cy")
        seats = caught_up([bob])[0].table["seats"]
        return bob.record(), seats, listed["players"], listed["status"]

    before = everything()
    bob.do(kind, id="once", **fields)
    version = bob.version
    bob.do(kind, id="once", **fields)
    assert (bob.version, bob.game["entry"]) == (version, "once")
    assert story(ann).startswith(told)
    after = everything()
    assert after != before
    restart(server, ann, bob, cy)
    bob.do(kind, id="once", **fields)
    assert everything() == after
    cy.do("undo")
    assert story(ann).startswith("Took back ")
    assert everything() == before
    restart(server, ann, bob, cy)
    assert everything() == before


def test_a_roll_of_the_programs_dice_makes_it_final(server):
    ann, _ = started(server, "Ann", "Bob")
    ann.do("add", name="Cy")
    ann.move("roll")
    assert ann.refused("undo").startswith("invalid")
    assert names(ann) == ["Ann", "Bob", "Cy"]


def test_only_the_host_takes_out_someone_who_is_here(server):
    ann, bob, cy, di = started(server, "Ann", "Bob", "Cy", "Di")
    assert "Cy is here" in bob.refused("leave", name="Cy")
    ann.do("leave", name="Cy")
    assert caught_up([cy])[0].seat("Cy")["left"]
    assert cy.refused("end", winners=[0, 1, 3]).startswith("forbidden")
    cy.leave()
    di.leave()
    bob.until(lambda: bob.seat("Di")["away"] and bob.seat("Cy")["away"])
    assert "bot" not in bob.seat("Cy")["may"]
    assert "already left" in bob.refused("hand", name="Cy", to="bot")
    bob.do("leave", name="Di")


def test_a_host_who_leaves_is_host_no_longer_and_is_not_in_the_rematch(server):
    ann, bob, _ = started(server, "Ann", "Bob", "Cy")
    ann.do("leave", name="Ann")
    assert ann.table["host"] == "Bob"
    joined(bob, "Di")
    bob.do("end", winners=[1, 2, 3])
    code = post_table(server, "Bob", game="low", after=ann.code).json()["code"]
    assert names(Device(server, code, "Bob")) == ["Bob", "Cy", "Di"]


def test_a_new_name_is_on_the_card_and_in_the_listing(server):
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice")
    ann.move("score 9")
    assert "'bob'" in bob.refused("rename", name="Ann", to="bob").lower()
    bob.do("rename", name="Ann", to="Anne")
    assert bob.cells[0]["title"] == "Anne's turn 1"
    assert tables_of(server, "Ann")[0]["players"] == ["Anne", "Bob"]
    assert caught_up([ann])[0].seat("Anne")["yours"]


def test_a_correction_that_loses_a_joining_gives_the_seat_back_when_undone(server):
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice", settings={"target": 40})
    ann.move("score 9")
    cy = joined(bob, "Cy")
    ann.do("correct", turn=0, words="score 40", drop=True)
    assert (names(cy), tables_of(server, "Cy")) == (["Ann", "Bob"], [])
    restart(server, ann, cy)
    ann.do("undo")
    assert caught_up([cy])[0].seat("Cy")["yours"]
    assert len(tables_of(server, "Cy")) == 1


def test_the_game_ends_only_with_the_winners_who_were_shown(server):
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice")
    shown = bob.game["leaders"]
    ann.move("score 9")
    assert bob.refused("end", winners=shown).startswith("stale")
    bob.do("end", winners=bob.game["leaders"])
    assert bob.game["winners"] == [0]
    bob.do("rename", name="Ann", to="Anne")
    assert story(ann).endswith("Anne wins, being ahead when the game was ended.")


@pytest.mark.parametrize("ending", ["end", "leave"])
@pytest.mark.parametrize("final", ["reveal", "rematch"])
def test_the_secret_waits_until_an_early_end_is_final(server, luck, ending, final):
    ann, bob = started(server, "Ann", "Bob", game="low", settings={"rounds": 9})
    secret = server.rooms._open[ann.code].stored.arrangement.secret
    assert ann.refused("reveal").startswith("forbidden")
    play_on([ann, bob], luck, 3)
    cy = joined(bob, "Cy")
    play_on([ann, bob, cy], luck, 12)
    ann.do("leave", name="Bob")
    play_on([ann, cy], luck, 3)
    ann.do(ending, **{"winners": ann.game["leaders"]} if ending == "end" else {"name": "Cy"})
    ann.do("rename", name="Bob", to="Rob")
    ann.do("undo")
    assert ann.game["winners"]
    assert secret not in "".join([*ann.heard, ann.record()])
    with pytest.raises(ThreesError, match="secret"):
        verified(read_record(ann.record()))
    if final == "reveal":
        ann.do("reveal")
    else:
        post_table(server, "Ann", after=ann.code).raise_for_status()
    restart(server, ann)
    assert "secret has been shown" in ann.refused("undo")
    assert verified(read_record(ann.record())).secret == secret == ann.table["proof"]["secret"]


def test_the_card_notes_what_no_turn_did(server):
    chips = {"chips": 5, "rounds": 9}
    ann, bob, _ = started(
        server, "Ann", "Bob", "Cy", game="low", sitting="real-dice", settings=chips
    )
    ann.move("score 9")
    bob.move("score 7")
    ann.do("add", name="Di", points=3)
    ann.do("leave", name="Cy")
    notes = ann.game["card_notes"]
    assert (notes["joined"], notes["settled"]["0"]["seats"]) == ({"3": "3 (chips)"}, [1])
    (bob if ann.game["seat"] == 1 else ann).move("score 4")
    assert caught_up([ann])[0].game["round_unfinished"]
    ann.do("end", winners=ann.game["leaders"])
    assert (ann.game["winners"], ann.game["card_notes"]["uncounted"]) == ([1], [2])


def test_a_bot_that_is_added_plays(server):
    (ann,) = started(server, "Ann", sitting="real-dice")
    ann.do("add-bot", kind="folk")
    ann.move("score 9")
    ann.until(lambda: len(ann.cells) == 2)
    assert ann.cells[1]["seat"] == 1


def test_bad_input_is_refused_with_its_cause(server):
    (ann,) = started(server, "Ann", sitting="real-dice")
    assert "only player" in ann.refused("leave", name="Ann")
    assert "score" in ann.refused("add", name="Bob", points=-5)
    for number in range(11):
        ann.do("add", name=f"Guest {number}")
    assert "table is full" in ann.refused("add", name="Judas")
    ann, _ = started(server, "Ann", "Bob", game="farkle", sitting="real-dice")
    ann.move("score 10000")
    late = Device(server, ann.code, "Cy")
    assert "last turns have begun" in late.refused("ask-to-join", name="Cy")
