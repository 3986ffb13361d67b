"""In a made-up language, the page shows no English, and says none to a screen reader."""

import pytest

from tests.english.made_up import CODE, accented, english_in, made_up_language
from tests.english.page import WATCH
from tests.support import short
from tests.web.kit.browsers import play
from threes.games import GAMES

# Notes every word that is ever on the page, however briefly, and even if it is folded away.
LISTEN = """{
  const WORDY = ["aria-label", "title", "alt", "placeholder"];
  const note = (node) => {
    if (node.matches?.("noscript, #too-old")) return; // These come before the catalogue can.
    if (node.parentElement?.closest(".language select")) return; // Each language names itself.
    if (node.nodeType === Node.TEXT_NODE) heard.add(node.data);
    for (const name of WORDY) heard.add(node.getAttribute?.(name) ?? "");
    node.childNodes.forEach(note);
  };
  window.heard = new Set();
  addEventListener("DOMContentLoaded", () => {
    const changed = (changes) => changes.forEach(({ target }) => note(target));
    new MutationObserver(changed).observe(document, { subtree: true, childList: true });
    note(document);
  });
}"""
MISSING = "BBBBB"  # No table has this code.
SHEET = {"name": "night.csv", "mimeType": "text/csv", "buffer": b"Ann,Bob\n8,5\n4,9\n"}


@pytest.fixture
def server(serving, tmp_path):
    with made_up_language(tmp_path / "languages"):
        yield serving()


@pytest.fixture
def reader(phone):
    reader = phone(locale=CODE)
    reader.context.add_init_script(WATCH)
    reader.context.add_init_script(LISTEN)
    return reader


def english_heard(phone, server, once="#screen main"):
    """The lines with English in them since the page was loaded."""
    phone.page.locator(once).first.wait_for()
    lines = phone.page.evaluate("atRest().then(() => [...heard])")
    assert any(accented("e") in line for line in lines)
    codes = [code for (code,) in server.store.query("SELECT code FROM listings")]
    return {line for line in lines if english_in(line, [*codes, MISSING])}


def test_every_game(reader, server):
    found = set()
    for game in GAMES:
        # Ann has real dice, and the bot has the program's.
        reader.open_table(game, "Ann", bots=["random"], settings=short(game, 10, {"rounds": 1}))
        play(reader)
        found |= english_heard(reader, server)
    assert not found, "\n".join(found)


def test_the_other_screens(reader, server):
    page, found = reader.page, set()

    def look(once="#screen :visible"):
        found.update(english_heard(reader, server, once))

    def open_dialog(*labels):
        reader.tap(*map(accented, labels))
        look("dialog")
        reader.press(["Escape"])
        page.locator("dialog").wait_for(state="detached")  # Until then it takes the keys.

    reader.lobby("push", "Ann", "Bob", sitting="real-dice", target=10)
    page.locator(".head-starts summary").click()
    look(".head-starts output:text('%')")
    for labels in ["Add a bot"], ["Change the game or rules"], ["Rules"], ["Menu", "Seats"]:
        open_dialog(*labels)
    reader.tap(accented("Start the game"))
    open_dialog("Enter the score")
    reader.press("2")
    page.locator("[data-key=bank]:enabled").wait_for()
    reader.press("h")
    look(".hint td")
    reader.press("b")
    page.locator(".scorecard td button").click()
    look("dialog .keypad")
    reader.press("4")
    page.locator("dialog [data-key=bank]:enabled").click()
    look("dialog table")
    reader.press(["Escape"])
    play(reader)
    page.locator(".afterwards button").click()  # It opens the review.
    look(".takeaway")
    page.locator(".review > details > summary").click()
    look(".account")
    page.locator(".scorecard td button").first.click()
    look(".walker .step")
    reader.press(["Escape"])

    reader.lobby("farkle", "Ann")
    for labels in ["Menu", "Invite someone"], ["Menu", "Fair dice"]:
        open_dialog(*labels)
    screens = [
        f"{reader.code}/tv",
        MISSING,
        "",
        "games",
        "new/low",
        "print/yacht",
        "position",
        "stats?name=Ann",
        "stats",
    ]
    for place in screens:
        reader.go(place)
        look()
    open_dialog("Merge names")
    reader.go("history").page.locator(".past a").first.click()
    open_dialog("Delete")
    reader.go("puzzle").page.locator(".puzzle").wait_for()
    play(reader, moves=1)
    look(".verdict")
    reader.go("import").page.locator("input[type=file]").set_input_files(SHEET)
    page.locator("select").first.select_option("low")
    look(".scorecard")
    assert not found, "\n".join(found)
