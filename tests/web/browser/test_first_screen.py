"""The first screen is a tap or two from a game, however slow the link."""

from playwright.sync_api import expect

from tests.web.kit.devices import tables_of, token_of

JSON = {"Content-Type": "application/json"}
COUNT_TAPS = "window.taps = 0; addEventListener('click', () => taps++, true)"


def first_screen(phone):
    """Every way to start is in view, and taps are counted from here."""
    phone.go().page.reload()
    expect(phone.page.locator(".lid")).to_be_in_viewport(ratio=1)
    phone.page.evaluate(COUNT_TAPS)
    return phone


def taps(phone):
    return phone.page.evaluate("taps")


def test_each_way_to_play_is_two_or_three_taps_away(phone):
    ann = first_screen(phone(width=360, height=640))
    ann.tap("Play Five-dice Threes", "Roll 5 dice")
    expect(ann.page.locator(".pickable")).to_have_count(5)
    assert taps(ann) == 2
    ann.tap("Menu", "Change a name")
    ann.page.get_by_role("dialog").get_by_role("textbox").fill("Ann")
    ann.press(["Enter"])
    expect(ann.page.locator(".player bdi")).to_have_text(["Ann", "Pip"])
    ann.tap("Menu", "End the game", "End the game", "Rematch", "Roll 5 dice")  # With no lobby.

    first_screen(ann).button("Play together", exact=False).click()
    ann.page.get_by_role("dialog").get_by_text("One-die Threes").click()
    expect(ann.page.locator(".qr")).to_be_in_viewport(ratio=1)
    expect(ann.page.locator(".seats bdi")).to_have_text(["Ann"])
    assert taps(ann) == 2

    ann.set_table("push", "Real dice", target=50).sit("Gran", "Bob").tap("Start the game")
    ann.page.locator(".stage").wait_for()
    first_screen(ann).button("Keep score", exact=False).click()
    ann.sees("Target: 50")
    ann.tap("Start the game")
    expect(ann.button("Enter the score")).to_be_visible()
    expect(ann.page.locator(".player bdi")).to_have_text(["Gran", "Bob"])
    assert taps(ann) == 2


def test_a_lost_answer_a_double_tap_and_back_open_one_table(phone, server):
    ann = phone(has_touch=True)
    ann.context.add_init_script(f"localStorage['threes.token'] = '\"{token_of('Slow')}\"'")
    play, held = ann.go().button("Play One-die Threes"), []
    ann.page.route("**/api/tables", lambda route: held.append(route), times=1)
    with ann.double_tap(play):
        ann.sees("Setting the table")
    held[0].fetch(url=f"http://127.0.0.1:{server.port}/api/tables", headers=JSON)
    held[0].abort()
    ann.sees("Cannot reach the server")
    ann.page.reload()
    play.click()
    ann.page.locator(".stage").wait_for()
    game = ann.code
    ann.page.go_back()

    for _ in range(2):
        ann.button("Keep score", exact=False).click()
        ann.page.get_by_role("dialog").get_by_text("One-die Threes").click()
        ann.page.locator(".lobby").wait_for()
        ann.page.go_back()
    assert [table["status"] for table in tables_of(server, "Slow")] == ["lobby", "playing"]
    ann.follow("Back to your game")
    ann.page.locator(".stage").wait_for()
    assert ann.code == game
