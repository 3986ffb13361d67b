"""An evening on small phones: one comes late, one goes to bed, and dinner is ready."""

from playwright.sync_api import expect


def test_an_evening(phone):
    ann = phone(width=360, height=640).start("push", "Ann", "Bbo")
    ann.enter_scores(12, 7)
    cy = phone(width=360, height=640).go(ann.code)
    television = phone(width=1280, height=720).go(f"{ann.code}/tv")

    cy.tap("Ask to join")
    cy.page.get_by_label("Your name").fill("ann")
    cy.page.keyboard.press("Enter")
    expect(cy.page.locator("dialog [role=alert]")).to_contain_text("ann")
    cy.page.get_by_label("Your name").fill("Cy")
    cy.page.keyboard.press("Enter")
    ann.sees("asks to join the game.")
    ann.tap("Allow")
    television.sees("Cy joins the game.")
    cy.enter_scores(9)

    ann.tap("Menu", "Change a name")
    ann.page.get_by_label("Whose name?").select_option("Bbo")
    ann.page.get_by_label("New name").fill("Bob")
    ann.tap("Change the name")
    expect(cy.page.locator(".scorecard thead bdi")).to_have_text(["Ann", "Bob", "Cy"])

    ann.tap("Menu", "Add a player")
    ann.page.get_by_label("Name", exact=True).fill("Gran")
    ann.page.get_by_label("Score to start with").fill("10")
    ann.check_looks()
    with ann.slow_link():
        ann.tap("Add to the game", "Add to the game")
        ann.drop_link(delivered=True)
    expect(ann.page.locator("dialog")).to_have_count(0)
    assert ann.scores() == [12, 7, 9, 10]
    expect(ann.page.locator(".scorecard .extra td")).to_have_text(["", "", "0", "10"])
    cy.tap("Undo Gran's joining")
    television.sees("Took back Gran's joining.")

    ann.tap("Menu", "Someone is leaving")
    ann.page.get_by_label("Who is leaving?").select_option("Cy")
    ann.tap("Leave the game")
    cy.sees("is no longer in this game.")
    expect(television.page.locator(".scorecard thead small")).to_have_text(["left"])
    ann.enter_scores(0, 8)

    ann.tap("Menu", "End the game")
    ann.sees("is ahead, and would win.")
    ann.tap("Keep playing", "Menu", "End the game", "End the game")
    for each in ann, cy, television:
        each.sees("Bob wins, being ahead when the game was ended.")
    ann.check_looks()
    ann.tap("Rematch")
    expect(ann.page.locator(".lobby .seats bdi")).to_have_text(["Ann", "Bob"])
