"""What each kind of turn, and each house rule, puts on the felt and the card."""

from playwright.sync_api import expect


def rows(phone):
    return phone.page.locator(".scorecard :is(tbody, tfoot) tr")


def test_farkle_offers_the_best_pick_and_keeps_and_banks_in_one_tap(phone):
    ann = phone().start("farkle", "Ann", "Bob", target=1000)
    dice, bank = ann.page.locator(".tray .pickable:enabled"), ann.page.locator("[data-key=bank]")
    ann.press("155234")
    ann.sees("1 5 5 score 200.")
    expect(dice).to_have_count(3)
    expect(bank).to_have_text("Bank500 to open")
    expect(bank).to_be_disabled()
    ann.tap("Keep the 1", "Roll 5 keep 1")
    ann.sees("Tap your roll")
    ann.press("22215")
    ann.sees("score 350. Hot dice!")
    ann.press("2")
    ann.sees("Every die kept must score.")
    expect(ann.page.locator("[data-key=main]")).to_be_disabled()
    ann.press("222k")
    expect(ann.page.locator(".keypad .empty")).to_have_count(6)
    ann.press("123466h")  # The one keep is made, and the coach speaks of what comes after it.
    expect(ann.page.locator(".hint")).to_contain_text("Bank 550")
    ann.press("b")
    ann.sees("Bob’s turn")
    ann.press("666234")
    ann.tap("Bank 600 keep 6 6 6")
    ann.has_card(550, 600)
    ann.press("223346")
    ann.sees("Farkle!")
    ann.check_looks()


def test_farkle_on_the_programs_dice_rolls_once_after_a_keep(phone):
    ann = phone().start("farkle", "Ann", sitting="one-phone", opening=0)
    said = ann.page.locator("#announcer p")
    while not ann.page.locator(".worth").count():
        before = said.count()
        ann.press("r")
        expect(said).to_have_count(before + 1)
    before = said.count()
    ann.press("r")
    expect(said.nth(before)).to_contain_text("Ann keeps")
    expect(said.nth(before + 1)).to_contain_text("Ann rolls")
    expect(ann.page.locator("#toast")).to_be_empty()


def test_a_free_roll_has_a_button_and_a_paid_tie_shows_on_the_card(phone):
    ann = phone().start("low", "Ann", "Bob", chips=5, ties="ante", free_roll="once")
    ann.press("45566")
    expect(ann.page.locator("[data-key=main]")).to_be_disabled()
    ann.check_looks()
    ann.tap("Free roll then keep two")
    ann.sees("Tap your roll")
    ann.press("33312")
    ann.tap("Keep the 1")
    expect(ann.button("Tap two dice or more to keep")).to_be_disabled()
    expect(ann.button("Free roll", exact=False)).to_have_count(0)
    ann.press("3332k")
    ann.sees("Bob’s turn")
    ann.enter_scores(3)
    ann.sees("Pot: 4.")
    expect(rows(ann).first).to_contain_text("tie, paid 1")


def test_poker_dice_have_cards_and_hands_and_no_points(phone):
    ann = phone().start("poker-dice", "Ann", "Bob")
    expect(ann.button("Enter the score")).to_have_count(0)
    ann.tap("Rolled a 10", "Rolled an A")
    ann.press("k9k")
    ann.sees("A pair.")
    ann.press("kk1r")
    ann.sees("Ann keeps 10 K K")
    ann.press("11")
    ann.tap("Stand")
    expect(ann.page.locator(".player .score")).to_have_text(["Full house", ""])
    expect(rows(ann)).to_have_text(["Round 1Full house10 10 10 K K"])
    ann.page.locator(".scorecard td button").click()
    ann.page.locator("dialog .keypad").wait_for()
    expect(ann.button("Enter the score")).to_have_count(0)
    ann.press("91jqk")
    ann.tap("Stand", "Correct it")
    ann.has_card("Straight")
    ann.check_looks()


def test_the_card_has_head_starts_and_the_bonus(phone):
    ann = phone().start("yacht", "Ann", "Bob", scoring="modern", **{"head-start": "Bob: 20"})
    for face, box in zip("66554", ["Sixes", "Sixes", "Fives", "Ones", "Fours"], strict=True):
        ann.press(face * 5)
        ann.button(f"{box} ", exact=False).and_(ann.page.locator(".boxes *")).click()
        ann.press("k")
        ann.sees("Tap your roll")
    expect(rows(ann).first).to_have_text("Head start20")
    expect(rows(ann).nth(7)).to_have_text("Bonus3530 of 63")
    expect(rows(ann).last).to_have_text("Total11050")


def test_the_card_marks_beaten_turns_and_five_sixes(phone):
    bar = {"lead": "winner", "five-sixes": "win", "beaten": "stop", "chips": 10}
    ann = phone().start("low", "Ann", "Bob", "Cat", **bar)
    ann.enter_scores(4)
    for roll, keep, seen in [("65522", "5k", "is beaten"), ("66666", "66666k", "at once")]:
        ann.press(roll)
        ann.page.locator(".tray .pickable").first.wait_for()
        ann.press(keep)
        ann.sees(seen)
    expect(rows(ann).first.locator("small")).to_have_text(["beaten", "wins 3"])
    ann.sees("Cat’s turn")


def test_a_third_farkle_is_warned_of_and_hot_dice_bar_a_bank(phone):
    rules = {"target": 2000, "three-farkles": 1000, "hot-dice": "must"}
    ann = phone(width=360, height=640).start("farkle", "Ann", "Bob", **rules)
    ann.enter_scores(1500, 500, 0, 50, 0, 50)
    ann.sees("Two farkles in a row: a third costs 1,000!")
    ann.press("123456")
    expect(ann.page.locator("[data-key=bank]")).to_have_text("Bankmust roll")
    with ann.slow_link():
        ann.press("k223346")
    ann.sees("Bob’s turn")
    expect(rows(ann).nth(3)).to_contain_text("3rd farkle")
    ann.check_looks()
