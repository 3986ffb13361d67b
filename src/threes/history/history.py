"""A `History` has the games that one viewer can see: the whole computer's, or one device's."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from threes.catalogue import Message, Sentences, did_you_mean
from threes.errors import SettingError, ThreesError
from threes.escaping import quoted
from threes.games import GAMES
from threes.history import labels, sources
from threes.history.adding import Added, Importer
from threes.history.backup import Backup, Entry
from threes.history.bots import BotNames
from threes.history.copies import Copies, CopyGroups, are_copies, fullest
from threes.history.notes import Notes, deleted_tables
from threes.history.past import PastGame, unused_id
from threes.history.players import Merges, key_of, usual_spellings
from threes.history.reading import OnProgress, indexed, newest_first, remember
from threes.history.sources import Imports, Saves, Source
from threes.record.model import Record
from threes.record.shelf import Shelf
from threes.record.write import write_record


class NoCard(ThreesError):
    """A game of one's own has its result, but its moves cannot be gone over now."""


class Deleted(NamedTuple):
    copies: Copies  # Those that have left the history.
    kept: Path | None  # Importing this file brings the game back.


class History:
    """A history looks at its sources once, so make a new one to see what was played since.

    The host owns the saves, the web tables and its own imports, and a device its imports. Each
    changes only its own files. A game that is seen in several copies is listed once.
    """

    def __init__(self, tables: Source, device: str | None = None) -> None:
        """`tables` are the web's: all of them, or those that this device sat at."""
        assert device is None or device.isalnum()  # It names a folder, and "" would be the host.
        self.notes, self.device = Notes(device), device
        self._saves, self._tables, self._imports = Saves(), tables, Imports(device)
        self._faults: list[ThreesError] = []
        self._found: list[PastGame] | None = None  # Every copy, under its record's names.
        self._games: list[PastGame] | None = None

    def games(self, progress: OnProgress = lambda share: None) -> list[PastGame]:
        """The newest come first, and the undated last."""
        if self._games is None:
            shown = self._shown(progress)
            games = BotNames(shown).renamed(newest_first(_once_each(shown)))
            self._games = _renamed(games, Merges(self.merges).names) if self.merges else games
        return self._games

    def games_of(self, name: str | None = None, game: str | None = None) -> list[PastGame]:
        """The list is narrowed to one player, to one game, or both."""
        games = [each for each in self.games() if game in (None, each.game)]
        if name is None:
            return games
        key = key_of(self.player(name))
        return [each for each in games if key in map(key_of, each.players)]

    def respelled(self, game: str | None = None) -> list[PastGame]:
        """Statistics count these games, in which every name has its usual spelling."""
        usual = self._spellings(bots=True)
        return _renamed(
            self.games_of(game=game), lambda names: [usual[key_of(name)] for name in names]
        )

    @property
    def skipped(self) -> list[ThreesError]:
        """Each file that could not be read has a fault. A device is told of none of the host's."""
        return [] if self.device else list(filter(None, [*self._faults, self.notes.fault]))

    def find(self, id: str) -> PastGame:
        for game in self.games():
            if game.id == id.strip().casefold():
                return game
        raise SettingError(Message("history-no-game", id=quoted(id)))

    def record(self, game: PastGame) -> Record:
        """A game's card never disagrees with the list: where it would, NoCard is raised."""
        source = self._tables if game.table else self._imports if game.imported else self._saves
        try:
            if not (record := source.read(game.place)):
                raise ThreesError(Message("history-game-gone"))
            if game.game not in GAMES:
                labels.check_result(game, record)
        except ThreesError as error:
            if game.game in GAMES:
                raise
            raise NoCard(Message("history-no-card", title=game.own_title, fault=error)) from None
        return record

    def text(self, game: PastGame) -> str:
        """A record is written out, even for a game of one's own that is not loaded."""
        label = None if game.game in GAMES else labels.read(game.place)
        return label.text if label and label.result else write_record(self.record(game))

    def backup(self, games: Sequence[PastGame]) -> Backup:
        """A backup has some games, and what has been noted of them and their players."""
        recorded = {game.place: game for game in self._all()}  # With no names merged.
        entries = [
            Entry(recorded.get(game.place, game)._replace(id=game.id), self.text(game))
            for game in reversed(games)
        ]
        merges, puzzles = self.notes.merges, self.notes.puzzles
        if len(games) < len(self.games()):
            keys, merged = {key_of(name) for game in games for name in game.players}, Merges(merges)
            merges = {old: new for old, new in merges.items() if key_of(merged.name(old)) in keys}
            puzzles = {who: own for who, own in puzzles.items() if key_of(merged.name(who)) in keys}
            return Backup(entries, merges, puzzles)
        return Backup(entries, merges, puzzles, rule_sets=Shelf(self.device).texts())

    def add(self, *files: Iterable[Record] | Backup) -> Added:
        """The owner gets a copy of each game. Two that are alike in one file are two games."""
        with self._changing():
            mine = [game for game in self._all() if game.device in (None, self.device)]
            mine.sort(key=lambda game: game.place in self.notes.deleted)
            importer = Importer(_grouped(mine), self.notes, self.device)
            for file in files:
                importer.add(file)
            remember(importer.written)
        return importer.added

    def own_copy(self, game: PastGame) -> PastGame:
        """Play goes on in the viewer's own copy, so the host gets one of a phone's import."""
        if game.device == self.device:
            return game
        return self.add(Backup(self.backup([game]).entries)).games[0]

    def copies(self, game: PastGame) -> Copies:
        """A game's copies are all the records of it that this viewer is shown."""
        for copies in _grouped(self._shown()).games:
            if any(copy.place == game.place for copy in copies):
                return copies
        return []

    def delete(self, game: PastGame, keep_copy: bool = True, only: Copies | None = None) -> Deleted:
        """Every copy of a game leaves, or `only` some. The host keeps one that brings it back.

        A table, which the server alone writes, is only hidden.
        """
        copies, kept = self.copies(game) if only is None else only, None
        with self._changing():
            if keep_copy and not self.device:
                kept = self._keep_deleted(game, copies)
            for copy in copies:
                if copy.table or copy.device != self.device:
                    self.notes.deleted.append(copy.place)
                else:
                    sources.remove(copy.place)
        return Deleted(copies, kept)

    # Players.

    def names(self, bots: bool = False) -> list[str]:
        """The people's names come with the latest to play first, and the bots' if asked for."""
        return list(self._spellings(bots).values())

    def spelling(self, name: str) -> str:
        """A name in one of the games is usually spelled so."""
        return self._spellings(bots=True)[key_of(name)]

    def player(self, typed: str) -> str:
        """A typed name means this player, spelled as they usually are."""
        names = self._spellings(bots=True)
        if name := names.get(key_of(Merges(self.notes.merges).name(typed))):
            return name
        if name := names.get(key_of(BotNames(self._shown()).of_kind(key_of(typed)))):
            return name
        fault = Message("history-no-player", name=quoted(typed))
        raise SettingError(Sentences(fault, did_you_mean(typed, names.values())))

    @property
    def merges(self) -> dict[str, str]:
        return self.notes.merges

    def merge(self, name: str, into: str) -> tuple[str, str]:
        """From now on one name's games count as the other's. Both come back as spelled."""
        with self._changing():
            name, into = self.player(name), self.player(into)
            both = {key_of(name), key_of(into)}
            if len(both) == 1:
                raise SettingError(Message("history-one-player", name=into))
            if any(both <= set(map(key_of, game.players)) for game in self.games()):
                raise SettingError(Message("history-two-people", name=name, into=into))
            self.notes.merges[name] = into
        return name, into

    def unmerge(self, name: str) -> dict[str, str]:
        """A name's own merge is undone and returned, or else the merges into it are."""
        with self._changing():
            merges, key = self.notes.merges, key_of(name)
            parted = [old for old in merges if key_of(old) == key]
            parted = parted or [old for old in merges if key_of(merges[old]) == key]
            if not parted:
                raise SettingError(Message("history-not-merged", name=quoted(name)))
            return {old: merges.pop(old) for old in parted}

    def _keep_deleted(self, game: PastGame, copies: Copies) -> Path:
        (entry,) = self.backup([game]).entries
        own = {copy.place for copy in copies}
        others = (other for other in self._shown() if other.place not in own)
        apart = [other.id for other in others if other.id != game.id and are_copies(game, other)]
        place = sources.new_place(game, "deleted")
        sources.keep(entry.game, entry.text, place, apart)
        return sources.path_of(place)

    def _spellings(self, bots: bool) -> dict[str, str]:
        seats = (
            seat for game in self.games() for seat in zip(game.players, game.bots, strict=True)
        )
        return usual_spellings(name for name, bot in seats if bots or not bot)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """The sources are looked at afresh, since another program may have changed them."""
        with self.notes.changing():
            self._found = self._games = None
            try:
                yield
            finally:
                self._found = self._games = None

    def _all(self, progress: OnProgress = lambda share: None) -> list[PastGame]:
        """Every copy is here, even one that this viewer has deleted and could bring back."""
        if self._found is None:
            self._faults = []
            own = [] if self.device else [self._saves]
            found = indexed([*own, self._tables, self._imports], self._faults.append, progress)
            closed = deleted_tables() if self.device else set()
            self._found = [game for game in found if game.place not in closed or game.imported]
        return self._found

    def _shown(self, progress: OnProgress = lambda share: None) -> list[PastGame]:
        deleted = set(self.notes.deleted)
        return [game for game in self._all(progress) if game.place not in deleted]


def _grouped(games: Iterable[PastGame]) -> CopyGroups:
    """The games that were played here come first, then the host's imports, then each phone's."""
    kept: dict[tuple[bool, str], list[PastGame]] = defaultdict(list)
    for game in games:
        kept[game.imported, game.device or ""].append(game)
    return CopyGroups(kept[owner] for owner in sorted(kept))


def _once_each(copies: list[PastGame]) -> list[PastGame]:
    if not any(game.imported for game in copies):
        return copies
    games: dict[str, PastGame] = {}
    for game in map(fullest, _grouped(copies).games):
        if game.id in games:  # Copies from one backup have since been played on apart.
            game = game._replace(id=unused_id(game.id, games))
        games[game.id] = game
    return list(games.values())


def _renamed(
    games: list[PastGame], new_names: Callable[[Sequence[str]], Sequence[str]]
) -> list[PastGame]:
    names = cache(new_names)
    return [game.with_names(names(tuple(game.players))) for game in games]
