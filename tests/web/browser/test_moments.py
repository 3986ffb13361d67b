"""The moments of a game, a first game's tips, and its end."""

from playwright.sync_api import expect

# A cry lasts a second, which a busy machine could miss, so each is noted as it comes.
NOTE_CRIES = """
window.cries = [];
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    if (node.className !== "moment") continue;
    const { x, y, width, height } = node.firstChild.getBoundingClientRect();
    const inTheWay = node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    cries.push([node.dataset.kind, inTheWay, node.getAnimations({ subtree: true }).length]);
  }
}).observe(document, { childList: true, subtree: true });
"""


def test_a_moment_is_still_lets_taps_through_and_is_not_replayed(phone):
    ann = phone()
    ann.context.add_init_script(NOTE_CRIES)
    ann.start("pig", "Ann", "Bob").enter_scores(12)
    ann.press("1")
    ann.has_card(12, "bust")
    assert ann.page.evaluate("cries") == [["bank", False, 0], ["bust", False, 0]]
    expect(ann.page.locator(".moment")).to_have_count(0)
    ann.page.reload()
    ann.has_card(12, "bust")
    assert ann.page.evaluate("cries") == []


def test_a_tip_stays_until_the_next_move_and_is_shown_once(phone):
    ann = phone().start("pig", "Ann", "Bob")
    tip = ann.page.locator(".tip")
    first = tip.inner_text()
    ann.page.wait_for_function("() => localStorage['threes.tips']")
    expect(tip).to_have_text(first)
    ann.start("pig", "Ann", "Bob")
    expect(tip).not_to_have_text(first)


def test_the_end_for_five_is_all_in_view_and_the_review_is_a_step_further(phone):
    ann = phone(width=360, height=640)
    ann.open_table("low", "Grandma Josephine", bots=["easy"] * 4, settings={"rounds": 1})
    ann.press("66653")
    for die in range(5):
        ann.page.locator(f"[data-key='die {die}']").click()
    ann.press("k")
    expect(ann.page.locator(".parting")).to_contain_text("A tip for next time")
    expect(ann.page.locator(".ranking li").last).to_contain_text("23 points")
    for part in ann.page.locator(".ending > *, .actions :is(a, button)").all():
        expect(part).to_be_in_viewport(ratio=1)
    ann.check_looks()
    expect(ann.page.locator(".review")).to_be_hidden()
    ann.tap("Luck or skill?")
    expect(ann.page.locator(".review h2")).to_be_in_viewport()
