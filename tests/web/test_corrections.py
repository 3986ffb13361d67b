"""Real dice: entering them, taking them back, and correcting an earlier turn."""

import threading

import pytest

from tests.web.kit.devices import PATIENCE, Device, lobby, started
from threes.errors import IllegalMove
from threes.present.corrections import question
from threes.record.read import read_record
from threes.record.write import write_record
from threes.table.correct import corrected
from threes.table.table import Table


def game(top, *turns):
    return read_record("\n".join([top, "players = Ann, Bob", "real-dice = yes", *turns]))


def turns_of(text):
    return text.partition("\n\n")[2].splitlines()


def test_later_turns_stay_when_they_still_fit():
    record = game("game = push", "Ann: 6 bank", "Bob: 4 3", "Ann: 5 5")
    correction = corrected(record, 0, "6 2 bank")
    assert turns_of(write_record(correction.record)) == ["Ann: 6 2 bank", "Bob: 4 3", "Ann: 5 5"]
    assert correction.dropped == []
    assert record.state.scores == (6, 0)


@pytest.mark.parametrize(
    ("top", "turns", "words", "lines"),
    [
        (
            "game = push",
            ["Ann: score 60", "Bob: 3", "Ann: 6 bank", "Bob: 3"],
            "score 100",
            ["3 later turns no longer count, from Bob's turn 1 on."],
        ),
        (
            "game = low\nchips = 3",
            ["Ann: score 5", "Bob: score 5", "Ann: score 7", "Bob: score 9", "Bob: score 2"],
            "score 4",
            ["The roll-off of round 1 no longer counts."],
        ),
        (
            "game = yacht",
            ["Ann: score 3 box ones", "Bob: score 0 box yacht", "Ann: 2 2 2 1 1 box twos"],
            "score 4 box twos",
            ["Ann's Ones and Twos are swapped."],
        ),
    ],
)
def test_what_becomes_of_later_turns_is_said_in_a_line(top, turns, words, lines):
    assert question(corrected(game(top, *turns), 0, words)).lines[-1:] == lines


@pytest.mark.parametrize(
    ("name", "was", "words", "now"),
    [
        ("poker-dice", "A A K 9 J keep all", "J J J J 9", "J J J J 9 keep 9 J J J J"),
        ("low", "score 9", "3 3 1 1 2", "3 3 1 1 2 keep 1 1 2 3 3"),
        ("yacht", "score 3 box ones", "1 1 1 1 2", "1 1 1 1 2 box ones"),
    ],
)
def test_the_final_dice_alone_are_a_whole_turn(name, was, words, now):
    correction = corrected(game(f"game = {name}", f"Ann: {was}"), 0, words)
    assert turns_of(write_record(correction.record)) == [f"Ann: {now}"]


def test_poker_dice_is_not_advised_to_give_a_score():
    with pytest.raises(IllegalMove, match="the dice that it ended with"):
        corrected(game("game = poker-dice", "Ann: A A K 9 J keep all"), 0, "A A K 9 J keep A A")


@pytest.mark.parametrize(
    ("index", "words", "why"),
    [
        (0, "6 5", "whole turn"),
        (0, "", "whole turn"),
        (0, "3 4", "cannot follow"),
        (1, "6 bank", "for a bot"),
        (2, "3", "no turn 3"),
        (-1, "3", "no turn 0"),
    ],
)
def test_an_impossible_correction_is_refused(index, words, why):
    with pytest.raises(IllegalMove, match=why):
        corrected(game("game = push\nbots = Bob: folk", "Ann: 3", "Bob: 3"), index, words)


def test_the_programs_dice_cannot_be_corrected():
    with pytest.raises(IllegalMove, match="Only real dice"):
        corrected(read_record("game = push\nplayers = Ann\nAnn: 3"), 0, "6 bank")


