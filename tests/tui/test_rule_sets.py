"""Keeping a set of rules in set-up."""

from tests.tui.playing import sitting
from tests.tui.test_setup import pick, started
from threes.games import GAMES
from threes.record.rule_set import RuleSet
from threes.record.shelf import Shelf


def kept():
    return [(each.name, each.values["scoring"]) for each in Shelf().sets()]


async def set_up_yacht(at):
    await at.sees("Yacht")
    await at.press("down down down down down n")
    await at.sees("Scoring")


async def test_rules_are_kept_renamed_and_then_offered_first():
    async with sitting() as at:
        await set_up_yacht(at)
        assert "Keep these" not in at.text and "Start from" not in at.text
        await pick(at, "Classic", "Modern")
        await at.click("Keep these rules")
        await at.press("n o n e enter")
        await at.sees("its own use")
        await at.press("a enter")
        await at.click("Rename or remove")
        await at.press("enter")
        await at.sees("new name")
        await at.press("left_square_bracket b right_square_bracket enter")
        await at.sees("Start from    [b]")
    assert kept() == [("[b]", "modern")]
    async with sitting() as at:
        await set_up_yacht(at)
        assert (await started(at)).rules.scoring == "modern"


async def test_a_set_is_replaced_or_removed_only_after_a_question():
    Shelf().keep(RuleSet.of("A", GAMES["yacht"], {}))
    async with sitting() as at:
        await set_up_yacht(at)
        await pick(at, "Classic", "Modern")
        await at.click("Keep these rules")
        await at.press("a enter")
        await at.sees("will take their place")
        assert Shelf().sets()[0].values == {}
        await at.press("down enter")
        await at.click("Rename or remove")
        assert kept() == [("a", "modern")]
        await at.press("down enter")
        await at.click("Yes, remove them")
        await at.sees("Classic")
    assert kept() == []
