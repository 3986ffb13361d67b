"""The page as people meet it: by touch, keyboard and screen reader, on small screens and large."""

import pytest
from playwright.sync_api import expect

from tests.web.kit.browsers import play

CROWD = [
    *("W" * 40, "שרה אברהם יצחק יעקב רחל לאה משה אהרן דוד", "山田太郎" * 10, "<img src> & <b>Bob"),
    *("عبد الرحمن بن محمد بن خلدون الحضرمي", "👵🏽 Nana", "Zoë", "Li", "Jo", "Sam", "Kit", "Max"),
]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_is_accessible_at_320_px(phone, scheme):
    ann = phone(width=320, height=568, color_scheme=scheme)
    for place, text in [
        ("BBBBB", "no table"),
        ("print/yacht", "Full house"),
        ("new/push", "Coach"),
    ]:
        ann.go(place).sees(text)
        ann.page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        ann.check_looks()
    ann.set_table("yacht").sit("Ann").check_looks()
    ann.tap("Start the game", "Roll 5 dice")
    ann.page.locator(".pickable").first.click()
    ann.check_looks()
    ann.set_table("low", "Real dice", chances=True, rounds=1).sit("Ann", "Bob")
    ann.tap("Start the game")
    ann.sees("Chance of winning")
    ann.check_looks()
    ann.press("33665")
    ann.tap("Hint")
    ann.sees("Keep 3 3")
    ann.check_looks()
    play(ann)
    ann.check_looks()
    ann.tap("Luck or skill?")
    ann.page.get_by_text("Everyone’s play").click()
    ann.page.get_by_text("Figures", exact=True).click()
    expect(ann.page.locator(".chart polyline")).to_have_count(2)
    ann.check_looks()
    ann.tap("Menu")
    ann.check_looks()
    ann.go().sees("Your tables")
    ann.check_looks()


@pytest.mark.parametrize(("game", "most"), [("push", {"target": 1000}), ("low", {"rounds": 100})])
def test_a_crowd_with_awkward_names_fits_320_px(phone, game, most):
    host = phone(width=320, height=568).start(game, *CROWD, sitting="one-phone", **most)
    play(host, moves=30)
    names = host.page.locator(".player bdi")
    assert [name.get_attribute("title") for name in names.all()] == CROWD
    expect(names.nth(3)).to_have_text("<img sr…")
    host.page.evaluate("scrollTo(0, 0)")
    expect(host.page.locator(".tray")).to_be_in_viewport(ratio=1)
    host.check_looks()


def test_it_needs_no_secure_context_and_joins_by_code(phone):
    ann = phone().set_table("push").sit("Ann")
    missing = "[isSecureContext, crypto.subtle, crypto.randomUUID, navigator.clipboard]"
    assert not any(ann.page.evaluate(missing))
    ann.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    assert ann.page.locator(".invite a").get_attribute("href") == f"{ann.address}#{ann.code}"
    bob = phone().go()
    bob.tap("Join")
    bob.page.get_by_label("five letters").fill(f" {ann.code.lower()}")
    bob.tap("Go to the table")
    bob.sit("Bob")
    bob.tap("Menu", "Fair dice")
    expect(bob.page.locator(".facts code")).to_have_count(2)


def test_keyboard_play_is_announced(phone):
    ann = phone().start("push", "Ann", "Bob")
    ann.sees("Tap your roll")
    for key, said in [
        ("6", "Ann rolls 6: 6 this turn."),
        ("b", "Ann banks 6. Score: 6. Bob’s turn."),
        ("5", "Bob rolls 5"),
        ("3", "Bob rolls 3. Bust! 5 points lost."),
        ("u", "Bob rolls 5"),
    ]:
        ann.press(key)
        expect(ann.page.locator("[aria-live] > :last-child")).to_contain_text(said)
    ann.start("low", "Ann")
    ann.sees("Tap your roll")
    ann.press(["3", "3", "4", "Backspace", "1", "6", "5"])
    ann.sees("Ann rolls 3 3 1 6 5.")
    ann.press("33166k")
    ann.sees("Ann keeps 1 3 3")


