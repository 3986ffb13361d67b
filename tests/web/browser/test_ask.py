"""Asking about any position, on a small phone."""

from playwright.sync_api import expect

import threes


def test_a_third_round_for_chips_is_tapped_in_and_valued(phone):
    ann = phone(width=320, height=568).go()
    page = ann.page
    ann.follow("Ask about any position")
    page.get_by_label("Game").select_option("low")
    page.get_by_label("Round", exact=True).fill("3")
    page.get_by_text("House rules").click()
    page.locator("[data-key='chips 5']").click()
    page.get_by_label("You", exact=True).fill("2")
    page.get_by_text("House rules").click()
    page.get_by_label("The other player").fill("6")
    page.get_by_label("Score to beat").fill("7")
    kept, rolled = (page.get_by_role("group", name=name) for name in ("already kept", "rolled"))
    for dice, faces in ((kept, "35"), (rolled, "1246")):
        for face in faces:
            dice.get_by_label(f"Add a die: {face}").click()
    ann.tap("What should I do?")
    ann.sees("You have 2 kept and 4 rolled")
    ann.check_looks()
    page.reload()
    ann.tap("Take away the 5", "What should I do?")
    parts = {"round": 3, "stacks": [2, 6], "to_beat": 7, "kept": [3], "roll": [1, 2, 4, 6]}
    advice = page.locator(".advice")
    expect(advice.locator("h2")).to_contain_text(
        threes.hint(threes.position("low", chips=5, **parts)).sentence[:20]
    )
    ann.check_looks()
    page.get_by_label("Score to beat").fill("8")
    expect(advice).to_be_empty()  # It was about another position.
