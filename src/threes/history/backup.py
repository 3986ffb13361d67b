"""A backup is a history in one zip: its records, and in `history.json` all the rest."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from threes.catalogue import Message, Text
from threes.errors import RecordError, SettingError, ThreesError
from threes.escaping import printable, quoted
from threes.files import failing_as, replacing
from threes.history import labels
from threes.history.labels import DAMAGE, ID, Label
from threes.history.migrations import FORMAT, upgraded
from threes.history.notes import Answers, read_answers
from threes.history.past import PastGame, summary
from threes.record.model import Record
from threes.record.names import checked_name
from threes.record.read import read_record
from threes.record.shelf import MOST_BYTES
from threes.record.text import decoded
from threes.record.write import write_record
from threes.sheets.archive import Archive, zipped
from threes.sheets.read import IMPORTABLE

CONTENTS = "history.json"
MOST_MERGES = 1000

_RECORD = re.compile(rf"(?:undated|\d{{4}}-\d\d-\d\d)-[a-z0-9-]+-({ID})\.threes")


class Entry(NamedTuple):
    """An entry is a game on its way into a history, or out. A new one has no id or order."""

    game: PastGame
    text: str

    @classmethod
    def of(cls, record: Record) -> "Entry":
        if record.header.practice:
            raise RecordError(Message("walk-practice-not-imported"))
        return cls(summary(record, "import", "", "")._replace(id=""), write_record(record))

    @classmethod
    def labelled(cls, text: str, label: Label, most_events: int | None = None) -> "Entry":
        """With its result to hand, a game of one's own need not be loaded."""
        if game := label.result_of(text):
            return cls(game, text)
        return cls(label.on(summary(read_record(text, most_events), "import", "", "")), text)


@dataclass
class Backup:
    entries: list[Entry]  # Oldest first.
    merges: dict[str, str] = field(default_factory=dict)
    puzzles: Answers = field(default_factory=dict)
    faults: list[RecordError] = field(default_factory=list)
    apart: Collection[str] = ()  # The ids of games that look like these, and are known not to be.
    rule_sets: list[str] = field(default_factory=list)  # The text of each one's file.

    def files(self) -> Iterator[tuple[str, str]]:
        """Each file has a name and a text. Even without `history.json`, any release reads them."""
        games = {}
        for game, text in reversed(self.entries):
            name = game.file_name(game.id)
            games[name] = labels.to_json(labels.label_for(game))
            yield name, text
        notes = {"merges": self.merges, "puzzles": self.puzzles}
        sets = {"rules": self.rule_sets} if self.rule_sets else {}
        yield CONTENTS, json.dumps({"format": FORMAT, "games": games, **notes, **sets})

    def zipped(self) -> bytes:
        return zipped(self.files())

    def save(self, path: Path) -> None:
        """The zip is written whole or not at all."""
        if path.suffix.casefold() != ".zip":
            raise SettingError(Message("history-export-not-zip", name=quoted(path.name)))
        with failing_as("history-cannot-write", path=printable(path)), replacing(path) as file:
            file.write(self.zipped())


def backup_in(
    data: bytes,
    name: str,
    most: int,
    most_events: int | None = None,
    admit: Callable[[list[int]], None] = lambda sizes: None,
) -> Backup | None:
    """Bytes that are no backup, or that unpack to more than `most`, give None.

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
    """A backup is known by its records' names: alone, or with `history.json` among any files."""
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
    backup, listed = Backup([]), dict[str, Label]()

    def skip(file: str, fault: Text, line: int | None = None) -> None:
        backup.faults.append(RecordError(fault, line, f"{name}, {printable(file)}"))

    if CONTENTS in files:
        try:
            backup, listed = _contents(read(files[CONTENTS]))
        except (ThreesError, *DAMAGE):
            skip(CONTENTS, Message("history-backup-damaged"))
    for file in sorted(listed.keys() - records.keys()):
        skip(file, Message("history-backup-lacks"))
    for path in _visible(paths):
        if path not in own and PurePosixPath(path).suffix.casefold() in IMPORTABLE:
            skip(path, Message("history-backup-stray"))
    for file, id in reversed(records.items()):
        try:
            label = listed.get(file, Label(id, "import", 0))
            backup.entries.append(Entry.labelled(decoded(read(files[file])), label, most_events))
        except RecordError as error:
            skip(file, error.cause, error.line)
    return backup


def _contents(data: bytes) -> tuple[Backup, dict[str, Label]]:
    pages = json.loads(data)
    if pages["format"] > FORMAT:
        raise ValueError("It needs a newer Threes.")
    if len(pages["merges"]) > MOST_MERGES:
        raise ValueError("No family has so many names.")
    merges = {
        checked_name(name, saved=True): checked_name(into, saved=True)
        for name, into in pages["merges"].items()
    }
    games, format = pages["games"], pages["format"]
    listed = {file: labels.from_json(upgraded(games[file], format)) for file in games}
    sets = pages.get("rules", [])
    if not isinstance(sets, list) or any(len(text.encode()) > MOST_BYTES for text in sets):
        raise ValueError("These are no sets of rules.")
    return Backup([], merges, read_answers(pages["puzzles"]), rule_sets=sets), listed


def _visible(paths: Collection[str]) -> list[str]:
    return [path for path in paths if not PurePosixPath(path).name.startswith(".")]
