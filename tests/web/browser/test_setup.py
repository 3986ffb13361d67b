"""A table starts with the rules that were chosen, and the screens around it can be read."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.kit.devices import Device, lobby
from threes.games import GAMES


def house_rules(phone, game):
    phone.go(f"new/{game}").page.get_by_text("House rules").click()
    return phone


def number(phone, label):
    return phone.page.get_by_label(f"{label}: another number")


def summary(phone):
    return phone.page.locator(".lobby .summary")


def test_a_number_that_is_refused_sets_no_table(phone):
    ann = house_rules(phone(has_touch=True), "push")
    ann.tap("Penalty")
    for label, bad, leave in [
        ("Target", "5o", lambda: ann.follow("Print a blank")),
        ("Penalty", "20", lambda: ann.tap("Set the table")),
    ]:
        number(ann, label).fill(bad)
        leave()
        expect(number(ann, label)).to_be_focused()
        ann.sees(f"{label} must be")
        expect(number(ann, label)).to_have_value(bad)
        assert ann.code == "new/push"
        number(ann, label).fill("7")
    ann.tap("Set the table")
    expect(summary(ann)).to_contain_text(re.compile("Target: 7.*Penalty: 7"))


def test_the_sheet_has_what_was_just_typed_and_back_keeps_it(phone):
    ann = house_rules(phone(), "push")
    ann.page.get_by_role("radio", name="Real dice").check()
    ann.tap("Double the bust")
    ann.sees("in a row")
    held = []
    ann.page.route("**/api/games/push?*target=50*", lambda route: held.append(route), times=1)
    number(ann, "Target").fill("50")
    with ann.page.expect_request("**/api/games/push?*target=50*"):
        ann.follow("Print a blank scorecard")
    ann.sees("to bank 100 wins")
    held[0].continue_()
    expect(ann.page.locator(".sheet")).to_contain_text("to bank 50 wins")
    ann.tap("Back")
    expect(number(ann, "Target")).to_have_value("50")
    ann.tap("Set the table")
    expect(summary(ann)).to_contain_text(re.compile("Target: 50.*double the bust.*Real dice"))


def test_bar_rules_are_one_tap_and_a_tables_rules_are_offered_again(phone):
    ann = phone().go("new/low")
    ann.page.get_by_role("radio", name="Bar rules").check()
    ann.page.get_by_text("House rules").click()
    ann.tap("Loser")  # It is rare, but unfolded since Bar rules changed it.
    expect(ann.page.get_by_role("radio", name="Bar rules")).not_to_be_checked()
    ann.page.get_by_role("radio", name="One phone").check()
    ann.tap("Set the table")
    ann.sit("Ann", "Bob").tap("Start the game")
    ann.page.locator(".stage").wait_for()
    expect(house_rules(ann, "low").button("Score -30")).to_be_hidden()
    ann.page.get_by_role("radio", name="As last time").check()
    ann.tap("Set the table")
    expect(summary(ann)).to_contain_text(re.compile("Chips: 10.*Lead: loser.*stop.*win the round"))


def test_head_starts_are_weighed_in_the_lobby_and_printed_on_the_sheet(phone):
    ann = phone().lobby("low", "Ann", "Bob", sitting="real-dice", rounds=3)
    ann.page.get_by_text("Head starts and chances").click()
    box = ann.page.get_by_label("Head start for Bob")
    box.fill("x")
    ann.tap("Start the game")
    ann.sees("head start must be a whole number")
    box.fill("20")
    ann.press(["Enter"])
    expect(ann.page.get_by_label("Chance for Bob")).to_have_text(re.compile(r"(9\d|100).*%"))
    ann.button("Even out the seats", exact=False).click()
    expect(box).not_to_have_value("20")
    box.fill("7")
    ann.tap("Move \u2068Bob\u2069 up")
    ann.tap("Menu")
    ann.follow("Print a blank scorecard")
    expect(ann.page.locator(".sheet td:not(:empty)")).to_have_text(["Bob", "Ann", "-7", "0"])
    expect(ann.page.locator(".sheet thead td")).to_have_count(2)
    rounds = ann.page.locator(".sheet th", has_text=re.compile(r"\d"))
    expect(rounds).to_have_text(["Round 1", "Round 2", "Round 3"])
    ann.page.get_by_label("Players").select_option("9")
    expect(ann.page.locator(".sheet thead td")).to_have_count(9)


def test_the_host_changes_game_and_rules_in_the_lobby(phone):
    ann = phone().lobby("push", "Ann", target=50)
    bob = phone().go(ann.code).sit("Bob")
    expect(summary(bob)).to_contain_text(re.compile("Target: 50.*A phone each"))
    expect(bob.button("Change the game or rules")).to_have_count(0)
    ann.tap("Change the game or rules")
    expect(number(ann, "Target")).to_have_value("50")
    ann.page.get_by_role("radio", name="Real dice").check()
    ann.page.get_by_role("combobox").select_option(label="Midnight")
    number(ann, "Rounds").fill("2")
    ann.check_looks()
    ann.tap("Use these rules")
    expect(summary(bob)).to_contain_text(re.compile("Rounds: 2.*Real dice"))
    expect(bob.page.locator(".banner")).to_contain_text("changed to Midnight")
    expect(bob.page).to_have_title(f"Midnight · {bob.code}")
    bob.tap("Rules")
    expect(bob.page.locator("dialog")).to_contain_text("The highest total after 2 rounds")
    ann.tap("Start the game")
    expect(bob.page.locator(".player bdi")).to_have_text(["Ann", "Bob"])


def test_other_game_is_as_chosen_whoever_called_a_rematch(phone):
    ann = phone().lobby("low", "Ann", sitting="real-dice", rounds=1)
    first = ann.code
    bob = phone(height=500).go(first).sit("Bob")
    bob.page.evaluate("localStorage['threes.options'] = JSON.stringify({ hints: false })")
    ann.tap("Start the game")
    ann.enter_scores(1)
    bob.enter_scores(2)
    bob.follow("Other game")
    bob.follow("One-die Threes One die")
    ann.tap("Rematch")
    ann.sees("Not here yet: \u2068Bob\u2069.")
    expect(ann.button("Start anyway")).to_be_visible()
    bob.page.get_by_text("House rules").click()
    for target in ("30", "40"):
        number(bob, "Target").fill(target)
        bob.tap("Set the table")
        for each in (ann, bob):
            expect(summary(each)).to_have_text(f"Target: {target}Real diceHints on")
        expect(ann.button("Start the game")).to_be_visible()
        bob.page.go_back()

    bob.go(first).sees("Luck or skill?")
    bob.page.locator(".account").last.wait_for(state="attached")
    bob.page.evaluate("scrollTo(0, 1e6)")
    expect(bob.page.get_by_text("Next: One-die Threes.")).to_be_in_viewport(ratio=1)


def test_bots_do_not_play_alone_unasked(phone):
    ann = phone().open_table("push", bots=["hold-20"], start=False, settings={"target": 5})
    ann.tap("Start the game", "Sit down first")
    expect(ann.page.get_by_label("Your name")).to_be_focused()
    ann.tap("Start the game", "Start and watch")
    ann.sees("finishes in")


def test_a_double_tap_starts_no_game_and_seats_one_bot(phone):
    ann = phone(height=720, has_touch=True).lobby("push", sitting="one-phone")
    ann.tap("Add a bot")
    with ann.double_tap(ann.page.locator("dialog .option").first):
        expect(ann.page.locator(".seats bdi")).to_have_count(1)
    with ann.double_tap(ann.button("Start the game")):
        ann.sees("Nobody has sat down")
    ann.tap("Sit down first")
    ann.page.get_by_label("Your name").fill("Ann")
    with ann.double_tap(ann.button("Start the game")):
        expect(ann.page.locator(".seats bdi")).to_have_count(2)
    ann.sit("Bob")
    expect(ann.page.locator(".seats bdi")).to_have_text(["Pip", "Ann", "Bob"])


def test_an_invitation_can_be_pasted(phone):
    ann = phone().lobby("push")
    link, code = ann.page.url, ann.code
    for pasted in (
        link,
        f"Come and play! {link}/tv.",
        f"https://x.test code {code}",
        "-".join(code),
    ):
        ann.go().tap("Join")
        ann.page.get_by_label("five letters").fill(pasted)
        ann.tap("Go to the table")
        expect(ann.page).to_have_url(link)
    ann.go().tap("Join")
    box = ann.page.get_by_label("five letters")
    box.fill("https://x.test/")
    assert "five letters" in box.evaluate("(box) => box.validationMessage")


def test_your_tables_knows_of_a_game_that_ended_meanwhile(phone):
    bob = phone().start("low", "Ann", "Bob", rounds=1)
    elsewhere = Device(bob.server, bob.code, bob.name)
    tag = bob.page.locator(".past li", has_text=bob.code).locator(".tag")
    bob.go()
    expect(tag).to_have_text("Go on")
    elsewhere.move("score 1", "score 2")
    elsewhere.leave()
    bob.page.reload()
    expect(tag).to_have_text("Review")


@pytest.mark.parametrize("size", [(320, 568), (390, 720)])
def test_nothing_covers_the_qr_code_and_no_player_moves_the_lobbys_controls(phone, size):
    ann = phone(width=size[0], height=size[1]).lobby("push", safety=30)
    qr = ann.page.locator(".qr")
    expect(qr).to_be_in_viewport(ratio=1)
    ann.sit("Ann").tap("Add someone who shares this device")
    places = """() => [...document.querySelectorAll('.lobby :is(input, .pair button)')]
        .map((control) => control.getBoundingClientRect().top + scrollY)"""
    before = ann.page.evaluate(places)
    ann.sit("Bob", "Cat", "Dan")
    assert ann.page.evaluate(places) == before
    for top in range(0, 600, 100):
        ann.page.evaluate("(top) => scrollTo(0, top)", top)
        code, start = qr.bounding_box(), ann.button("Start the game").bounding_box()
        assert start["y"] > code["y"] + code["height"]


CUT_OFF = """() => [...document.querySelectorAll('#screen *, dialog *')]
    .filter((each) => each.checkVisibility() && !each.closest('.die, select'))
    .filter((each) => each.getBoundingClientRect().right > innerWidth
        || (each.matches('bdi, button, th, h1') && each.scrollWidth > each.clientWidth + 1))
    .map((each) => each.outerHTML.slice(0, 80))"""


def test_these_screens_fit_320_px_with_text_at_twice_the_size(phone):
    ann = phone(width=320, height=568)
    ann.go().page.evaluate("document.documentElement.style.fontSize = '200%'")

    def fits(text):
        ann.sees(text)
        assert ann.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        assert ann.page.evaluate(CUT_OFF) == []

    house_rules(ann, "push").tap("Penalty", "30")
    fits("less a penalty")
    ann.go("print/yacht")
    fits("Full house")
    ann.set_table("low").sit("Grandma").tap("Add someone who shares this device")
    ann.sit("Grandpa").tap("Roll for order")
    ann.page.get_by_text("Head starts and chances").click()
    ann.page.locator(".seats .die").first.wait_for()
    fits("Scan this")
    for taps, text in [
        (["Change the game or rules"], "Use these rules"),
        (["Add a bot"], "Just guesses"),
        (["Menu", "Seats"], "Let a bot play"),
        (["Menu", "Invite someone"], "Table code"),
        (["Menu", "Fair dice"], "The seal"),
    ]:
        ann.tap(*taps)
        fits(text)
        ann.tap("Close")
    ann.go()
    fits("Grandma")


@pytest.mark.parametrize("players", [4, 12])
def test_the_television_shows_all_the_standings_and_the_chart(phone, server, players):
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKL"[:players]]
    (host,) = lobby(server, names[0], game="low", sitting="real-dice", settings={"rounds": 2})
    for name in names[1:]:
        host.do("sit", name=name)
    television = phone(width=1280, height=720).go(f"{host.code}/tv")
    expect(television.page.locator(".seats li").nth(players - 1)).to_be_in_viewport(ratio=1)
    television.go()  # It would only slow the game down.
    host.do("start")
    host.move("3 3 3 3 1 keep 1 / 3 3 3 3 keep all", *["6 6 6 6 5 keep all"] * (2 * players - 1))
    host.leave()
    television.go(f"{host.code}/tv")
    expect(television.page.locator(".ranking li")).to_have_count(players)
    expect(television.page.locator(".chart")).to_be_visible()
    expect(television.page.locator(".account").first).to_be_hidden()
    for part in television.page.locator(".chart, .ranking li, .stage h1, .parting").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_refused_change_of_rules_stays_open_with_the_reason(phone, server):
    ann = phone()
    ann.lobby("push", "Ann")
    ann.tap("Change the game or rules")
    dialog = ann.page.get_by_role("dialog")
    dialog.get_by_role("radio", name="Real dice").check()
    Device(server, ann.code, ann.name).do("start")
    ann.tap("Use these rules")
    expect(dialog.get_by_text("The game has started.")).to_be_in_viewport()
    expect(dialog.get_by_role("radio", name="Real dice")).to_be_checked()


def test_no_command_word_reaches_a_player(phone):
    ann = house_rules(phone(), "push")
    ann.tap("Threes are points")
    ann.page.locator("[data-key='max-rolls null']").click()
    expect(ann.page.locator(".banner:visible")).to_contain_text("“Rolls a turn”")
    for name, game in GAMES.items():
        words = [word for word in (*game.settings(), *game.of(2).match.boxes) if "-" in word]
        for place, part in [("new", ".narrow"), ("print", ".sheet")]:
            shown = ann.go(f"{place}/{name}").page.locator(
                f"{part}:has(h1:text-is('{game.title}'))"
            )
            assert [word for word in words if word in shown.text_content()] == []


def test_rounds_put_the_target_away_and_bring_it_back(phone):
    ann = house_rules(phone(), "push")
    number(ann, "Target").fill("70")
    ann.page.locator('[data-key="rounds 5"]').click()
    expect(number(ann, "Target")).to_have_count(0)
    ann.page.locator('[data-key="rounds null"]').click()
    expect(number(ann, "Target")).to_have_value("70")
    ann.page.locator('[data-key="rounds 10"]').click()
    expect(number(ann, "Target")).to_have_count(0)
    ann.tap("Set the table")
    expect(summary(ann)).to_contain_text("Rounds: 10")
