"""Were the dice kind? A player's rolls beside what fair dice give."""

import numpy as np

from threes.coach.report import Tally
from threes.errors import counted
from threes.games.base import Rules
from threes.games.events import Dice, outcomes
from threes.games.keep import Keeping
from threes.games.race import Race

TAIL = 0.025


def tally(rules: Rules, rolls: list[Dice]) -> Tally | None:
    if isinstance(rules, Race):
        chance = sum(chance for dice, chance in outcomes(rules.dice) if _harms(rules, dice))
        count, out_of = sum(_harms(rules, dice) for dice in rolls), len(rolls)
        what, among = rules.danger, counted(out_of, "roll")
    else:
        face = rules.good_faces[0] if isinstance(rules, Keeping) else 6
        faces = [face for dice in rolls for face in dice.faces]
        chance, count, out_of = 1 / 6, faces.count(face), len(faces)
        what, among = f"a {face}", counted(out_of, "die", "dice")
    if not out_of or not chance:
        return None
    least, most = fair_range(out_of, chance)
    usual = "as fair dice often do" if least <= count <= most else "which is rare"
    sentence = (
        f"{what.capitalize()} came up {counted(count, 'time')} in {among}, {usual}: "
        f"they give {least} to {most} in 19 games of 20."
    )
    return Tally(what, count, out_of, (least, most), sentence)


def fair_range(tries: int, chance: float) -> tuple[int, int]:
    """The counts of a binomial that are left once a tail of at most 2.5% is cut from each end."""
    counts = np.arange(tries)
    ratios = np.log((tries - counts) / (counts + 1) * chance / (1 - chance))
    at_most = np.cumsum(np.exp(tries * np.log1p(-chance) + np.cumsum([0, *ratios])))
    return int(np.searchsorted(at_most, TAIL)), int(np.searchsorted(at_most, 1 - TAIL))


def _harms(rules: Race, dice: Dice) -> bool:
    return isinstance(rules.worth(dice.faces), str)
