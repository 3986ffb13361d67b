"""Score sheets as they are read, before they are added."""

from pydantic import BaseModel, Field

from threes.catalogue import say
from threes.escaping import printable
from threes.present.scene import Scene
from threes.present.sheets import Preview, in_a_line
from threes.web.views.history import Still, still

MOST_TOLD = 10  # Of the games in one file, of its faults, and of its doubts.
MOST_LINES = 200


class SheetView(BaseModel):
    name: str = Field(description="Its tab's, or else its file's.")
    game: str | None
    rules: dict[str, str] = Field(description="Its own settings, as a query has them.")
    players: list[str]
    date: str | None = Field(description="The day of its one game.")
    count: int = Field(description="Of the games on it.")
    card: Still | None = Field(description="If it has one game.")
    lines: list[str] = Field(description="How that game stands, or else a line for each game.")
    doubts: list[str]
    faults: list[str]
    question: str | None = Field(description="`game`, `cells`, `players` or `date`.")


class SheetViews(BaseModel):
    sheets: list[SheetView]
    others: int = Field(description="How many records, or faults, the file holds beside them.")


def sheet_view(name: str, preview: Preview, longest: int) -> SheetView:
    """A game of more than `longest` events gets no card."""
    records = preview.records
    only = records[0] if len(records) == 1 and records[0].length <= longest else None
    date = only.header.date if only else None
    own = preview.own_rules.items()
    return SheetView(
        name=printable(name),
        game=preview.game.name if preview.game else None,
        rules={setting: "none" if value is None else str(value) for setting, value in own},
        players=list(dict.fromkeys(name for each in records for name in each.header.players)),
        date=date.date().isoformat() if date else None,
        count=len(records),
        card=still(only) if only else None,
        lines=[Scene(only).situation] if only else first([*map(in_a_line, records)], MOST_LINES),
        doubts=first(preview.warnings),
        faults=first(preview.faults),
        question=preview.question,
    )


def first(told: list[str], most: int = MOST_TOLD) -> list[str]:
    """The start of a list of sentences, and how many more there are."""
    rest = [say("lobby-and-others", count=len(told) - most)] if told[most:] else []
    return [*map(printable, told[:most]), *rest]
