"""A correction and an undo say what they will do, and do just that."""

from playwright.sync_api import expect


def correct(phone, cell, typed, field=None):
    phone.page.locator(".scorecard td button").nth(cell).click()
    if field:
        phone.page.get_by_label(field).click()
    phone.page.keyboard.type(f"{typed}\n")


def test_an_edit_after_the_warning_is_what_is_saved(phone):
    ann = phone().start("push", "Ann", "Bob", target=40)
    ann.enter_scores(12, 7, 9)
    correct(ann, 1, 40)
    ann.sees("Correct Bob's turn 1")
    ann.sees("1 later turn")
    ann.check_looks()
    ann.page.get_by_label("Points for the turn").fill("18")
    expect(ann.button("Correct it anyway")).to_have_count(0)
    ann.tap("Save")
    ann.has_card(12, 18, 9)
    correct(ann, 1, 40)
    ann.tap("Correct it anyway")
    ann.sees("Bob wins with 40 points!")
    ann.has_card(12, 40)
    ann.button("Undo", exact=False).click()
    ann.has_card(12, 18, 9)


def test_the_field_typed_in_last_is_the_one_saved_and_a_total_is_not_taken_for_dice(phone):
    ann = phone().start("push", "Ann", "Bob")
    ann.press("66b")
    correct(ann, 0, 8)
    ann.has_card(8)
    correct(ann, 0, 13, "Or its dice")
    ann.sees("That reads as the dice 1, 3.")
    ann.sees("This turn would be a bust.")
    expect(ann.page.get_by_label("Points for the turn")).to_have_value("")
    ann.page.get_by_label("Or its dice").fill("6 5 bank")
    ann.tap("Save")
    ann.has_card(11)


def test_a_correction_that_makes_a_roll_off_asks_and_the_card_shows_the_chips(phone):
    ann = phone().start("low", "Ann", "Bob", "Cat", "Dan", chips=10)
    ann.enter_scores(8, 9, 10, 11, 12, 5, 6, 14, 9, 2)
    expect(ann.page.locator(".scorecard td small")).to_have_text(["wins 4", "wins 4"])
    chips = [score.split()[0] for score in ann.page.locator(".player .score").all_inner_texts()]
    expect(ann.page.locator("tfoot :is(th, td)")).to_have_text(["Chips", *chips])
    correct(ann, ann.page.locator(".scorecard td button").all_inner_texts().index("6"), 5)
    expect(ann.page.locator(".surprises")).to_contain_text("roll-off", ignore_case=True)
    ann.tap("Correct it anyway")
    expect(ann.page.locator(".scorecard td small")).to_have_text(["wins 4", "tie", "tie"])


def test_the_card_and_the_scores_say_who_is_out_of_chips(phone):
    ann = phone().start("low", "Ann", "Bob", "Cat", chips=2)
    ann.enter_scores(4, 9, 9, 3, 9, 9, 5, 8)
    expect(ann.page.locator(".player").last).to_contain_text("out")
    expect(ann.page.locator("tbody tr").last.locator("td").last).to_have_text("out")


def test_a_box_is_corrected_without_its_command_word(phone):
    ann = phone().start("yacht", "Ann")
    ann.press("66554")
    ann.tap("Choice 26", "Score 26 in Choice")
    ann.page.locator(".scorecard td button").click()
    expect(ann.page.get_by_label("Or its dice")).to_have_value("6 6 5 5 4")
    ann.page.get_by_role("combobox").select_option(label="Sixes")
    ann.tap("Save")
    ann.has_card(12)


def test_a_correction_of_only_the_box_shows_the_points_that_it_saves(phone):
    ann = phone().start("yacht", "Ann")
    ann.press("66222")
    ann.tap("Sixes 12", "Score 12 in Sixes")
    ann.page.locator(".scorecard td button").click()
    points = ann.page.get_by_label("Points for the turn")
    with ann.slow_link():
        ann.page.get_by_role("combobox").select_option(label="Twos")
        expect(points).to_have_value("")
    expect(points).to_have_value("6")
    ann.tap("Save")
    ann.has_card(6)
    ann.page.locator(".scorecard td button").click()
    with ann.slow_link():
        ann.page.get_by_role("combobox").select_option(label="Choice")
        ann.tap("Save")
    ann.has_card(18)


def test_a_doubtful_turn_is_queried(phone):
    ann = phone().start("push", "Ann", "Bob")
    ann.tap("Enter the score")
    ann.page.keyboard.type("700\n")
    ann.sees("700 in one turn is very unlikely.")
    assert ann.scores() == [0, 0]
    ann.tap("Enter it anyway")
    ann.has_card(700)


def test_undo_names_the_latest_thing_done_and_takes_back_only_that(phone):
    ann = phone().start("low", "Bob", "Cat")
    ann.enter_scores(7)
    ann.press("245")
    ann.tap("Undo the 5", "Undo the 4", "Undo the 2")
    ann.has_card(7)
    ann.button("Undo Bob's", exact=False).click()
    ann.has_card()
    expect(ann.button("Undo")).to_be_disabled()
