"""An `Importer` brings games into one owner's history, each once."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from threes.catalogue import Message
from threes.errors import ThreesError
from threes.history import sources
from threes.history.backup import Backup, Entry
from threes.history.copies import Copies, CopyGroups, fullest, fullness
from threes.history.notes import Notes
from threes.history.past import PastGame, digest, unused_id
from threes.history.players import Merges, key_of
from threes.record.model import Record
from threes.record.shelf import Shelf

MOST_FROM_A_DEVICE = 2000


@dataclass
class Added:
    added: int = 0
    known: int = 0  # Were there already.
    games: list[PastGame] = field(default_factory=list)  # Of both kinds, in the order given.
    updated: int = 0  # Those of the added that took the place of an earlier copy.
    merges: dict[str, str] = field(default_factory=dict)  # Those that a backup brought.
    rule_sets: int = 0  # Likewise.


class Importer:
    """An importer makes one import, while the owner's notes are being changed."""

    def __init__(self, there: CopyGroups, notes: Notes, device: str | None) -> None:
        """`there` has the owner's games, and those of its tables that it has deleted."""
        self.added, self.written = Added(), list[PastGame]()
        self._there, self._notes, self._device = there, notes, device
        self._folder = sources.Imports(device).folder
        games = [game for copies in there.games for game in copies]
        self._ids = {game.id for game in games}
        self._room = MOST_FROM_A_DEVICE - sum(game.imported for game in games)
        self._order = max([time.time_ns(), *(game.order for game in games)])

    def add(self, file: Iterable[Record] | Backup) -> None:
        backup = file if isinstance(file, Backup) else Backup(list(map(Entry.of, file)))
        found = self._there.find([entry.game for entry in backup.entries], backup.apart)
        for entry, copies in zip(backup.entries, found, strict=True):
            if copies is None and entry.game.distinctive and not entry.game.id:
                (copies,) = self._there.find([entry.game])  # The same file has it twice.
            self._add(entry, copies)
        self._take_notes(backup)
        self.added.rule_sets += Shelf(self._device).restore(backup.rule_sets)

    def _add(self, entry: Entry, copies: Copies | None) -> None:
        game, there = entry.game, copies or []
        shown = [copy for copy in there if copy.place not in self._notes.deleted]
        known = bool(shown) and fullness(fullest(shown)) >= fullness(game)
        own = [copy for copy in there if copy.device == self._device]
        if not own or fullness(fullest(own)) < fullness(game):
            earlier = next((copy for copy in own if copy.imported), None)
            game = self._keep(entry, earlier)
            if earlier:
                there.remove(earlier)
            self._there.add(game, copies)
        places = {copy.place for copy in there}
        self._notes.deleted = [place for place in self._notes.deleted if place not in places]
        self.added.games.append(fullest(there or [game]))
        self.added.known += known
        self.added.added += not known
        self.added.updated += bool(shown) and not known

    def _keep(self, entry: Entry, earlier: PastGame | None) -> PastGame:
        """The owner's copy is written, over an earlier one if there is one."""
        game = entry.game
        self._room -= not earlier
        if self._device and self._room < 0:
            raise ThreesError(Message("history-device-full", most=MOST_FROM_A_DEVICE))
        self._order += 1
        new_id = game.id or digest([self._folder, game.game_key, game.date], 8)
        id = earlier.id if earlier else unused_id(new_id, self._ids)
        self._ids.add(id)
        game = game._replace(id=id, order=game.order or self._order)
        place = earlier.place if earlier else sources.new_place(game, self._folder)
        self.written.append(sources.keep(game, entry.text, place))
        return self.written[-1]

    def _take_notes(self, backup: Backup) -> None:
        """The owner's own merges stand, and of two answers to a puzzle the later."""
        for name, into in backup.merges.items():
            merges = Merges(self._notes.merges)
            if merges.name(name) == name and key_of(merges.name(into)) != key_of(name):
                self._notes.merges[name] = self.added.merges[name] = into
        for name, answers in backup.puzzles.items():
            own = self._notes.puzzles.setdefault(name, {})
            for puzzle, answer in answers.items():
                if puzzle not in own or own[puzzle][1] < answer[1]:
                    own[puzzle] = answer
