"""The game can be read, and its controls stay put, on a small screen and with large text."""

import pytest
from playwright.sync_api import expect

FAMILY = ("Grandma", "Grandpa", "Christopher Robin", "Christopher Wren")
PARTY = (*FAMILY, "Wilhelmina", "Bob", "Eve", "Mo")
PLACES = """(parts) => [...document.querySelectorAll(parts)].map((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return [left, top + scrollY, right, bottom + scrollY].map(Math.round);
})"""
BROKEN = """() => [...document.querySelectorAll('.player :is(bdi, .score), .total b, th bdi')]
    .filter((one) => {
        const words = document.createRange();
        words.selectNodeContents(one.firstChild);
        return new Set([...words.getClientRects()].map(({ top }) => top)).size > 1;
    })
    .map((one) => one.textContent)"""
ON_TOP = """(one) => {
    const { left, top, width, height } = one.getBoundingClientRect();
    return one.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""
# What a die counts hangs over its corner on purpose, so only the screen's edge can cut that off.
CUT_OFF = """() => [
    ...document.querySelectorAll('.play :is(bdi, button, .die, .counts, h1), th bdi')]
    .filter((one) => one.scrollWidth > one.clientWidth + 1
            && one.matches('bdi, button:not(.pickable)')
        || one.closest('.play') && one.getBoundingClientRect().right > innerWidth)
    .map((one) => one.outerHTML)"""


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        ("push", {"4": "Bank 4", "6": "Bank 10", "h": "Chance", "b": "banks 10", "3": "Bust!"}),
        ("low", {"33456": "rolls", "h": "Keep 3 3", "33k": "keeps", "123": "rolls", "123k": "for"}),
        ("farkle", {"112346": "Or tap", "k": "keeps", "5551": "Hot", "b": "banks 800"}),
    ],
)
def test_controls_keep_their_places_and_a_hint_hides_nothing(phone, game, steps):
    ann = phone(width=375, height=553).start(game, *FAMILY[:2])
    buttons = ".actions, .extras button"
    places, keypad = (ann.page.evaluate(PLACES, parts) for parts in (buttons, ".keypad button"))
    for keys, seen in steps.items():
        ann.press(keys)
        expect(ann.page.locator(".play")).to_contain_text(seen)
        assert ann.page.evaluate(PLACES, buttons) == places
        assert ann.page.evaluate(PLACES, ".keypad button:enabled") in (keypad, [])
        for part in (".players", ".tray", ".actions", ".extras"):
            expect(ann.page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("game", "players", "keys", "seen"),
    [
        ("push", 8, "46", "Bank 10"),
        ("low", 2, "33456", "Tap the dice to keep"),
        ("farkle", 5, "111556", "Bank"),
        ("yacht", 8, "33456", "Re-roll"),
    ],
)
def test_scores_dice_and_buttons_share_the_smallest_screen(phone, game, players, keys, seen):
    ann = phone(width=320, height=568).start(game, *PARTY[:players])
    ann.press(keys)
    expect(ann.page.locator(".actions")).to_contain_text(seen)
    for part in ann.page.locator(".players, .tray, .choices:visible, .actions").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert ann.page.evaluate(BROKEN) == []


def test_real_dice_have_no_roll_button_and_a_shared_phone_no_you(phone):
    ann = phone().start("low", "Ann", "Bob")
    expect(ann.page.locator(".actions button")).to_have_text(["Enter the score"])
    expect(ann.page.locator(".player .status")).to_have_count(0)
    ann.press("33")
    expect(ann.page.locator(".actions")).to_have_text("3 dice to tap")
    ann.press("456")
    expect(ann.page.locator(".tray .best .counts")).to_have_text(["0", "0"])
    ann.tap("Keep the 4")
    expect(ann.page.locator(".total b")).to_have_text("4")


def test_a_race_shows_the_points_banked_and_those_at_stake(phone):
    ann = phone().start("push", "Ann", "Bob", target=50)
    ann.enter_scores(20, 5)
    ann.press("46")
    ann.sees("Bank 10")
    lanes = ann.page.evaluate(PLACES, ".lane, .done, .hoped")
    widths = [right - left for left, _, right, _ in lanes]
    shares = [width / widths[0] for width in widths]
    assert shares == pytest.approx([1, 0.6, 0.4, 1, 0.1, 0.1], abs=0.01)


def test_with_large_text_the_card_hides_neither_its_names_nor_the_focused_score(phone):
    ann = phone(width=320, height=568).start("push", *FAMILY)
    ann.enter_scores(*[4] * 24)
    ann.page.evaluate("document.documentElement.style.fontSize = '200%'")
    scores, names = ann.page.locator(".scorecard td button"), ann.page.locator("th bdi")
    scores.last.focus()
    for turn in reversed(range(23)):
        ann.press(["Shift+Tab"])
        assert scores.nth(turn).evaluate(ON_TOP)
        assert names.nth(turn % 4).evaluate(ON_TOP)


@pytest.mark.parametrize(
    ("game", "keys"), [("push", "46"), ("low", "33456"), ("yacht", "33456"), ("farkle", "111556")]
)
def test_at_320_px_with_text_twice_the_size(phone, game, keys):
    ann = phone(width=320, height=568).start(game, *FAMILY)
    ann.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert ann.page.evaluate(CUT_OFF) == []
    ann.press(keys)
    expect(ann.button("Hint")).to_be_enabled()
    assert ann.page.evaluate(CUT_OFF) == []
    assert ann.page.evaluate(BROKEN) == []
    assert ann.page.evaluate("document.documentElement.scrollWidth") == 320
    for names in (".player bdi", "th bdi"):
        expect(ann.page.locator(names)).to_have_text([*FAMILY[:2], "Chri…obin", "Chri…Wren"])


def test_the_focus_stays_in_the_game(phone):
    ann = phone().start("low", "Ann", "Bob")
    ann.button("Rolled a 3").focus()
    ann.press(["Enter"] * 5)
    expect(ann.page.locator(".stage")).to_be_focused()
    ann.press(["Tab", "Enter"])
    expect(ann.button("Keep the 3").first).to_have_attribute("aria-pressed", "true")
    ann.button("Keep 0 so far").press("Enter")
    expect(ann.page.locator(".choices")).to_be_focused()
    ann.press(["Tab"])
    expect(ann.button("Rolled a 1")).to_be_focused()