def test_dice_tumble_unless_motion_is_reduced_and_a_double_tap_rolls_once(phone):
    ann = phone(reduced_motion="no-preference").set_table("yacht").sit("Ann")
    still = phone().go(ann.code)
    ann.tap("Menu")
    ann.page.get_by_role("checkbox", name="Sound").check()
    ann.tap("Close", "Start the game")
    still.sees("Ann’s turn")
    for each in (ann, still):
        each.page.evaluate("""() => new MutationObserver(() => {
            window.tumbled ||= document.querySelectorAll('.cube').length;
        }).observe(document.body, { childList: true, subtree: true })""")
    ann.button("Roll 5 dice").evaluate("(button) => { button.click(); button.click(); }")
    for each, dice in ((ann, 5), (still, 0)):
        each.sees("2 rolls left")
        assert each.page.evaluate("window.tumbled") == dice
    expect(still.page.locator(".scorecard .offer")).to_have_count(12)
    expect(ann.page.locator("#toast")).to_be_empty()


def test_the_tutor_offers_a_rethink(phone):
    ann = phone()
    ann.start("low", "Ann").tap("Menu")
    ann.page.get_by_role("checkbox", name="Tutor").check()
    ann.tap("Close")
    ann.press("33336")
    ann.tap("Keep the 6")
    ann.press("k")
    ann.sees("Can you find it?")
    ann.tap("Think again")
    ann.press("k")
    ann.tap("Show me")
    ann.sees("is better: the")
    ann.tap("Do it anyway")
    ann.sees("Ann keeps 6")


def test_a_game_night_where_a_phone_dies_and_a_latecomer_joins_the_rematch(phone):
    ann = phone().set_table("low", rounds=2).sit("Ann")
    bob = phone().go(ann.code).sit("Bob")
    television = phone(width=1280, height=720).go(f"{ann.code}/tv")
    ann.button("Move \u2068Bob\u2069 up").click()
    expect(ann.page.locator(".seats bdi").first).to_have_text("Bob")
    ann.tap("Start the game")
    bob.context.close()
    ann.tap("Let a bot play")
    ann.sees("Your turn")

    tablet, eve = phone().go(ann.code), phone().go(ann.code)
    tablet.tap("I’m a player")
    tablet.button("That’s me").first.click()
    ann.tap("Allow")
    expect(tablet.page.locator(".player").first).to_contain_text("you")
    television.check_looks()
    play(ann, tablet)

    ann.tap("Rematch")
    eve.follow("Join the rematch")
    eve.sit("Eve")
    tablet.follow("Join the rematch")
    expect(television.page.locator(".seats bdi")).to_have_text(["Bob", "Ann", "Eve"])
    ann.tap("Start the game")
    tablet.sees("Your turn")
    ann.go()
    expect(ann.page.locator(".past .tag")).to_have_text(["Go on", "Review"])


def test_the_blank_scorecard_is_one_page_with_the_house_rules(phone):
    ann = phone().go("new/push")
    ann.page.get_by_text("House rules").click()
    ann.tap("Penalty")
    ann.page.locator("[data-key='penalty 10']").click()
    ann.sees("less a penalty of 10")
    ann.follow("Print a blank scorecard")
    ann.sees("Total")
    ann.sees("less a penalty of 10")
    assert b"/Count 1\n" in ann.page.pdf(format="Letter")


def test_on_the_servers_own_screen_the_link_is_one_that_phones_can_use(phone, server):
    ann = phone()
    ann.address = f"http://127.0.0.1:{server.port}/"
    ann.set_table("push").sees("Only this computer can join")
    menu = {"games": [], "address": "http://laptop.test:3333/"}
    ann.page.route("**/api/games", lambda route: route.fulfill(json=menu))
    ann.page.reload()
    link = f"http://laptop.test:3333/#{ann.code}"
    expect(ann.page.locator(".invite a")).to_have_attribute("href", link)


def test_a_connection_that_goes_silent_is_replaced(phone):
    ann = phone()
    ann.page.clock.install()
    ann.context.add_init_script("""
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
          if (window.silence) window.dead ??= this;
          if (this !== window.dead) send.call(this, text);
        };
    """)
    ann.start("yacht", "Ann", sitting="phone-each")
    ann.sees("Your turn")
    ann.page.evaluate("window.silence = true")
    ann.tap("Roll 5 dice")
    ann.page.clock.run_for(7000)
    ann.page.wait_for_function("() => window.dead.readyState > WebSocket.OPEN")
    ann.sees("2 rolls left")
