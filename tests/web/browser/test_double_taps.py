"""The second half of a double tap does nothing that the first half did not mean."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def ann(phone):
    return phone(height=720, has_touch=True)


def test_in_the_lobby_and_the_menu(ann):
    ann.open_table("push", "Ann", "Bob", "Cat", start=False)
    with ann.double_tap(ann.button("Remove \u2068Ann\u2069")):
        expect(ann.page.locator(".seats bdi")).to_have_count(2)
    with ann.double_tap(ann.button("Menu")):
        ann.sees("Invite someone")
    ann.tap("Close")
    ann.sit("Dan")
    expect(ann.page.locator(".seats bdi")).to_have_text(["Bob", "Cat", "Dan"])


def test_with_real_dice_in_a_race(ann):
    ann.start("push", "Ann", "Bob")
    with ann.double_tap(ann.button("Rolled a 4")):
        ann.sees("Bank 4")
    with ann.double_tap(ann.button("Bank 8")):
        ann.sees("Bob’s turn")
    with ann.double_tap(ann.button("Rolled a 3")):
        ann.has_card(8, "bust")
    with ann.double_tap(ann.button("Undo", exact=False)):
        ann.has_card(8)
    with ann.double_tap(ann.button("Enter the score")):
        ann.sees("Points for the turn")
    ann.page.keyboard.type("7")
    with ann.double_tap(ann.button("Save")):
        ann.has_card(8, 7)
    with ann.double_tap(ann.page.locator(".scorecard td button").first):
        ann.sees("Correct Ann's turn 1")
    ann.page.locator("dialog").get_by_role("button", name="Enter the score").click()
    ann.page.keyboard.type("9\n")
    ann.tap("Correct it")
    ann.has_card(9, 7)


def test_keeping_real_dice_enters_no_die_and_leaves_the_tutor_to_speak(ann):
    ann.start("low", "Ann", "Bob").tap("Menu")
    ann.page.get_by_role("checkbox", name="Tutor").check()
    ann.tap("Close")
    ann.press("33336")
    ann.tap("Keep the 6")
    with ann.double_tap(ann.button("Keep 6 so far")):
        ann.sees("Are you sure?")
    with ann.double_tap(ann.button("Do it anyway")):
        ann.sees("Ann keeps 6")
    expect(ann.page.locator(".keypad .empty")).to_have_count(4)


def test_the_end_of_a_turn_neither_rolls_for_the_next_player_nor_starts_a_rematch(ann):
    ann.start("low", "Ann", "Bob", sitting="one-phone", rounds=1)
    table = ann.code
    for _ in ("Ann", "Bob"):
        ann.tap("Roll 5 dice")
        expect(ann.page.locator(".tray .pickable")).to_have_count(5)
        for die in ann.page.locator(".tray .pickable").all():
            die.click()
        with ann.double_tap(ann.button("Keep and finish", exact=False)):
            expect(ann.button("Keep and finish", exact=False)).to_have_count(0)
    ann.sees("Luck or skill?")
    assert ann.code == table


def test_roll_rolls_once(ann):
    ann.start("push", "Ann", "Bob", sitting="one-phone")
    spoken = ann.page.locator("#announcer p")
    for said in (2, 3, 4):
        with ann.double_tap(ann.page.locator("[data-key=main]")):
            expect(spoken).to_have_count(said)
        assert ann.page.locator(".sending").count() == 0
        assert spoken.count() == said


def test_on_the_way_to_a_table(ann):
    ann.go()
    with ann.double_tap(ann.page.get_by_role("link", name="Set up").first):
        ann.sees("Set the table")
    expect(ann.page.get_by_role("radio", name="A phone each")).to_be_checked()
    with ann.double_tap(ann.button("Set the table")):
        ann.sees("Players")
    ann.sit("Ann")
    with ann.double_tap(ann.button("Add a bot")):
        ann.page.locator(".option").first.wait_for()
    with ann.double_tap(ann.page.locator(".option").first):
        expect(ann.page.locator(".seats bdi")).to_have_count(2)
    with ann.double_tap(ann.button("Start the game")):
        ann.sees("Your turn")
    ann.tap("Menu", "Close")
    expect(ann.button("Roll")).to_be_enabled()
    assert ann.page.locator("#announcer p").count() == 1
