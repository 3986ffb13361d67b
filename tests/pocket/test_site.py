"""The built site in Chromium. Python takes seconds to start there, so each test tells a story."""

import io
import re
import shutil

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

import threes
from tests.history.keeping import BLUNDER
from tests.pocket.kit import COACH, SOLVED, Pocket, StaticHost
from tests.web.browser.test_rule_sets import keep_and_send
from tests.web.kit.browsers import HOME_SCREEN, chromium, play
from threes.catalogue import say, speaking
from threes.pocket.builder import stage
from threes.record.read import load_record

pytestmark = pytest.mark.thorough
NOT_OFFERED = re.compile("Invite|Television|Fair dice")
MENU = "languages/en/menu.json"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(site, tmp_path):
    host = StaticHost(shutil.copytree(site, tmp_path / "site"))
    yield host
    host.stop()


@pytest.fixture
def phone(browser, host):
    phone = Pocket(browser, host)
    yield phone
    phone.context.close()
    assert phone.faults == []


def workbook(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def renamed(host, title):
    return (host.folder / MENU).read_bytes().replace(b"One-die Threes", title.encode())


def test_it_is_small_and_carries_its_licences(site):
    assert sum(map(len, stage.read(site).values())) <= 30_000_000
    licences = (site / "licences.txt").read_text("utf-8")
    for name in ("Mozilla Public", "PYTHON SOFTWARE", "numpy-", "pydantic_core-", "openpyxl-"):
        assert name in licences


def test_a_game_begins_while_the_rest_is_on_its_way(phone, host):
    host.compressing = True
    with host.holding(*COACH):
        with host.holding("runtime/pyodide.asm.wasm"):
            with host.holding("js/main.js"):
                phone.page.goto(phone.address, wait_until="commit")
                expect(phone.page.locator(".pocket-splash")).to_be_visible()
            phone.says("Fetching the game")
            phone.go("new/low").sees("How will you play?")
            expect(phone.page.locator(".pocket-splash")).to_be_hidden()
            phone.check_looks()
            phone.go().tap("Play Five-dice Threes")
            phone.sees("Setting the table")
        phone.roll()
        assert host.sent <= 9_000_000 and "runtime/rest.zip" not in host.asked
        phone.says("Fetching the bots")

        sheet = workbook(["Round", "Ann", "Bob"], [1, 8, 5])  # Its reader has not come yet.
        host.cut_short.add("runtime/rest.zip")
        phone.add_file("evening.xlsx", sheet)
        phone.sees("not here yet")
        host.cut_short.clear()
        phone.go().add_file("evening.xlsx", sheet)
        phone.sees("Which game is this a sheet of?")
        assert "offline" not in phone.page.locator(".pocket-footer").text_content()
    phone.ready().go().says("✓ Ready to play offline")

    phone.begin("push", "Ann", "Bob", sitting="Real dice", target=500)  # A minute's solving.
    phone.press("5")
    assert "≈" in phone.hint()
    phone.until_solving(True)
    phone.go().until_solving(False)
    assert not any(name.startswith("table") for name in phone.solved())
    phone.go("history").sees("Bob 0")  # The game runs on.


def test_one_language_comes_before_the_first_roll_and_any_can_be_had_offline(browser, host):
    phone, picker = Pocket(browser, host, locale="de-AT"), ".language select"
    with host.holding(*COACH):
        phone.go().page.locator(".play-now").last.click()
        phone.page.locator("[data-key=main]:enabled").click()
        phone.page.locator("#announcer", has_text="würfelt").wait_for(state="attached")
        assert {name.split("/")[1] for name in host.asked if name.startswith("languages/")} == {
            "de"
        }
    table = phone.code
    phone.go().page.locator(".pocket-footer b", has_text="✓").wait_for()
    host.stop()
    phone.page.locator(picker).select_option("ja")
    phone.page.locator("html[lang=ja] .play-now").first.wait_for()
    with speaking("ja"):
        phone.go(table).sees(
            say("match-goal", best="lowest")
        )  # Python's words, and not the page's.
    host.start()
    phone.context.close()
    assert phone.faults == []


def test_an_update_keeps_what_is_still_right_and_a_withdrawn_one_stays_out(phone, host):
    def update(changed):
        host.update(changed)
        phone.look_for_update()
        phone.says("A new version")

    phone.go().ready().page.evaluate(f"{SOLVED}.then((it) => it.keepSolved([['a.npz', 'solved']]))")
    first = (host.folder / MENU).read_bytes()
    update({MENU: renamed(host, "Bad Threes")})
    host.update({MENU: first})
    phone.look_for_update()
    expect(phone.button("Update")).to_have_count(0)

    update({MENU: renamed(host, "Bad Threes")})
    host.update({MENU: first})  # This time the phone has not heard by its next start.
    phone.reload().sees("One-die Threes")

    update({MENU: renamed(host, "New Threes")})
    phone.tap("Update")
    phone.sees("New Threes")
    assert phone.solved() == ["a.npz"]
    update({MENU: first, "runtime/solver.txt": b"Another solver"})
    phone.tap("Update")
    phone.sees("One-die Threes")
    assert phone.solved() == []


def test_an_evening_with_no_server(phone, host):
    phone.go().ready().says("Ready to play offline")
    assert phone.button("Join").count() == 0
    phone.check_looks()
    host.stop()
    phone.reload()

    for game in ("push", "low"):
        phone.begin(game, "Ann", bots=["optimal"])
        assert "≈" not in phone.hint()
        play(phone)
        expect(phone.page.locator(".review .account")).to_have_count(2)
    phone.tap("Luck or skill?")
    record = load_record(phone.save("Download the record"))
    assert record.state.finished and list(record.state.scores) == phone.scores()
    phone.tap("Menu")
    expect(phone.page.locator("dialog")).not_to_contain_text(NOT_OFFERED)

    phone.begin("push", "Ann", "Bob", sitting="Real dice", target=30)
    phone.enter_scores(12)
    phone.press("56")
    expect(phone.page.locator("[data-key=bank]")).to_contain_text("11")
    phone.reopen(phone.code).page.locator("[data-key=bank]").click()
    phone.has_card(12, 11)
    phone.enter_scores(20)
    expect(phone.page.locator(".review .account")).to_have_count(2)

    phone.go("history").sees("★Ann 32, Bob 11")
    expect(phone.page.locator(".past a")).to_have_count(3)
    threes.import_games(phone.save("Export all records"))
    assert [game.game for game in threes.past_games() if game.finished] == ["push", "low", "push"]

    phone.add_file("evening.xlsx", workbook(["Round", "Zoë", "<b>Bob"], [1, 8, 5], [2, 4, 9]))
    phone.page.get_by_label("Which game is this a sheet of?").select_option("low")
    phone.tap("Import the sheet")
    phone.sees("★Zoë 12, <b>Bob 14")
    phone.add_file("blunder.threes", BLUNDER.replace("Ann", "Cy").encode())
    phone.sees("Added 1 game")
    phone.go("stats?name=Cy").follow("Practise on puzzles")
    phone.sees("from Cy's own game")
    phone.press("3333k")
    phone.sees("Right!")

    phone.go().follow("Ask about any position")
    phone.page.get_by_label("Game").select_option("push")
    phone.page.get_by_role("textbox", name="Points this turn").fill("1000")
    phone.tap("What should I do?")
    expect(phone.page.locator(".advice tbody tr").first).to_have_text(re.compile("Bank.*100"))

    phone.begin("push", "Ann", "Bob", sitting="Real dice", target=170).press("5")
    phone.hint()  # The build has not solved these rules.
    phone.until_solving(False)
    phone.press("4")
    expect(phone.button("Bank 9")).to_be_visible()
    exact = threes.hint(threes.position("push", target=170, turn=9)).moves["roll"]
    assert f"Roll\t{exact:.1%}" in phone.hint()


def test_an_iphone_keeps_half_a_roll_offline_and_shares_its_export(phone, host):
    phone.context.add_init_script(HOME_SCREEN)
    phone.go().ready().begin("low", "Ann", "Bob", sitting="Real dice").enter_scores(7)
    host.stop()
    phone.press("315")
    phone.reopen(phone.code).can_undo("the 5")
    phone.go("history").page.evaluate("window.refusal = 'NotAllowedError'")
    phone.follow("Export all records")
    phone.tap("Save or share it")
    name, content = phone.page.wait_for_function("() => window.shared").json_value()
    assert name.endswith(".zip") and content.startswith("PK")


@pytest.mark.parametrize("lack", ["AbortSignal.timeout", "Navigator.prototype.locks"])
def test_a_browser_that_lacks_a_part_is_told_that_it_is_too_old(phone, lack):
    phone.context.add_init_script(f"delete {lack}")
    phone.go().says("This browser is too old")


def test_so_is_one_that_cannot_run_its_python(phone, host):
    host.update({"runtime/pyodide.asm.wasm": b"\0asm\x63\0\0\0"})
    phone.go().says("This browser is too old")


def test_a_broken_download_a_second_tab_full_storage_and_an_update(phone, host):
    host.cut_short.add("runtime/numpy.zip")
    phone.go().sees("More games")
    phone.says("The download stopped")
    host.cut_short.clear()
    phone.tap("Go on downloading")
    phone.ready().begin("push", "Ann", "Bob", sitting="Real dice").enter_scores(12)
    assert host.asked.count("runtime/pyodide.asm.wasm") == 1
    code, first = phone.code, phone.page

    phone.new_tab().go(code).says("open in another tab")
    phone.check_looks()
    phone.tap("Play here instead")
    expect(first.get_by_role("heading", name="Open somewhere else")).to_be_visible()
    first.goto("about:blank")  # Closing it would lift the limit on storage.
    phone.ready().has_card(12)

    with phone.full_storage():
        phone.press("5")
        phone.says("Storage is full")
        phone.tap("Back to the start")
        phone.ready().go("history")
        threes.import_games(phone.save("Export all records"))
        assert [game.scores for game in threes.past_games()] == [[12, 0]]

    host.update({MENU: renamed(host, "New Threes"), "licences.txt": b"New"})
    host.cut_short.add("licences.txt")
    phone.look_for_update()
    phone.go(code).has_card(12)
    expect(phone.button("Enter the score")).to_be_enabled()  # The 5 with no room does not count.
    while host.asked.count("licences.txt") < 2:
        phone.page.wait_for_timeout(50)
    phone.go().page.reload()
    phone.sees("One-die Threes")  # Half of an update is none.

    host.cut_short.clear()
    phone.ready().go(code).enter_scores(7)
    phone.look_for_update()
    update = phone.page.locator(".pocket-bar button", has_text="Update")
    expect(update).to_be_attached()
    expect(update).to_be_hidden()
    host.stop()
    phone.go().tap("Update")
    phone.sees("New Threes")
    phone.go(code).has_card(12, 7)
    assert host.asked.count("runtime/pyodide.asm.wasm") == 1


def test_rules_are_kept_and_sent_and_their_link_opens_with_no_signal(phone, host):
    phone.go().ready()
    host.stop()
    link = keep_and_send(phone)
    assert link.startswith(f"{host.address}#rules?")
    phone.reopen(link.partition("#")[2]).tap("Remove", "Yes, remove", "Keep", "Play by these rules")
    phone.button("Real dice", exact=False).click()
    phone.sees("double the bust")
    host.start()
