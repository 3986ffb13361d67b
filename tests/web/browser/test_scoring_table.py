"""Farkle's table is edited as a table, on the smallest phone."""

import re

from playwright.sync_api import expect


def points(phone, line):
    return phone.page.get_by_role("textbox", name=f"{line}: points", exact=True)


def switch(phone, line):
    return phone.page.get_by_role("checkbox", name=re.compile(f"^{line}"))


def test_a_table_is_entered_changed_in_the_lobby_and_shown_in_the_rules(phone):
    ann = phone(width=320, height=568, has_touch=True).go("new/farkle")
    ann.page.get_by_text("House rules").click()
    points(ann, "Three pairs").fill("775")
    ann.tap("Simple", "Doubling")
    expect(points(ann, "Three 1s")).to_have_value("1,000")
    expect(switch(ann, "Straight")).not_to_be_checked()
    ann.tap("Set the table")
    expect(points(ann, "Three pairs")).to_be_focused()
    expect(points(ann, "Three pairs")).to_have_value("775")
    ann.sees("Three pairs must be a multiple of 50")
    ann.page.evaluate("document.documentElement.style.fontSize = '200%'")
    ann.check_looks()
    ann.page.evaluate("document.documentElement.style.fontSize = ''")
    points(ann, "Three pairs").fill("750")
    switch(ann, "Three pairs").uncheck()
    expect(points(ann, "Three pairs")).to_have_value("")
    switch(ann, "Three pairs").check()
    expect(points(ann, "Three pairs")).to_have_value("750")
    switch(ann, "Straight").check()
    points(ann, "Two triples").fill("2000")  # It is never entered.
    ann.tap("Set the table")
    ann.tap("Change the game or rules")

    expect(points(ann, "Straight")).to_have_value("1,500")
    points(ann, "Straight").fill("")
    ann.tap("Use these rules")
    expect(ann.page.locator("dialog")).to_have_count(0)
    ann.tap("Rules")
    lines = ann.page.locator("dialog .scoring-table .line")
    ours = (100, 50, 1000, 200, 300, 400, 500, 600, 800, 1600, 3200, 750, 2000)
    expect(lines.locator("b")).to_have_text([f"{n:,}" for n in ours])
    assert "Three 1s" in lines.nth(2).aria_snapshot()
    ann.check_looks()
