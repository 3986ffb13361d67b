"""Looking back on a phone: past games, players, puzzles, and sheets in and out."""

import csv
import io
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.history.keeping import BLUNDER, one_round

SHEET = "Round,Zoë,<b>Bob\n1,8,5\n2,4,9\n"


@pytest.fixture
def ann(phone, request):
    """Each test's phone is a device of its own, so its history starts empty."""
    ann = phone(width=320, height=640, has_touch=True)
    ann.name = request.node.name
    ann.start("low", "Ann", "Bob", rounds=1).enter_scores(4, 9)
    ann.sees("Ann wins")
    return ann


def import_file(phone, name, text):
    phone.go("import").page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )


def test_a_game_is_opened_and_a_double_tap_does_not_delete_it(ann):
    ann.go().follow("History")
    with ann.double_tap(ann.page.locator(".past a")):
        ann.sees("Scorecard")
    ann.check_looks()
    with ann.double_tap(ann.button("Delete")):
        ann.sees("Delete this game?")
    ann.tap("Keep it")
    ann.page.go_back()
    expect(ann.page.locator(".past a")).to_have_count(1)
    ann.check_looks()
    ann.page.locator(".past a").click()
    ann.tap("Delete", "Delete it")
    ann.sees("No game has been played yet")


def test_back_returns_to_the_same_place_in_a_filtered_list(ann):
    nights = "".join(f"2025-{1 + n // 28:02}-{1 + n % 28:02},8,5\n" for n in range(40))
    import_file(ann, "nights.csv", f"Date,Cy,Di\n{nights}")
    ann.page.get_by_label("Which game is this a sheet of?").select_option("low")
    ann.tap("Import 40 games")
    ann.sees("Added 40 games")
    games = ann.go("history").page.locator(".past a")
    ann.page.get_by_label("Player").select_option("Cy")
    expect(games.first).to_contain_text("Cy")
    ann.tap("Earlier games")
    expect(games).to_have_count(40)
    games.nth(35).click()
    ann.sees("Scorecard")
    ann.page.go_back()
    expect(games.nth(35)).to_be_focused()
    expect(games.nth(35)).to_be_in_viewport()
    expect(ann.page.get_by_label("Player")).to_have_value("Cy")


def test_a_sheet_goes_in_and_comes_out_with_its_names_as_text(ann):
    import_file(ann, "evening.csv", SHEET)
    ann.page.get_by_label("Which game is this a sheet of?").select_option("low")
    ann.check_looks()
    with ann.double_tap(ann.button("Import the sheet")):
        ann.sees("Added 1 game")
    ann.go("history").sees("Zoë 12, <b>Bob 14")
    with ann.page.expect_download() as download:
        ann.follow("Export all as CSV")
    text = Path(download.value.path()).read_text("utf-8-sig")
    assert {"Zoë", "<b>Bob", "Ann"} <= {
        cell for row in csv.reader(io.StringIO(text)) for cell in row
    }


def test_two_names_are_merged_into_one_head_to_head_and_parted_again(ann):
    import_file(ann, "old.threes", one_round(Annie=9, Bob=2))
    ann.sees("Added 1 game")
    ann.follow("Players")
    pair = ann.page.get_by_role("row").filter(
        has=ann.page.get_by_role("rowheader", name=re.compile("^(Bob v Ann|Ann v Bob)$"))
    )
    expect(pair).to_contain_text("0 – 1")
    ann.check_looks()
    ann.tap("Merge names")
    ann.page.get_by_label("Count the games of").select_option("Annie")
    ann.page.get_by_label("as those of").select_option("Ann")
    with ann.double_tap(ann.button("Merge")):
        ann.button("Undo: Annie").wait_for()
    ann.tap("Close")
    expect(pair).to_contain_text("1 – 1")
    ann.tap("Merge names", "Undo: Annie", "Close")
    expect(pair).to_contain_text("0 – 1")


def test_a_players_own_mistake_is_a_puzzle_whose_answer_waits_for_the_move(ann):
    import_file(ann, "blunder.threes", BLUNDER)
    ann.sees("Added 1 game")
    ann.go("stats?name=Ann").follow("Practise on puzzles")
    ann.sees("from Ann's own game")
    ann.sees("Ann\u2069, what now?")
    expect(ann.page.locator(".verdict")).to_have_count(0)
    ann.check_looks()
    for die in ann.page.locator(".tray .pickable").all()[:4]:
        die.click()
    with ann.double_tap(ann.page.locator("[data-key=main]")):
        ann.sees("Right!")
    ann.check_looks()
    ann.sees("In the game, Ann chose")


def test_a_farkle_puzzle_has_no_answer_ready_on_its_button(ann):
    turn = "Cy: 1 2 3 4 5 6 keep 1 / 2 2 3 4 6"
    import_file(ann, "f.threes", f"game = farkle\nplayers = Cy\ntarget = 2000\n{turn}\n")
    ann.sees("Added 1 game")
    ann.go("puzzle?name=Cy").sees("from Cy's own game")
    expect(main := ann.page.locator("[data-key=main]")).to_be_disabled()
    for die in ann.page.locator(".tray .pickable").all():
        die.click()
    main.click()
    ann.sees("Right! Keep them all")


def test_a_sentence_with_a_missing_name_is_a_fault(phone):
    ann = phone().go()
    ann.page.evaluate("""async () => {
        const { say, isolated } = await import("./js/words.js");
        say("pagehistory-question", { name: isolated(undefined) });
    }""")
    assert "pagehistory-question" in ann.faults.pop()


def test_a_backup_brings_back_a_deleted_game(ann):
    with ann.go("history").page.expect_download() as download:
        ann.page.locator("a[href*='form=records']").click()
    ann.page.locator(".past a").click()
    ann.tap("Delete")
    ann.sees("No copy is kept")
    ann.tap("Delete it")
    ann.sees("No game has been played yet")
    ann.go().sees("History")
    expect(ann.page.get_by_text("Your tables")).to_have_count(0)
    ann.go("import").page.locator("input[type=file]").set_input_files(download.value.path())
    ann.sees("Added 1 game")
    ann.go().sees("Your tables")
