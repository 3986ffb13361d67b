"""Stepping through a review on a phone."""

from playwright.sync_api import expect

from tests.web.kit.browsers import play
from tests.web.kit.devices import Device


def test_a_review_is_stepped_through_tried_again_and_played_on_from(phone):
    ann = phone(width=320, height=568).start("push", "Ann", "Bob", target=20)
    host = Device(ann.server, ann.code, ann.name)
    host.move("2 bank", "3", "4 bank", "6 6 6 6 bank")
    host.leave()
    ann.tap("Luck or skill?")
    ann.sees("Ann banked twice when rolling on was better.")
    expect(ann.page.locator(".account").first).to_be_hidden()
    ann.page.get_by_label("Whose game?").select_option("Bob")
    expect(ann.page.locator(".habit")).to_have_count(0)
    ann.page.get_by_label("Whose game?").select_option("Ann")
    ann.page.locator(".chart svg").click(position={"x": 50, "y": 50})
    ann.sees("Turn 1: Ann")
    ann.tap("Next")
    ann.sees("Turn 1: Bob")
    ann.tap("Close")
    ann.page.locator(".scorecard td button").nth(2).click()
    expect(ann.page.locator(".verdict li")).to_contain_text(["Roll best", "Bank 4 played"])
    ann.check_looks()
    ann.tap("Correct this turn")
    ann.page.locator("dialog .keypad").wait_for()
    ann.tap("Close", "Try it again (2 moves)")
    ann.sees("what now?")
    expect(ann.page.locator("dialog")).not_to_contain_text("%")
    ann.tap("Roll again")
    ann.sees("Yes! That is the best move.")
    ann.tap("Play on from here")
    ann.sees("Practice: it does not count.")
    ann.page.reload()
    ann.sees("Practice: it does not count.")
    play(ann)
    expect(ann.go().page.locator(".past a")).to_have_count(1)
    ann.go("history").sees("Bob 24")
    expect(ann.page.locator(".past a")).to_have_count(1)
