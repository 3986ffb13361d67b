"""A sheet is seen, and put right, before it is added."""

from playwright.sync_api import expect

from tests.sheets.test_read import workbook

NIGHT = [["Leg", "Ann", "Bob"], [1, 8, 5], [2, 4, 9], [3, 7, 2]]
GAME = "Which game is this a sheet of?"


def pick(phone, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    phone.go("import").page.locator("input[type=file]").set_input_files(file)


def test_a_workbook_is_put_right_tab_by_tab_and_an_unfinished_game_goes_on(phone):
    ann = phone(width=320, height=640, has_touch=True)
    unclear = [["03/04/2026"], ["Cy", "Di", "Ero"], [8, 5, 3], [4, 9, 5], [7, 2, 5]]
    pick(ann, "nights.xlsx", workbook(Sunday=NIGHT, Pig=NIGHT, Monday=unclear, Spare=NIGHT))
    sunday, pig, monday, spare = map(ann.page.locator(".panel:has(select)").nth, range(4))
    sunday.get_by_label(GAME).select_option("low")
    expect(sunday).to_contain_text("Bob wins with the lowest total, 16")
    expect(sunday).to_contain_text("'Leg' numbers the rows")
    expect(pig.get_by_label(GAME)).to_have_value("pig")
    sunday.get_by_role("button", name="5", exact=True).click()
    expect(sunday).not_to_contain_text("Bob wins")
    sunday.get_by_label("Date", exact=True).fill("2026-05-03")
    monday.get_by_label("Who played?").fill("Cy, Di")
    monday.get_by_label("Who played?").press("Enter")
    monday.get_by_label("Which comes first").select_option("day-first")
    expect(monday).to_contain_text("Di wins with the lowest total, 16")
    spare.get_by_label("Import this one").uncheck()
    ann.check_looks()
    with ann.double_tap(ann.button("Import 3 games")):
        ann.sees("Added 3 games")
    ann.sees("3 Apr 2026")
    ann.page.locator(".past a", has_text="3 May 2026").click()
    ann.tap("Go on, with real dice")
    ann.sees("Round 4")
