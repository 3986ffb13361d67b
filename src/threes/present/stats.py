"""Statistics in words and tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from threes.grammar import counted
from threes.history.history import History
from threes.history.past import PastGame
from threes.history.players import key_of
from threes.history.progress import LEAST_GAMES, Progress
from threes.history.results import Likely, Results
from threes.history.stats import Stats, everyones, stats
from threes.present.report import Part, Point, Report

ENOUGH_GAMES = 10  # To tell luck from skill.
MOST_PAIRS = 15
NOTHING_YET = "No game has been finished yet."


def everyone(history: History, game: str | None = None) -> Report:
    games = history.games_of(game=game)
    found = everyones(games)
    if not found.games:
        return Report("Everyone", [Part("", [NOTHING_YET])])
    players = [[name, *_counts(r), _streaks(r)] for name, r in found.players.items()]
    merged = [f"{name} is counted as {into}." for name, into in history.merges.items()]
    parts = [Part("", [found.tonight.sentence])] if found.tonight.games else []
    parts.append(Part("Players", merged, [["Player", "Played", "Won", "Streak (best)"], *players]))
    if pairs := _pairs(games, list(found.players)):
        parts.append(Part("Head to head", rows=[["Pair", "Played", "Wins"], *pairs]))
    return Report(f"Everyone: {counted(found.games, 'finished game')}", parts)


def player(history: History, name: str, game: str | None = None) -> Report:
    found = stats(history, name, game)
    return Report(found.name, [Part("", list(_in_all(found))), *_tables(found), *_progress(found)])


def _pairs(games: Sequence[PastGame], names: Sequence[str]) -> list[list[str]]:
    """The pairs who have met most, with the wins of each over the other."""
    places = {key_of(name): place for place, name in enumerate(names)}
    met, beat = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    alike = Counter((tuple(g.players), tuple(g.winners)) for g in games if g.finished)
    for (players, winners), count in alike.items():
        seated = sorted((places[key_of(name)], name in winners) for name in players)
        for (one, won), (other, also_won) in combinations(seated, 2):
            met[one, other] += count
            if won != also_won:
                beat[(one, other) if won else (other, one)] += count
    return [
        [f"{names[a]} v {names[b]}", f"{count:,}", f"{beat[a, b]:,} – {beat[b, a]:,}"]
        for (a, b), count in met.most_common(MOST_PAIRS)
    ]


def _in_all(found: Stats) -> Iterator[str]:
    contests = found.games - found.alone
    if contests:
        yield f"{found.name} has won {found.wins:,} of {counted(contests, 'game')}."
    if found.alone:
        yield f"{counted(found.alone, 'game')} played alone, with nobody to beat."
    if not found.games:
        yield NOTHING_YET
    if found.unfinished:
        yield f"Not counted: {counted(found.unfinished, 'unfinished game')}."
    if found.streak > 1:
        yield f"The last {found.streak} were all wins."
    if found.longest_streak > max(1, found.streak):
        yield f"The longest streak is {found.longest_streak} wins."
    if likely := found.likely:
        level = "if everyone played their best"
        yield f"Seats and head starts made {_wins(likely)} wins likely, {level}."
    if 0 < contests < ENOUGH_GAMES:
        yield "That is too few games to tell luck from skill."
    elif likely and abs(found.wins - likely.wins) <= 2 * likely.spread + 0.5:
        yield "Luck alone could explain the difference."
    elif likely:
        yield f"Luck alone seldom gives so {'many' if found.wins > likely.wins else 'few'} wins."


def _tables(found: Stats) -> Iterator[Part]:
    if found.against:
        rows = [
            [rival, *_counts(r), f"{r.losses:,}", _wins(r.likely), _streaks(r)]
            for rival, r in found.against.items()
        ]
        drawn = any(r.wins + r.losses < r.games for r in found.against.values())
        note = ["A game that a third player won, or that both shared, is neither won nor lost."]
        heading = ["Against", "Played", "Won", "Lost", "Likely wins", "Streak (best)"]
        yield Part("Head to head", note if drawn else (), [heading, *rows])
    if games := found.by_game.values():
        rows = [
            [r.title, *_counts(r), _wins(r.likely), _streaks(r), r.best_turn or "–"] for r in games
        ]
        cheers = [
            f"{found.name} {r.cheer}! That has happened {_times(r.perfect_turns)}."
            for r in games
            if r.perfect_turns
        ]
        heading = ["Game", "Played", "Won", "Likely wins", "Streak (best)", "Best turn"]
        yield Part("By game", cheers, [heading, *rows])


def _progress(found: Stats) -> Iterator[Part]:
    for each in found.progress.values():
        points = each.chart if each.games > 1 else ()
        yield Part(
            f"Progress in {each.title}",
            list(_told(each, found.name)),
            chart=[Point(point.label, point.value, f"{point.value:.0%}") for point in points],
            caption="Error per choice: lower is better",
        )
    if found.progress:
        scale = "Error is what choices cost beside random ones: 0% is perfect, and 100% random."
        left_out = "Choices made with the coach's help, and turns without dice, are left out."
        yield Part("", [scale, left_out])
    else:
        yield Part("Progress", ["No choice has been graded yet: that needs a game with its dice."])


def _told(progress: Progress, name: str) -> Iterator[str]:
    def share(error: float) -> str:
        return f"{'' if progress.exact else '≈'}{error:.0%}"

    over = f"{counted(progress.choices, 'choice')} in {counted(progress.games, 'game')}"
    yield f"Error per choice: {share(progress.error)}, over {over}."
    if progress.halves is None:
        wanted = "more choices" if progress.games >= LEAST_GAMES else f"{LEAST_GAMES} or more"
        yield f"There are too few games to tell a trend, which takes {wanted}."
    else:
        verdict = {"better": "Getting better", "worse": "Slipping", "steady": "No clear change"}
        before, after = map(share, progress.halves)
        yield f"{verdict[progress.trend or 'steady']}: {before} in the earlier half, {after} since."
    if progress.habit:
        yield f"The costliest habit: {name} {progress.habit}."


def _counts(results: Results) -> list[str]:
    return [f"{results.games:,}", f"{results.wins:,}"]


def _streaks(results: Results) -> str:
    return f"{results.streak} ({results.longest_streak})"


def _wins(likely: Likely | None) -> str:
    return f"{'' if likely.exact else '≈'}{likely.wins:,.1f}" if likely else "–"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or counted(count, "time")
