"""Statistics are laid out here, in words and tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from threes.catalogue import Sentences, say, written
from threes.history.history import History
from threes.history.progress import LEAST_GAMES, Progress
from threes.history.results import GameResults, Likely, Results, pairs
from threes.history.stats import Stats, everyone_stats, stats
from threes.present.explain import cheer
from threes.present.history import counted_as, day, title, tonight
from threes.present.report import Part, Point, Report
from threes.present.turns import turn_words

MOST_PAIRS = 15


@dataclass(frozen=True)
class GameStats(GameResults):
    best_turn: str | None


@dataclass(frozen=True)
class GameProgress(Progress):
    chart: Sequence[Point]
    habit: str | None


@dataclass(frozen=True)
class PlayerStats(Stats):
    """A player's statistics come with the words that the API and JSON promise."""

    by_game: Mapping[str, GameStats]
    progress: Mapping[str, GameProgress]


def player_stats(history: History, name: str, game: str | None = None) -> PlayerStats:
    found = stats(history, name, game)
    by_game = {game: _game_stats(results) for game, results in found.by_game.items()}
    progress = {game: _game_progress(each) for game, each in found.progress.items()}
    fields: dict[str, Any] = vars(found) | {"by_game": by_game, "progress": progress}
    return PlayerStats(**fields)


def everyone(history: History, game: str | None = None) -> Report:
    games = history.games_of(game=game)
    found = everyone_stats(games)
    heading = say("stats-everyone", games=found.games)
    if not found.games:
        return Report(heading, [Part(lines=[say("stats-nothing-yet")])])
    parts = [Part(lines=[tonight(found.tonight)])] if found.tonight.games else []
    rows = [_columns("player", "played", "won", "streak")]
    rows += [[name, *_counts(each), _streaks(each)] for name, each in found.players.items()]
    parts.append(Part(say("stats-players"), counted_as(history.merges), rows))
    if met := pairs(games, list(found.players))[:MOST_PAIRS]:
        rows = [_columns("pair", "played", "wins")]
        for names, count, wins in met:
            pair = say("stats-pair", one=names[0], other=names[1])
            rows.append([pair, written(count), say("stats-pair-wins", one=wins[0], other=wins[1])])
        parts.append(Part(say("stats-head-to-head"), rows=rows))
    return Report(heading, parts)


def player(history: History, name: str, game: str | None = None) -> Report:
    found = player_stats(history, name, game)
    parts = [Part(lines=list(_in_all(found)))]
    if found.against:
        parts.append(_head_to_head(found))
    if found.by_game:
        parts.append(_by_game(found))
    return Report(found.name, [*parts, *_progress(found)])


def _game_stats(results: GameResults) -> GameStats:
    best_turn, game = None, results.latest.game_class
    if (points := results.best_points) is not None:
        best_turn = turn_words(game.known_turn()).label(points) if game else str(points)
    return GameStats(**vars(results), best_turn=best_turn)


def _game_progress(progress: Progress) -> GameProgress:
    chart = [
        Point(day(date), error, say("stats-share", share=error)) for date, error in progress.spans
    ]
    habit = None
    if progress.costliest_habit:
        kind, count = progress.costliest_habit
        habit = say(f"habit-{kind}.unnamed", count=count)
    return GameProgress(**vars(progress), chart=chart, habit=habit)


def _in_all(found: Stats) -> Iterator[str]:
    if found.contests:
        yield say("stats-won", name=found.name, wins=found.wins, games=found.contests)
    if found.left:
        yield say("stats-left", games=found.left)
    if found.alone:
        yield say("stats-alone", games=found.alone)
    if not found.games:
        yield say("stats-nothing-yet")
    if found.unfinished:
        yield say("stats-unfinished", games=found.unfinished)
    if found.streak > 1:
        yield say("stats-streak", wins=found.streak)
    if found.longest_streak > max(1, found.streak):
        yield say("stats-longest-streak", wins=found.longest_streak)
    if found.likely:
        yield say("stats-likely", wins=_wins(found.likely))
    if found.luck:
        yield say(f"stats-luck.{found.luck}")


def _head_to_head(found: Stats) -> Part:
    rows = [_columns("against", "played", "won", "lost", "likely", "streak")]
    for rival, each in found.against.items():
        rows.append(
            [rival, *_counts(each), written(each.losses), _wins(each.likely), _streaks(each)]
        )
    drawn = any(each.wins + each.losses < each.games for each in found.against.values())
    return Part(say("stats-head-to-head"), [say("stats-drawn")] if drawn else [], rows)


def _by_game(found: PlayerStats) -> Part:
    rows, cheers = [_columns("game", "played", "won", "likely", "streak", "best-turn")], []
    for each in found.by_game.values():
        best = each.best_turn or say("stats-unknown")
        rows.append([title(each.latest), *_counts(each), _wins(each.likely), _streaks(each), best])
        if each.perfect_turns and (game := each.latest.game_class):
            times = say("stats-perfect-turns", count=each.perfect_turns)
            cheers.append(str(Sentences(cheer(game.name, found.name), times)))
    return Part(say("stats-by-game"), cheers, rows)


def _progress(found: PlayerStats) -> Iterator[Part]:
    for each in found.progress.values():
        yield Part(
            say("stats-progress-in", title=title(each.latest)),
            list(_progress_lines(each, found.name)),
            chart=each.chart if each.games > 1 else (),
            caption=say("stats-chart"),
        )
    if found.progress:
        yield Part(lines=[say("stats-error-scale"), say("stats-left-out")])
    else:
        yield Part(say("stats-progress"), [say("stats-not-graded")])


def _progress_lines(progress: GameProgress, name: str) -> Iterator[str]:
    def share(error: float) -> str:
        return _marked(say("stats-share", share=error), progress.exact)

    error = share(progress.error)
    yield say("stats-error", error=error, choices=progress.choices, games=progress.games)
    if progress.halves:
        before, after = map(share, progress.halves)
        yield say(f"stats-trend.{progress.trend}", before=before, after=after)
    elif progress.games < LEAST_GAMES:
        yield say("stats-trend-needs-games", least=LEAST_GAMES)
    else:
        yield say("stats-trend-needs-choices")
    if progress.costliest_habit:
        kind, count = progress.costliest_habit
        yield say("stats-habit", habit=say(f"habit-{kind}", name=name, count=count))


def _columns(*names: str) -> list[str]:
    return [say(f"stats-column.{name}") for name in names]


def _counts(results: Results) -> list[str]:
    return [written(results.games), written(results.wins)]


def _streaks(results: Results) -> str:
    return say("stats-streaks", now=results.streak, best=results.longest_streak)


def _wins(likely: Likely | None) -> str:
    if not likely:
        return say("stats-unknown")
    return _marked(say("stats-likely-wins", wins=likely.wins), likely.exact)


def _marked(figure: str, exact: bool) -> str:
    return figure if exact else say("stats-estimate", figure=figure)