def test_a_correction_asks_before_it_drops_and_outlives_the_server(server):
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice")
    ann.move("6", "bank")
    bob.move("score 10")
    ann.move("4 3")
    assert "Only the host" in bob.refused("correct", turn=0, words="3")
    assert "watching" in Device(server, ann.code, "Eve").refused("correct", turn=0, words="3")
    assert ann.refused("correct", turn=0, words="3", version=1).startswith("stale")
    bob.do("correct", turn=1, words="score 12")
    assert "Ask the host" in bob.refused("correct", turn=1, words="score 100", drop=True)
    assert ann.refused("correct", turn=1, words="score 100") == (
        "misfit: Ann's turn 2 no longer counts."
    )
    assert [cell["points"] for cell in ann.cells] == [6, 12, 0]
    ann.do("correct", turn=1, words="score 100", drop=True)
    assert ([cell["points"] for cell in ann.cells], ann.game["winners"]) == ([6, 100], [1])
    ann.do("correct", turn=1, words="5 5 bank")
    server.restart()
    assert turns_of(ann.record()) == ["Ann: 6 bank", "Bob: 5 5 bank"]


def test_undo_is_for_ones_own_entry_and_a_bot_meets_the_same_dice_again(server):
    ann, bob = started(server, "Ann", "Bob", bots=["folk"], sitting="real-dice")
    ann.move("6")
    assert "Only the host" in bob.refused("undo")
    assert ann.refused("undo", version=1).startswith("stale")
    ann.move("bank")
    played = []
    for _ in range(2):
        bob.move("3")
        bob.until(lambda: len(bob.cells) == 3)
        played.append(bob.record())
        bob.do("undo")
        assert len(bob.cells) == 1
    assert played[0] == played[1]
    assert "commitment" not in played[0]
    server.restart()
    assert turns_of(ann.record()) == ["Ann: 6 bank"]


def test_taking_back_the_very_first_entry_is_stored_too(server):
    (ann,) = started(server, "Ann", sitting="real-dice")
    ann.move("6")
    ann.do("undo")
    ann.move("5")
    server.restart()
    assert turns_of(ann.record()) == ["Ann: 5"]


def test_a_bots_move_is_dropped_if_the_game_changed_while_it_thought(server, monkeypatch):
    thinking, undone, think = threading.Event(), threading.Event(), Table.bot_move

    def slowly(table, wait):
        thinking.set()
        undone.wait()
        return think(table, wait)

    monkeypatch.setattr(Table, "bot_move", slowly)
    (ann,) = started(server, "Ann", bots=["folk"], sitting="real-dice")
    ann.move("6", "bank")
    try:
        assert thinking.wait(PATIENCE)
        ann.do("undo")
    finally:
        undone.set()
    bots = server.rooms._open[ann.code]._bots
    while not bots._task.done():
        assert ann.catch_up() is None
    assert turns_of(ann.record()) == ["Ann: 6"]


def one_phone(server, *names, **options):
    (phone,) = lobby(server, names[0], sitting="real-dice", **options)
    for name in names[1:]:
        phone.do("sit", name=name)
    phone.do("start")
    return phone


def preview(device, words, **turn):
    device.do("preview", words=words, **turn)
    return device.latest["preview"]


@pytest.mark.parametrize(
    ("options", "entries", "turn", "words", "change"),
    [
        (
            {"game": "low", "settings": {"chips": 10}},
            [f"score {points}" for points in (8, 9, 10, 11, 12, 5, 6, 14, 9, 2)],
            6,
            "score 5",
            "roll-off",
        ),
        (
            {"settings": {"safety": 30, "safety-on": "score"}},
            ["score 10", *"333", "score 21", *"333", "6 6 5 3"],
            4,
            "score 12",
            "bust after",
        ),
    ],
)
def test_a_correction_that_changes_a_later_turn_is_shown_and_needs_drop(
    server, options, entries, turn, words, change
):
    phone = one_phone(server, "Ann", "Bob", "Cat", "Dan", **options)
    phone.move(*entries)
    record, cells, version = phone.record(), list(phone.cells), phone.version
    shown = preview(phone, words, turn=turn)
    assert shown["needs_drop"] and change in " ".join(shown["changes"])
    assert phone.refused("correct", turn=turn, words=words).startswith("misfit")
    assert (phone.record(), phone.version) == (record, version)
    phone.do("correct", turn=turn, words=words, drop=True)
    assert phone.game["cells_from"] == turn
    assert phone.cells == Device(server, phone.code).cells != cells
    server.restart()
    phone.connect()
    assert phone.game["undo"].startswith("the correction of")
    phone.do("undo")
    assert (phone.record(), phone.cells) == (record, cells)


