"""Farkle's own words: its name for a bust, and its scoring table."""

from collections.abc import Iterator

from threes.catalogue import Sentences, say
from threes.games.farkle import SINGLES, TIMES_THE_THREE, FarkleTurn
from threes.games.settings import settings_of, whole_number
from threes.present.scoring_table import ScoringLine, ScoringTable
from threes.present.turns.keep_scoring import KeepScoringWords

# By setting, for the lines that may be switched off.
EXAMPLES = {
    "straight": (1, 2, 3, 4, 5, 6),
    "short-straight": (1, 2, 3, 4, 5),
    "three-pairs": (2, 2, 4, 4, 6, 6),
    "four-and-pair": (3, 3, 3, 3, 6, 6),
    "two-triples": (2, 2, 2, 3, 3, 3),
}
ALIKE = 4  # The face that shows four and more alike.


class FarkleWords(KeepScoringWords):
    bust_word = "farkle"

    turn: FarkleTurn

    def explain(self) -> list[str]:
        play, *rest = super().explain()
        return [play, self._table_in_words(), *rest]

    def scoring_table(self) -> ScoringTable:
        lines = [*self._always(), *self._more_alike(), *self._combinations()]
        return ScoringTable(lines, self._table_in_words())

    def _table_in_words(self) -> str:
        turn, more = self.turn, self.turn.more_alike
        lines = {name: turn.as_one(dice) for name, dice in EXAMPLES.items()}
        table = Sentences(
            say("turn-farkle-table", ones=turn.worth_of((1, 1, 1))),
            more != "parts" and say(f"setting-more-alike-{more}.help"),
            *(say(f"turn-farkle-table.{line}", points=n) for line, n in lines.items() if n),
        )
        return str(table)

    def _always(self) -> Iterator[ScoringLine]:
        for face, points in SINGLES.items():
            yield ScoringLine(say("turn-farkle-line.single", face=face), (face,), points)
        for face in self.turn.die.faces:
            dice, setting = (face,) * 3, "three-ones" if face == 1 else None
            points, label = self.turn.worth_of(dice), say("turn-farkle-line.three", face=face)
            apart = points > self.turn.as_one(dice)
            note = say("turn-farkle-line.apart", points=points) if apart else ""
            yield ScoringLine(label, dice, points, note, setting)

    def _more_alike(self) -> Iterator[ScoringLine]:
        times = TIMES_THE_THREE.get(self.turn.more_alike)
        for count in (4, 5, 6):
            dice, label = (ALIKE,) * count, say("turn-farkle-line.alike", count=count)
            note = say("turn-farkle-line.times", times=times[count]) if times else ""
            yield ScoringLine(label, dice, self.turn.as_one(dice), note, "more-alike")

    def _combinations(self) -> Iterator[ScoringLine]:
        usual = settings_of(FarkleTurn(self.turn.dice, sum))
        for name, dice in EXAMPLES.items():
            setting = usual[name]
            when_on = whole_number(setting.default) or min(filter(None, setting.offers))
            note = say("turn-farkle-line.or-higher") if name == "short-straight" else ""
            yield ScoringLine(setting.label, dice, self.turn.as_one(dice), note, name, when_on)
