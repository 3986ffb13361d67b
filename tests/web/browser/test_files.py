"""Handing a file over where a download may do nothing, and a browser that is too old."""

import pytest
from playwright.sync_api import expect

from tests.web.kit.browsers import HOME_SCREEN


@pytest.mark.parametrize("refusal", [None, "AbortError", "NotAllowedError"])
def test_an_iphones_home_screen_app_shares_a_file(phone, refusal):
    ann = phone()
    ann.context.add_init_script(HOME_SCREEN)
    ann.start("push", "Ann", "Bob").enter_scores(12)
    ann.page.on("download", lambda _: ann.faults.append("It was downloaded."))
    ann.page.evaluate("(name) => (window.refusal = name)", refusal)
    ann.tap("Menu")
    ann.follow("Download the record")
    if refusal == "NotAllowedError":
        ann.tap("Save or share it")
    name, text = ann.page.wait_for_function("() => window.shared").json_value()
    assert name.endswith(".threes") and "Ann: score 12" in text
    expect(ann.button("Save or share it")).to_have_count(0)
    expect(ann.page.locator("#toast")).to_be_empty()


def test_a_browser_that_cannot_read_the_page_is_told_so(phone):
    ann = phone()
    newer = {"content_type": "text/javascript", "body": "a syntax of the future"}
    ann.page.route("**/js/dom.js", lambda route: route.fulfill(**newer))
    ann.go().sees("This browser is too old")
    ann.faults.clear()
