"""These functions tell of the games that this computer remembers."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, overload

from threes.api.given import Named, for_sheets
from threes.registry import game_from

if TYPE_CHECKING:
    from threes.history.adding import Added
    from threes.history.history import History
    from threes.history.past import PastGame
    from threes.history.stats import Everyone
    from threes.present.puzzles import Puzzles
    from threes.present.stats import PlayerStats


def past_games(name: str | None = None, game: Named | None = None) -> "list[PastGame]":
    """This lists the games of the terminal, the web table and imports, newest first."""
    with _reading(game) as (history, only):
        return history.games_of(name, only)


@overload
def stats(name: None = None, game: Named | None = None, *, grade: bool = True) -> "Everyone": ...
@overload
def stats(name: str, game: Named | None = None, *, grade: bool = True) -> "PlayerStats": ...
def stats(
    name: str | None = None, game: Named | None = None, *, grade: bool = True
) -> "PlayerStats | Everyone":
    """This gives one player's record, or everyone's. With `grade`, new games are gone over."""
    from threes.history import grading
    from threes.history.stats import everyone_stats
    from threes.present.stats import player_stats

    with _reading(game) as (history, only):
        if name is None:
            return everyone_stats(history.respelled(only))
        if grade:
            grading.grade(history, name)
        return player_stats(history, name, only)


def puzzles(name: str | None = None, game: Named | None = None) -> "Puzzles":
    """The puzzles are this player's own mistakes or, for a newcomer, the folk advice's."""
    from threes.history.grading import grade
    from threes.present.puzzles import Puzzles

    with _reading(game) as (history, only):
        if name is not None:
            grade(history, name)
        return Puzzles(history, name, only)


def import_games(
    *files: str | os.PathLike[str],
    game: Named | None = None,
    cells: str | None = None,
    **settings: object,
) -> "Added":
    """This adds records and sheets to the history. If any cannot be read, none is added."""
    from threes.history.importing import Found
    from threes.hosted.history import history_of

    given = for_sheets(game, settings, cells)
    found = Found(files, given)
    if found.faults:
        raise found.faults[0]
    for warning in found.warnings:
        warnings.warn(str(warning), stacklevel=2)
    return history_of().add(*found.files)


@contextmanager
def _reading(game: Named | None) -> "Iterator[tuple[History, str | None]]":
    """It gives the history and the name of the game asked for, and warns of what was skipped."""
    from threes.hosted.history import history_of
    from threes.present.history import skipped

    only = None if game is None else game_from(game).name
    yield (history := history_of()), only
    for notice in skipped(history.skipped):
        warnings.warn(notice, stacklevel=4)
