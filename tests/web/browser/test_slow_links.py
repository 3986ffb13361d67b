"""No entry is lost, made twice or given to someone else, however slow or broken the link."""

import pytest
from playwright.sync_api import expect


def test_faces_keyed_ahead_all_count_and_none_goes_to_the_next_player(phone):
    ann = phone().start("push", "Ann", "Bob")
    with ann.slow_link():
        ann.press("45261ubb")
    ann.has_card(17)
    with ann.slow_link():
        ann.press("635")
    ann.has_card(17, "bust")
    ann.sees("The turn had ended. Not entered: 5.")
    with ann.slow_link():
        ann.press("6b4")
        ann.sees("still on its way")
        ann.press("u")
    ann.sees("Bank 6")
    ann.has_card(17, "bust")


def test_half_a_roll_outlasts_the_answer_to_the_last(phone):
    ann = phone().start("two-dice-pig", "Ann", "Bob")
    with ann.slow_link():
        ann.press("452")
    ann.sees("Bank 9")
    ann.press("6")
    ann.sees("Bank 17")


@pytest.mark.parametrize("delivered", [True, False])
def test_an_entry_cut_off_by_a_drop_is_made_once(phone, delivered):
    ann = phone().start("push", "Ann", "Bob")
    with ann.slow_link():
        ann.press("45b")
        ann.drop_link(delivered)
    ann.has_card(9)

    ann.tap("Enter the score")
    with ann.slow_link():
        ann.page.keyboard.type("12\n")
        ann.page.evaluate("held.pop()()")  # The question goes through, and then the entry is held.
        ann.page.wait_for_function("() => held.length")
        ann.drop_link(delivered)
        ann.press(["Enter"])
    expect(ann.page.locator("dialog")).to_have_count(0)
    ann.press("6b")
    ann.has_card(9, 12, 6)


def test_a_score_is_not_saved_once_its_turn_has_been_entered_elsewhere(phone):
    ann = phone().start("push", "Ann", "Bob")
    ann.tap("Enter the score")
    other_tab = ann.context.new_page()
    other_tab.goto(ann.page.url)
    other_tab.get_by_role("button", name="Rolled a 3").click()
    ann.has_card("bust")
    ann.page.keyboard.type("12\n")
    ann.sees("The table has moved on from this turn.")
    ann.has_card("bust")


def test_a_hint_asked_for_while_the_dice_tumble_is_for_how_they_land(phone):
    ann = phone(reduced_motion="no-preference").start("low", "Ann", sitting="one-phone")
    ann.press("r")
    ann.page.locator(".tray .pickable").first.click()
    ann.page.evaluate("""() => new MutationObserver((_, observer) => {
        if (!document.querySelector('.cube')) return;
        observer.disconnect();
        dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }));
    }).observe(document.body, { childList: true, subtree: true })""")
    ann.press("k")
    ann.page.locator(".hint td").first.wait_for()
    expect(ann.page.locator(".tray .pickable")).to_have_count(4)
    expect(ann.page.locator("#toast")).to_be_empty()
