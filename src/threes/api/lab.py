"""These functions put strategies to the test."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from threes.api.given import Named, a_list
from threes.bots.own import Strategy, bot_from
from threes.errors import SettingError
from threes.games.base import State
from threes.record.choosing import rules_for

if TYPE_CHECKING:
    from threes.lab.arena import ArenaResult
    from threes.lab.distributions import Distribution
    from threes.lab.entrants import One, Several
    from threes.lab.grade import Grade
    from threes.lab.marking import Marks
    from threes.lab.tournament import Tournament


def arena(
    game: Named,
    bots: Sequence[str | Strategy],
    *,
    games: int = 10_000,
    seed: int | None = None,
    jobs: int = 1,
    **settings: object,
) -> "ArenaResult":
    """The arena plays bots against each other, seats rotating."""
    bots = a_list(bots, "bots", "['folk', 'hold-20']")
    rules = rules_for(game, len(bots), settings)
    from threes.lab.arena import run_arena

    return run_arena(rules, [bot_from(bot, rules) for bot in bots], games, seed, jobs)


def grade(
    game: Named,
    strategy: "Several",
    *,
    against: "One | None" = None,
    time_limit: float | None = None,
    games: int | None = None,
    reports: str | os.PathLike[str] | None = None,
    **settings: object,
) -> "Grade | Marks":
    """A grade has a two-seat strategy's exact chances, and where it gives away most.

    Given a folder, a zip, a list, or a dictionary by name, it grades and ranks them all. Each file
    then runs in a process of its own, within limits; but that is no sandbox. One with no exact
    grade is simulated for `games`, and each one's full report is written to the folder `reports`.
    """
    rules = rules_for(game, 2, settings)
    from threes.lab.entrants import entrant, entrants, is_several
    from threes.lab.handing_back import make_folder, write_reports
    from threes.lab.marking import mark_all, mark_one

    rival = None if against is None else entrant(against)
    with entrants(strategy, rules) as found:
        if not is_several(strategy, rules) and games is None and reports is None:
            return mark_one(rules, found[0], rival, time_limit)
        if reports is not None:
            make_folder(reports)
        marks = mark_all(rules, found, rival, time_limit, games)
    if reports is not None:
        write_reports(rules, marks, rival.kind if rival else "", reports)
    return marks


def tournament(
    game: Named,
    bots: "Several",
    *,
    games: int | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    **settings: object,
) -> "Tournament":
    """A tournament plays every pair of a folder, a zip, a list, or a dictionary by name."""
    rules = rules_for(game, 2, settings)
    from threes.lab.entrants import entrants
    from threes.lab.tournament import run_tournament

    with entrants(bots, rules) as found:
        return run_tournament(rules, found, games, seed, time_limit)


def turn_scores(
    game: Named | State, strategy: str | Strategy, **settings: object
) -> "Distribution":
    """This gives each score's exact chance, in a game's first turn or in a position's turn."""
    if not isinstance(game, State):
        game = rules_for(game, 2, settings).start()
    elif settings:
        raise SettingError(f"A position has its own rules, so leave out {min(settings)}.")
    from threes.lab import distributions

    return distributions.turn_scores(game, bot_from(strategy, game.rules))


def game_lengths(game: Named, bots: Sequence[str | Strategy], **settings: object) -> "Distribution":
    """This gives the exact chance of each number of turns, for one or two bots in this order."""
    bots = a_list(bots, "bots", "['hold-20', 'hold-20']")
    rules = rules_for(game, len(bots), settings)
    from threes.lab import distributions

    return distributions.game_lengths(rules, [bot_from(bot, rules) for bot in bots])
