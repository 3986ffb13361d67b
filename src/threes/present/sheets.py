"""A sheet is shown as it is read, in a form where that can be put right before it is added."""

from threes.catalogue import Message, Sentences, say
from threes.errors import RecordError
from threes.games.settings import Value
from threes.history.past import summary
from threes.present.dates import day_and_time
from threes.present.history import standing
from threes.record.model import Record
from threes.sheets.cell import Question, SheetError
from threes.sheets.sheet import Given, Sheet


class Preview:
    def __init__(self, sheet: Sheet, given: Given) -> None:
        found = list(sheet.read(given))
        errors = [each for each in found if isinstance(each, SheetError)]
        self.given, self.game = given, given.game
        self.records = [each for each in found if isinstance(each, Record)]
        self.question: Question | None = next((e.question for e in errors if e.question), None)
        self.faults = [form_fault(error) for error in errors]
        self.warnings = [str(each.notes.warning) for each in self.records if each.notes.warning]

    @property
    def own_rules(self) -> dict[str, Value]:
        """The settings in which a sheet differs from a new game's menu, unless it is told to."""
        settings = self.game.settings() if self.game else {}
        own = {name: setting.default for name, setting in settings.items() if setting.preset}
        if "lead" in settings:
            own["lead"] = "same"
        if self.records and "rounds" in (values := self.records[0].header.rules.values):
            own["rounds"] = values["rounds"]
        return own


def form_fault(error: RecordError) -> str:
    """A fault as a form tells it, which has fields where the command has flags."""
    if isinstance(error, SheetError) and error.question:
        fault = Sentences(error.fault, Message(f"sheet-field-{error.question}"))
        error = RecordError(fault, source=error.place)
    return str(error)


def in_a_line(record: Record) -> str:
    """A game's line has its date, and its scores as the history lists them."""
    date, scores = record.header.date, standing(summary(record, "import", "", ""))
    key = "sheet-game-dated" if date else "sheet-game-undated"
    return say(key, date=day_and_time(date), scores=scores)
