"""A correction and an undo say what they will do, and do just that."""

from playwright.sync_api import expect

from tests.web.kit.devices import Device

SMALL = {"width": 360, "height": 640}


def correct(phone, turn):
    phone.page.locator(f'[data-key="turn {turn}"]').click()
    expect(in_dialog(phone, "Cancel")).to_be_visible()


def in_dialog(phone, name):
    return phone.page.locator("dialog").get_by_role("button", name=name, exact=True)


def fits(phone):
    return phone.page.locator("dialog").evaluate("it => it.scrollHeight <= it.clientHeight")


def test_nothing_changes_until_the_question_is_agreed_to(phone):
    ann = phone().start("push", "Ann", "Bob", target=40)
    ann.enter_scores(12, 7, 9)
    correct(ann, 1)
    ann.page.keyboard.type("40\n")
    ann.sees("Ann's turn 2 no longer counts.")
    ann.check_looks()
    ann.tap("Cancel")
    ann.has_card(12, 7, 9)
    correct(ann, 1)
    ann.page.keyboard.type("40\n")
    ann.tap("Correct it")
    ann.sees("Bob wins with 40, the first to reach 40!")
    ann.has_card(12, 40)
    ann.button("Undo", exact=False).click()
    ann.has_card(12, 7, 9)


def test_dice_are_corrected_on_the_keypad_over_a_bad_link_while_the_game_moves_on(phone, server):
    ann = phone().start("push", "Ann", "Bob")
    ann.press("66b")
    correct(ann, 0)
    with ann.slow_link():
        ann.press("652")
        ann.drop_link(delivered=True)
    expect(in_dialog(ann, "Bank 13")).to_be_visible()
    ann.check_looks()
    ann.tap("Back")
    in_dialog(ann, "Bank 11").click()
    other = Device(server, ann.code, ann.name)
    expect(ann.button("Correct it")).to_be_visible()
    other.move("score 4", "score 5")
    ann.tap("Correct it")
    ann.sees("Look again.")
    other.move("score 7")
    other.leave()
    with ann.double_tap(ann.button("Correct it")):
        ann.has_card(11, 4, 5, 7)


def test_a_new_tie_asks_for_its_roll_off_and_keeps_the_later_turns(phone):
    ann = phone(**SMALL).start("low", "Ann", "Bob", "Cat", "Dan", chips=10)
    ann.enter_scores(8, 9, 10, 11, 12, 5, 6, 14, 9, 2)
    expect(ann.page.locator(".scorecard td small")).to_have_text(["wins 4", "wins 4"])
    chips = [score.split()[0] for score in ann.page.locator(".player .score").all_inner_texts()]
    expect(ann.page.locator("tfoot :is(th, td)")).to_have_text(["Chips", *chips])
    correct(ann, 6)
    ann.page.keyboard.type("5\n")
    ann.sees("Cat and Dan now tie round 2. What did Cat get in the roll-off?")
    ann.page.keyboard.type("9\n")
    ann.sees("What did Dan get")
    ann.tap("Enter the dice")
    expect(in_dialog(ann, "Rolled a 3")).to_be_enabled()
    ann.press("33314")
    expect(in_dialog(ann, "Rolled a 3")).to_be_disabled()
    ann.press("33314")
    ann.page.locator("dialog").get_by_role("button", name="Keep and finish").click()
    ann.sees("Dan now takes the pot of round 2.")
    assert fits(ann)
    ann.tap("Correct it")
    ann.has_card(8, 9, 10, 11, 14, 12, 5, 5, 9, 5, 9, 2)


def test_the_card_and_the_scores_say_who_is_out_of_chips(phone):
    ann = phone().start("low", "Ann", "Bob", "Cat", chips=2)
    ann.enter_scores(4, 9, 9, 3, 9, 9, 5, 8)
    expect(ann.page.locator(".player").last).to_contain_text("out")
    expect(ann.page.locator("tbody tr").last.locator("td").last).to_have_text("out")


def test_two_boxes_are_swapped_without_entering_the_dice_again(phone):
    ann = phone(**SMALL).start("yacht", "Ann")
    ann.press("66222")
    ann.tap("Sixes 12", "Score 12 in Sixes")
    ann.has_card(12)
    ann.press("66621")
    ann.tap("Twos 2", "Score 2 in Twos")
    correct(ann, 0)
    assert fits(ann)
    ann.tap("Change box")
    in_dialog(ann, "Twos 6").click()
    assert fits(ann)
    ann.tap("Score 6 in Twos")
    ann.sees("Ann's Sixes and Twos are swapped.")
    ann.tap("Correct it")
    ann.has_card(6, 18)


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
