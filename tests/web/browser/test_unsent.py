"""What is half entered outlasts a reload, and what cannot be entered is named."""

import pytest
from playwright.sync_api import expect

from tests.web.kit.devices import Device


def cut_off(phone, keys, delivered=False):
    """The keys are pressed on a link that never answers; the first may get through."""
    phone.page.evaluate("window.held = []")
    phone.press(keys)
    if delivered:
        phone.page.evaluate("socket.onmessage = null; held.shift()()")


def kept(phone):
    return phone.page.evaluate("Object.keys(localStorage).filter((key) => /unsent/.test(key))")


def test_tapped_faces_and_picked_dice_outlast_a_reload(phone):
    ann = phone().start("low", "Ann", "Bob")
    ann.press("315")
    ann.page.reload()
    ann.can_undo("the 5")
    ann.press("64")
    ann.tap("Keep the 3", "Keep the 1")
    ann.page.reload()
    ann.button("Keep 1 so far").click()
    ann.sees("1 so far")
    ann.page.reload()
    ann.sees("Tap your roll")
    assert kept(ann) == []


@pytest.mark.parametrize("tutor", [True, False])
@pytest.mark.parametrize("delivered", [True, False])
def test_unsent_entries_are_made_once_after_a_reload(phone, delivered, tutor):
    ann = phone().start("push", "Ann", "Bob")
    ann.page.evaluate("(on) => (localStorage['threes.tutor'] = on)", tutor)
    ann.press("6")
    ann.sees("Bank 6")
    cut_off(ann, "654b", delivered)
    ann.page.reload()
    ann.has_card(21)
    ann.page.reload()
    ann.can_undo("Ann's bank")
    assert ann.scores() == [21, 0] and kept(ann) == []


def test_two_tabs_that_hold_the_same_entries_make_them_once(phone):
    ann = phone().start("push", "Ann", "Bob")
    cut_off(ann, "456")
    first, code = ann.page, ann.code
    ann.new_tab().go(code).sees("Bank 15")
    first.evaluate("release()")
    expect(first.locator(".actions.sending")).to_have_count(0)
    ann.press("b")
    ann.has_card(15)


def test_one_tap_that_keeps_and_banks_does_both_after_a_reload(phone):
    ann = phone().start("farkle", "Ann", "Bob")
    ann.press("666234")
    ann.sees("Bank 600")
    cut_off(ann, "b")
    ann.page.reload()
    ann.has_card(600)


def test_a_score_that_was_being_saved_comes_back_in_its_dialog(phone):
    ann = phone().start("yacht", "Ann")
    ann.tap("Enter the score")
    ann.page.get_by_role("combobox").select_option(label="Sixes")
    ann.page.get_by_label("Points for the turn").fill("18")
    cut_off(ann, ["Enter"])
    ann.page.reload()
    ann.tap("Save")
    ann.has_card(18)
    expect(ann.page.locator("tr", has_text="Sixes")).to_contain_text("18")


@pytest.mark.parametrize(
    ("keys", "delivered", "named"),
    [("45", False, "4 5"), ("452", False, "4 5, 2"), ("14352", True, "3 5, 2")],
)
def test_nothing_goes_into_another_turn_after_a_reload(phone, keys, delivered, named):
    ann = phone().start("two-dice-pig", "Ann", "Bob")
    cut_off(ann, keys, delivered)
    code = ann.code
    ann.page.goto("about:blank")
    elsewhere = Device(ann.server, code, ann.name)
    if not delivered:
        elsewhere.do("move", words="1 4")
    ann.go(code).has_card("bust")
    for words in named.split(", "):
        expect(ann.page.locator("#toast")).to_contain_text(words)
    expect(ann.button("Enter the score")).to_be_enabled()  # Bob has not begun.
    ann.can_undo("Ann's")
    elsewhere.leave()


def test_faces_tapped_just_after_a_farkle_are_named(phone):
    ann = phone().start("farkle", "Ann", "Bob")
    with ann.slow_link():
        ann.press("22334615")
    ann.sees("The turn had ended. Not entered: 1 5.")
    ann.press("22334")
    with ann.double_tap(ann.button("Rolled a 6")):
        expect(ann.page.locator(".scorecard td button")).to_have_count(2)
    ann.sees("The table had just changed. Not entered: 6.")


def test_a_head_start_and_a_name_typed_just_before_print_are_on_the_sheet(phone):
    ann = phone().lobby("pig", "Ann", "Bob", sitting="real-dice")
    ann.page.get_by_text("Head starts and chances").click()
    cut_off(ann, "")
    ann.page.get_by_label("Next player").fill("Cat")
    ann.page.get_by_label("Head start for Bob").fill("2o")
    ann.tap("Menu")
    ann.follow("Print a blank scorecard")
    ann.sees("head start must be a whole number")
    ann.page.get_by_label("Head start for Bob").fill("20")
    ann.tap("Menu")
    ann.follow("Print a blank scorecard")
    expect(ann.page.locator("thead td")).to_have_text(["Ann", "Bob", "Cat"])
    expect(ann.page.locator("tbody tr").first.locator("td")).to_have_text(["0", "20", "0"])


def test_a_head_start_typed_again_before_the_answer_is_the_one_used(phone):
    ann = phone().lobby("pig", "Ann", "Bob", sitting="real-dice")
    ann.page.get_by_text("Head starts and chances").click()
    box = ann.page.get_by_label("Head start for Bob")
    with ann.slow_link():
        box.fill("5")
        box.press("Tab")
        box.fill("7")
    ann.sees("head start 5")
    ann.button("Start the game").dispatch_event("click")  # As on an iPhone, the focus stays.
    ann.page.locator(".stage").wait_for()
    assert ann.scores() == [0, 7]
