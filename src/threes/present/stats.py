"""Statistics are laid out here, in words and tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from threes.catalogue import Sentences, say, written
from threes.history.history import History
from threes.history.progress import LEAST_GAMES, Progress
from threes.history.results import GameResults, Likely, Results, pairs
from threes.history.stats import ENOUGH_GAMES, Split, Stats, everyone_stats, stats
from threes.present.dates import day
from threes.present.explain import cheer
from threes.present.history import counted_as, title, tonight
from threes.present.report import Part, Point, Report, Rows
from threes.present.turns import turn_words
from threes.present.values import adding_up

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
    games = history.respelled(game)
    found = everyone_stats(games)
    heading = say("stats-everyone", games=found.games)
    if not found.games:
        return Report(heading, [Part(lines=[say("stats-nothing-yet")])])
    parts = [tonight(found.tonight)] if found.tonight.games else []
    rows = [_columns("player", "played", "won", "streak")]
    rows += [[name, *_counts(each), _streak(each)] for name, each in found.players.items()]
    running = [
        say("stats-streak", name=name, wins=each.streak)
        for name, each in found.players.items()
        if each.streak > 1
    ]
    parts.append(Part(say("stats-players"), [*running, *counted_as(history.merges)], rows))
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
    if found.split and _tells_luck(found):
        parts.append(Part(say("stats-split"), list(_split(found.split, found))))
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
    """This chart is for programs: it has the error itself, under ISO days."""
    chart = [
        Point(date[:10] if date else day(None), error, say("stats-share", share=error))
        for date, error in progress.spans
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
        yield say("stats-streak", name=found.name, wins=found.streak)
    if found.longest_streak > max(1, found.streak):
        yield say("stats-longest-streak", wins=found.longest_streak)
    if found.likely and _tells_luck(found):
        wins, exact = round(found.likely.wins), found.likely.exact
        yield say("stats-likely", name=found.name, wins=wins, exact=exact)
    if found.luck:
        yield say(f"stats-luck.{found.luck}", name=found.name, least=ENOUGH_GAMES)


def _split(split: Split, found: Stats) -> Iterator[str]:
    """The figures are in tenths of a win, and still add up."""

    def wins(tenths: int) -> str:
        return _marked(say("stats-tenths", wins=abs(tenths) / 10), split.exact)

    name, start, end = found.name, round(10 * split.start), round(10 * split.end)
    if split.games < found.contests:
        yield say("stats-split-some", name=name, games=split.games, wins=split.wins)
    yield say("stats-split-seats", wins=wins(start))
    changes = adding_up([10 * split.luck, -10 * split.lost, 10 * split.gifted], end - start)
    for cause, tenths in zip(("dice", "own", "others"), changes, strict=True):
        way = "gain" if tenths > 0 else "loss" if tenths else "none"
        yield say(f"stats-split-{cause}", name=name, way=way, wins=wins(tenths))
    if end == 10 * split.wins:
        yield say("stats-split-end", wins=split.wins)
    else:
        yield say("stats-split-end-in-parts", wins=wins(end))
    if not split.all_dice:
        yield say("stats-split-no-dice")


def _tells_luck(found: Stats) -> bool:
    """Over a few games, a fair share of the wins is a fraction that tells a family nothing."""
    return found.contests >= ENOUGH_GAMES


def _head_to_head(found: Stats) -> Part:
    rows, lines = [_columns("against", "played", "won", "lost")], []
    for rival, each in found.against.items():
        rows.append([rival, *_counts(each), written(each.losses)])
        if each.streak > max(1, found.streak):
            lines.append(say("stats-streak-over", name=found.name, rival=rival, wins=each.streak))
    if any(each.wins + each.losses < each.games for each in found.against.values()):
        lines.append(say("stats-drawn"))
    return Part(say("stats-head-to-head"), lines, _with_fair_shares(rows, found, found.against))


def _with_fair_shares(rows: Rows, found: Stats, results: Mapping[str, Results]) -> Rows:
    """A table gains a last column once there are games enough, given each row's results."""
    if not (found.likely and _tells_luck(found)):
        return rows
    column = [*_columns("likely"), *(_fair_share(each.likely) for each in results.values())]
    return [[*row, cell] for row, cell in zip(rows, column, strict=True)]


def _by_game(found: PlayerStats) -> Part:
    rows, cheers = [_columns("game", "played", "won", "streak", "best-turn")], []
    for each in found.by_game.values():
        best = each.best_turn or say("stats-unknown")
        rows.append([title(each.latest), *_counts(each), _streak(each), best])
        if each.perfect_turns and (game := each.latest.game_class):
            times = say("stats-perfect-turns", count=each.perfect_turns)
            cheers.append(str(Sentences(cheer(game.name, found.name), times)))
    return Part(say("stats-by-game"), cheers, _with_fair_shares(rows, found, found.by_game))


def _progress(found: PlayerStats) -> Iterator[Part]:
    for each in found.progress.values():
        yield Part(
            say("stats-progress-in", title=title(each.latest)),
            list(_progress_lines(each, found.name)),
            chart=_skill_chart(each) if each.games > 1 else (),
            caption=say("stats-chart"),
        )
    if found.progress:
        yield Part(lines=[say("stats-skill-scale"), say("stats-left-out")])
    else:
        yield Part(say("stats-progress"), [say("stats-not-graded")])


def _skill(error: float) -> int:
    """Perfect choices make 100, and random ones 0. Only perfect ones are rounded to 100."""
    return min(99, round(100 * (1 - error))) if error else 100


def _skill_shown(error: float, exact: bool) -> str:
    if (skill := _skill(error)) < 0:
        return say("stats-skill-below", exact=exact)
    return _marked(written(skill), exact)


def _skill_chart(progress: Progress) -> list[Point]:
    return [
        Point(
            day(datetime.fromisoformat(date) if date else None),
            max(0, _skill(error)),
            _skill_shown(error, progress.exact),
        )
        for date, error in progress.spans
    ]


def _progress_lines(progress: GameProgress, name: str) -> Iterator[str]:
    if _skill(progress.error) < 0:
        skill = say("stats-skill-none", name=name, exact=progress.exact)
    else:
        skill = say("stats-skill", name=name, skill=_skill_shown(progress.error, progress.exact))
    basis = say("stats-skill-basis", choices=progress.choices, games=progress.games)
    yield str(Sentences(skill, basis))
    if progress.halves:
        before, after = (_skill_shown(error, progress.exact) for error in progress.halves)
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


def _streak(results: Results) -> str:
    return written(results.longest_streak)


def _fair_share(likely: Likely | None) -> str:
    return _marked(written(round(likely.wins)), likely.exact) if likely else say("stats-unknown")


def _marked(figure: str, exact: bool) -> str:
    return figure if exact else say("stats-estimate", figure=figure)
