"""Typing in only the result of a turn of real dice."""

from threes.catalogue import say
from threes.games.events import Score
from threes.present.keyboard import typed_score
from threes.present.labels import box_label
from threes.table.table import Table
from threes.table.typos import typo_warning
from threes.tui.widgets.dialogs import Ask


def result_dialog(table: Table, box: str | None) -> Ask[str]:
    """It answers with the entry's words."""

    def read(typed: str) -> str:
        table.check_entry(words := str(Score(typed_score(typed), box)))
        return words

    def query(words: str) -> list[str]:
        return list(filter(None, [typo_warning(words, table.check_entry(words).steps)]))

    name = table.names[table.state.seat]
    question = say("play-ask-score", name=name)
    if box:
        question = say("play-ask-box-score", name=name, box=box_label(box))
    return Ask(say("play-only-result"), question, read, query)
