"""Every translation fits the smallest phone, and numbers can be typed as it writes them."""

import pytest
from playwright.sync_api import expect

from threes.catalogue import ENGLISH, languages, say, speaking

MISFITS = """() => {
    const all = (parts) => [...document.querySelectorAll(parts)];
    const cut = all('html, button:not(.pickable), .button, h1, .total')
        .filter((one) => one.clientWidth && one.scrollWidth > one.clientWidth + 1);
    const low = all('.lid, .play > .actions')
        .filter((one) => one.getBoundingClientRect().bottom + scrollY > innerHeight);
    const wrapped = all('.top, .lead-buttons, .further, .afterwards').filter((row) => {
        const { bottom } = row.firstChild.getBoundingClientRect();
        return row.lastChild.getBoundingClientRect().top >= bottom;
    });
    return [...cut, ...low, ...wrapped].map((one) => one.textContent.slice(0, 60));
}"""


@pytest.mark.parametrize("language", [code for code in languages() if code != ENGLISH])
def test_the_main_screens_fit_320_px(phone, language):
    ann = phone(width=320, height=568, locale=language)

    def fits(once):
        ann.page.locator(once).first.wait_for()
        assert ann.page.evaluate(MISFITS) == []

    ann.go()
    fits(".lid")
    ann.start("yacht", "Ann", "Bob").press("33333")
    fits(".boxes .scoring")
    ann.start("push", "Ann", "Bob", target=10).press("3")
    fits("[data-mood=bust]")
    ann.press("66b")
    fits(".ending")


def test_a_thousand_is_read_however_it_is_written(phone):
    ann = phone(locale="de").start("farkle", "Ann", "Bob")
    field = ann.page.locator("dialog input")

    def enter(typed):
        ann.press("s")
        field.focus()
        ann.page.keyboard.type(f"{typed}\n")

    for typed in ("1.000", "1,000", "1 000", "\uff11\uff10\uff10\uff10"):
        enter(typed)
        expect(field).to_have_count(0)
    ann.has_card(*["1.000"] * 4)
    enter("1.00")
    with speaking("de"):
        expect(field).to_have_js_property("validationMessage", say("page-whole-number"))