@pytest.mark.parametrize(
    ("game", "first", "then", "card"),
    [
        ("farkle", "1 1 1 1 2 3 keep 1 1 1 1 bank", "2 2 3 3 4 6", ["1,000", "farkle"]),
        ("poker-dice", "A A K 9 J keep all", "Q Q Q 10 10 keep all", ["Pair", "Full house"]),
    ],
)
def test_a_correction_and_its_undo_redraw_the_card(server, game, first, then, card):
    ann = one_phone(server, "Ann", "Bob", game=game)
    ann.move(first)
    ann.do("correct", turn=0, words=then)
    server.restart()
    ann.connect()
    assert [cell["text"] for cell in ann.cells] == card[1:]
    ann.do("undo")
    assert [cell["text"] for cell in ann.cells] == card[:1]


def test_a_preview_queries_a_wild_total_and_never_shows_the_programs_dice(server):
    phone = one_phone(server, "Ann", "Bob")
    assert "unlikely" in preview(phone, "score 700")["doubt"]
    assert [preview(phone, "6 5 bank")[key] for key in ("points", "doubt")] == [11, None]
    assert preview(phone, "6 5")["ending"] is None
    assert phone.game["undo"] is None
    (bob,) = started(server, "Bob")
    assert "Only an entry of real dice" in bob.refused("preview", words="roll")


@pytest.mark.parametrize("restart", [False, True])
def test_undo_takes_back_whole_entries_and_says_so(server, restart):
    phone = one_phone(server, "Ann", "Bob")
    phone.move("6 5 bank", "4 4 bank")
    if restart:
        server.restart()
        phone.connect()
    for seat, what in [(1, "Bob's whole turn of 8"), (0, "Ann's whole turn of 11")]:
        assert (phone.game["undo_seat"], phone.game["undo"]) == (seat, what)
        phone.do("undo")
    assert (turns_of(phone.record()), phone.game["undo"]) == ([], None)


@pytest.mark.parametrize(
    ("type", "fields"),
    [("move", {"words": "score 9"}), ("undo", {}), ("correct", {"turn": 0, "words": "3"})],
)
def test_a_message_sent_again_after_a_dropped_socket_is_applied_once(server, type, fields):
    phone = one_phone(server, "Ann", "Bob")
    phone.move("score 5", "score 6")
    version = phone.version
    phone.do(type, version=version, id="first", **fields)
    record = phone.record()
    server.restart()
    phone.connect()
    phone.do(type, version=version, id="first", **fields)
    assert (phone.game["entry"], phone.version, phone.record()) == ("first", version + 1, record)
    assert phone.attempt(type, version=version, id="second", **fields)["entry"] == "second"


def test_a_slow_correction_holds_nothing_up_and_yields_to_a_move(server, monkeypatch):
    begun, moved = threading.Event(), threading.Event()
    monkeypatch.setattr(
        "threes.web.room.corrected", lambda *what: (begun.set(), moved.wait(), corrected(*what))[-1]
    )
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice")
    ann.move("score 5")
    ann.send("correct", version=ann.version, turn=0, words="score 7")
    try:
        assert begun.wait(PATIENCE)
        bob.move("score 6")
    finally:
        moved.set()
    assert ann.catch_up()["reason"] == "stale"
    assert ann.game["scores"] == [5, 6]


def test_a_long_card_comes_whole_in_several_messages(server, monkeypatch):
    monkeypatch.setattr("threes.web.views.game.CELLS_AT_ONCE", 2)
    phone = one_phone(server, "Ann", "Bob")
    phone.move(*"33333")
    watcher = Device(server, phone.code)
    assert (watcher.cells, watcher.game["cells_from"]) == (phone.cells, 4)


def draft(device, turn, *turns):
    return preview(device, turns[0], turn=turn, supplied=turns[1:], draft=True)


