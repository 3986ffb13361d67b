"""A family's rules go from one phone to another."""

from playwright.sync_api import expect

from tests.support import run_threes

NAME = '<b>Gran\'s</b> & "co" / #1 🎲'


def keep_and_send(phone):
    phone.go("new/push").page.get_by_text("House rules").click()
    expect(phone.page.get_by_text("Keep these rules")).to_be_hidden()
    phone.tap("Double the bust")
    phone.page.get_by_text("Keep these rules").click()
    phone.page.get_by_label("Their name").fill(NAME)
    phone.tap("Keep")
    phone.follow("Send, rename or remove")
    phone.tap("Send")
    expect(phone.page.locator(".qr svg")).to_be_visible()
    return phone.page.get_by_role("textbox", name="The link").input_value()


def test_rules_are_kept_sent_played_and_removed(phone):
    ann, bob = phone(width=320, height=600), phone(width=360, height=640)
    link = keep_and_send(ann)
    ann.check_looks()
    with ann.page.expect_download() as download:
        ann.tap("Save as a file")
    filed = run_threes(["rules", "--rules", str(download.value.path()), "--json"])
    assert filed.json["settings"]["bust"] == "double"

    bob.page.goto(link[:-9])
    bob.sees("cut short")
    bob.page.goto(link.replace("double", "penalty"))
    bob.tap("Keep")
    bob.sees("is kept")
    bob.page.goto(link)
    bob.sees("Bust: double the bust")
    bob.check_looks()
    bob.tap("Keep", "Replace them", "Play by these rules")
    bob.button("Real dice", exact=False).click()
    expect(bob.page.locator(".lobby .summary")).to_contain_text("double the bust")

    bob.page.evaluate("localStorage.clear()")  # As Safari does, after a week.
    bob.page.goto("about:blank")
    bob.go().sees("Our rules")
    expect(bob.go("new/push").page.locator("[name=preset]").first).to_be_checked()
    bob.follow("Send, rename or remove")
    bob.tap("Rename")
    bob.page.get_by_label("Their name").fill("Ours")
    bob.page.keyboard.press("Enter")
    expect(bob.page.locator("h1")).to_have_text("Ours")
    bob.tap("Remove", "Yes, remove")
    bob.sees("is removed")
    bob.go().sees("More games")
    expect(bob.page.get_by_text("Our rules")).to_have_count(0)
