"""Whatever one device does to another's seat, or to everyone's rules, the others are told."""

from tests.web.kit.devices import Device, caught_up, lobby, post_table, started
from threes.web import presence


def notices(*devices):
    return [device.table["notices"] for device in caught_up(devices)]


def test_a_removed_player_is_told_until_they_have_read_it(server):
    ann, bob, cat = lobby(server, "Ann", "Bob", "Cat")
    eve = Device(server, ann.code, "Eve")
    cat.do("unseat", name="Cat")
    bob.leave()
    ann.do("unseat", name="Bob")
    bob.connect()
    ann.do("bot", kind="easy")
    assert notices(ann, bob, cat, eve) == [[], ["Bob was removed from the table by Ann."], [], []]
    bob.do("read")
    assert notices(bob) == [[]]


def test_a_host_with_no_seat_is_called_the_host_and_sitting_again_ends_the_notice(server):
    ann, bob = lobby(server, "Ann", "Bob")
    ann.do("unseat", name="Ann")
    ann.do("unseat", name="Bob")
    assert notices(bob) == [["Bob was removed from the table by the host."]]
    bob.do("sit", name="Bob")
    assert notices(bob) == [[]]


def test_a_player_is_told_who_gave_their_seat_away(server):
    ann, bob, cat = started(server, "Ann", "Bob", "Cat")
    bob.leave()
    ann.until(lambda: ann.seat("Bob")["away"])
    cat.do("hand", name="Bob", to="bot")
    Device(server, ann.code, "tablet").do("claim", name="Bob")
    ann.do("hand", name="Bob", to="claimant")
    bob.connect()
    assert bob.table["notices"] == [
        "Bob's seat was given to a bot by Cat.",
        "Bob's seat was given to another device by Ann.",
    ]


def test_a_player_is_told_who_took_them_out_of_a_game(server):
    ann, bob, cat, dan = started(server, "Ann", "Bob", "Cat", "Dan")
    dan.do("leave", name="Dan")
    bob.leave()
    ann.until(lambda: ann.seat("Bob")["away"])
    cat.do("leave", name="Bob")
    bob.connect()
    assert notices(bob, dan) == [["Bob was taken out of the game by Cat."], []]


def test_each_change_of_rules_is_told_to_the_others_and_the_latest_stands(server):
    ann, bob = lobby(server, "Ann", "Bob")
    eve = Device(server, ann.code, "Eve")
    ann.do("options", options=ann.table["options"])
    assert notices(bob) == [[]]
    ann.do("options", options={"game": "push", "settings": {"target": 50}})
    told = ["The rules were changed by Ann. Now: Target: 50, A phone each."]
    assert notices(ann, bob, eve) == [[], told, told]
    ann.do("head-starts", points={"Ann": 5})
    ((latest,),) = notices(bob)
    assert "Head start: 5 for Ann" in latest


def test_another_game_is_announced_at_the_rematch(server):
    ann, bob = started(server, "Ann", "Bob", game="low", sitting="real-dice")
    ann.move("score 5")
    bob.move("score 6")
    code = post_table(server, "Bob", game="low", after=ann.code).json()["code"]
    waiting = Device(server, code, "Bob")
    post_table(server, "Ann", "pig", ann.code, as_asked=True)
    arrived = Device(server, code, "Ann")
    assert notices(waiting, arrived) == [["The game was changed to Pig by Ann."], []]


def test_a_change_of_rules_is_answered_by_its_id(server):
    ann, bob = lobby(server, "Ann", "Bob")
    ann.do("options", options={"game": "pig"}, id="a")
    assert ann.latest["accepted"]["entry"] == "a"
    assert bob.attempt("options", options={"game": "low"}, id="b")["entry"] == "b"
    assert "accepted" not in bob.latest


def test_only_so_many_devices_are_remembered(server, monkeypatch):
    monkeypatch.setattr(presence, "DEVICES_REMEMBERED", 1)
    ann, bob, cat = lobby(server, "Ann", "Bob", "Cat")
    for device in (bob, cat):
        ann.do("unseat", name=device.name)
    assert [len(each) for each in notices(bob, cat)] == [0, 1]
    ann.do("sit", name="Dan")
    bob.do("claim", name="Ann")
    cat.do("claim", name="Dan")
    assert [seat["claimed"] for seat in cat.table["seats"]] == [False, True]