def test_a_new_tie_asks_for_its_roll_off_one_turn_at_a_time_and_keeps_the_rest(server):
    phone = one_phone(server, "Ann", "Bob", "Cat", game="low", settings={"chips": 10})
    phone.move(*(f"score {points}" for points in (8, 9, 10, 4, 6, 7, 3, 5, 9, 11)))
    before = phone.record()
    asked = draft(phone, 4, "score 4")
    assert asked["question"]["request"] == (
        "Bob and Cat now tie round 2. What did Bob get in the roll-off?"
    )
    assert (asked["keypad"]["number"], asked["keypad"]["to_roll"]) == (1, 5)
    begun = draft(phone, 4, "score 4", "score 9", "3 3 3 1 1")
    assert "What did Cat get" in begun["question"]["request"]
    assert (begun["keypad"]["number"], begun["keypad"]["entries"]) == (2, ["3 3 3 1 1"])
    assert "keep 1 1 3 3 3" in begun["keypad"]["controls"]["picks"]
    supplied = ["score 9", "3 3 3 1 1 / keep all"]
    whole = draft(phone, 4, "score 4", *supplied)
    assert (whole["keypad"], whole["needs_drop"], phone.record()) == (None, False, before)
    assert whole["question"]["lines"] == ["Cat now takes the pot of round 2."]
    assert whole["question"]["rows"][1:] == [
        ["Cat's round 2", "6", "4"],
        ["Bob's chips", "9", "6"],
        ["Cat's chips", "9", "12"],
    ]
    phone.do("correct", turn=4, words="score 4", supplied=supplied)
    after = phone.record()
    assert [cell["points"] for cell in phone.cells] == [8, 9, 10, 4, 4, 7, 9, 2, 3, 5, 9, 11]
    server.restart()
    phone.connect()
    assert phone.record() == after
    phone.do("undo")
    assert phone.record() == before


def test_the_question_shows_the_chips_that_the_table_shows_between_rounds(server):
    phone = one_phone(server, "Ann", "Bob", game="low", settings={"chips": 5})
    phone.move("score 4", "score 9")
    before = [row["text"] for row in phone.game["standings"]]
    _, _, *chips = draft(phone, 0, "score 12")["question"]["rows"]
    phone.do("correct", turn=0, words="score 12")
    after = [row["text"] for row in phone.game["standings"]]
    assert [(was, now) for _, was, now in chips] == list(zip(before, after, strict=True))


def test_under_bar_rules_another_winner_of_round_1_costs_no_turn(server):
    rules = {"lead": "winner", "five-sixes": "win", "beaten": "stop", "chips": 10}
    phone = one_phone(server, "Ann", "Bob", game="low", settings=rules)
    phone.move(*(f"score {points}" for points in (4, 9, 5, 3, 7, 8)))
    played = [(cell["seat"], cell["row"]) for cell in phone.cells]
    assert draft(phone, 0, "score 12")["question"]["lines"] == ["Bob now takes the pot of round 1."]
    phone.do("correct", turn=0, words="score 12")
    server.restart()
    phone.connect()
    assert [(cell["seat"], cell["row"]) for cell in phone.cells] == played


def test_only_the_host_supplies_turns_and_others_hear_so_before_they_are_asked(server):
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice", game="low", settings={"chips": 5})
    ann.move("score 5")
    bob.move("score 6")
    bob.move("score 7")
    assert "Ask the host" in bob.refused("preview", turn=1, words="score 5", draft=True)
    supplied = ["score 9", "score 1"]
    assert "Ask the host" in bob.refused("correct", turn=1, words="score 5", supplied=supplied)


def test_a_draft_offers_every_box_and_refuses_what_the_turn_cannot_do(server):
    phone = one_phone(server, "Ann", game="yacht")
    phone.move("6 6 6 2 1 box twos", "6 6 2 2 2 box sixes")
    assert draft(phone, 1, "")["keypad"]["to_roll"] == 5
    assert draft(phone, 1, "6 6 2 2 2")["keypad"]["moves"]["box twos"] == 6
    assert phone.refused("preview", turn=1, words="6 6 2 2 2 / keep 5", draft=True)
    assert "no turn 3" in phone.refused("preview", turn=2, words="", draft=True)
