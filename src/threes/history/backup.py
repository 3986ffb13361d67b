"""A whole history in one zip: its records, and in `history.json` their labels and the notes."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import PurePosixPath
from typing import NamedTuple

from threes.errors import RecordError, ThreesError
from threes.escaping import printable
from threes.history import labels
from threes.history.labels import DAMAGE, ID, Label
from threes.history.notes import Answers, read_answers
from threes.history.past import PastGame, summary
from threes.record.model import Record
from threes.record.names import checked_name
from threes.record.read import read_record
from threes.record.text import decoded, lines
from threes.record.write import write_record
from threes.sheets.archive import Archive
from threes.sheets.read import ENDINGS

FORMAT = 1
CONTENTS = "history.json"
MOST_MERGES = 1000

_RECORD = re.compile(rf"(?:undated|\d{{4}}-\d\d-\d\d)-[a-z0-9-]+-({ID})\.threes")


class Entry(NamedTuple):
    """A game on its way into a history, or out. One that is new has no id, and no order."""

    game: PastGame
    text: str

    @classmethod
    def of(cls, record: Record) -> "Entry":
        return cls(summary(record, "import", "", "")._replace(id=""), write_record(record))

    @classmethod
    def labelled(cls, text: str, label: Label, most_events: int | None = None) -> "Entry":
        """With its result to hand, a game of one's own need not be loaded."""
        top = islice((words for _, words, _ in lines(text) if words), 2)  # Its format and game.
        if label.result and f"game = {label.result.game}" in top:
            return cls(label.on(label.result), text)
        return cls(label.on(summary(read_record(text, most_events), "import", "", "")), text)


@dataclass
class Backup:
    entries: list[Entry]  # Oldest first.
    merges: dict[str, str] = field(default_factory=dict)
    puzzles: Answers = field(default_factory=dict)
    faults: list[RecordError] = field(default_factory=list)
    apart: Collection[str] = ()  # The ids of games that look like these, and are known not to be.

    def files(self) -> Iterator[tuple[str, str]]:
        """By name. Without `history.json`, they are still records that any release reads."""
        games = {}
        for game, text in reversed(self.entries):
            name = f"{(game.date or 'undated')[:10]}-{game.game}-{game.id}.threes"
            games[name] = labels.to_json(labels.label_for(game))
            yield name, text
        notes = {"merges": self.merges, "puzzles": self.puzzles}
        yield CONTENTS, json.dumps({"format": FORMAT, "games": games, **notes})


def backup_in(
    data: bytes,
    name: str,
    most: int,
    most_events: int | None = None,
    admit: Callable[[list[int]], None] = lambda sizes: None,
) -> Backup | None:
    """None if these bytes are no export, or if they unpack to more than `most`.

    `admit` is told the sizes of its files before they are read, and may refuse them.
    """
    if not data.startswith(b"PK"):
        return None
    try:
        archive = Archive(data)
        archive.check_size(most)
    except RecordError:
        return None
    if not is_backup(archive.names):
        return None
    admit(archive.sizes)
    return backup_of(archive.names, archive.read, name, most_events)


def is_backup(paths: Collection[str]) -> bool:
    """The first release's has records alone. A later one is known even among stray files."""
    names = [PurePosixPath(path).name for path in _visible(paths)]
    records = sum(bool(_RECORD.fullmatch(name)) for name in names)
    return names == [CONTENTS] or (records > 0 and (CONTENTS in names or records == len(names)))


def backup_of(
    paths: Collection[str], read: Callable[[str], bytes], name: str, most_events: int | None = None
) -> Backup:
    """Records that `history.json` does not list are taken as newest first."""
    files = {PurePosixPath(path).name: path for path in _visible(paths)}
    records = {file: found[1] for file in files if (found := _RECORD.fullmatch(file))}
    own = {files.get(file) for file in (CONTENTS, *records)}
    strays = [path for path in _visible(paths) if path not in own]
    backup, listed = Backup([]), dict[str, Label]()
    if CONTENTS in files:
        try:
            backup, listed = _contents(read(files[CONTENTS]))
        except (ThreesError, *DAMAGE):
            fault = "It is damaged, or needs a newer Threes, so only the records are read."
            backup.faults.append(RecordError(fault, source=f"{name}, {CONTENTS}"))
    for file in sorted(listed.keys() - records.keys()):
        backup.faults.append(RecordError("It is missing.", source=f"{name}, {printable(file)}"))
    for path in strays:
        if PurePosixPath(path).suffix.casefold() in (*ENDINGS, ".xlsx", ".zip"):
            fault = "It is no part of the backup: import it by itself."
            backup.faults.append(RecordError(fault, source=f"{name}, {printable(path)}"))
    for file, id in reversed(records.items()):
        try:
            label = listed.get(file, Label(id, "import", 0))
            backup.entries.append(Entry.labelled(decoded(read(files[file])), label, most_events))
        except RecordError as error:
            backup.faults.append(RecordError(error.cause, error.line, f"{name}, {file}"))
    return backup


def _contents(data: bytes) -> tuple[Backup, dict[str, Label]]:
    pages = json.loads(data)
    if pages["format"] != FORMAT:
        raise ValueError("It needs a newer Threes.")
    if len(pages["merges"]) > MOST_MERGES:
        raise ValueError("No family has so many names.")
    merges = {
        checked_name(name, saved=True): checked_name(into, saved=True)
        for name, into in pages["merges"].items()
    }
    listed = {file: labels.from_json(label) for file, label in pages["games"].items()}
    return Backup([], merges, read_answers(pages["puzzles"])), listed


def _visible(paths: Collection[str]) -> list[str]:
    return [path for path in paths if not PurePosixPath(path).name.startswith(".")]
