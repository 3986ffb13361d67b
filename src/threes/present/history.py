"""Past games are listed, opened, deleted, imported and exported in these words.

Unlike statistics and puzzles, it loads no NumPy, which the pocket's tables do without.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from threes.catalogue import ENGLISH, Listed, Sentences, say, speaking, written
from threes.errors import SettingError
from threes.escaping import printable
from threes.games import GAMES
from threes.history.adding import Added
from threes.history.copies import Copies
from threes.history.history import History
from threes.history.past import PastGame
from threes.history.sources import is_elsewhere, path_of
from threes.history.tally import Tally
from threes.present.dates import day_and_time
from threes.present.labels import rules_title
from threes.present.report import Part
from threes.present.turns import turn_words
from threes.registry import game_named
from threes.sheets.write import save_csv

# One game.


def title(game: PastGame) -> str:
    return GAMES[game.game].title if game.game in GAMES else game.own_title


def full_title(game: PastGame) -> str:
    """The title has any house rules: in the record's words, if the game cannot be loaded."""
    if not game.house_rules:
        return title(game)
    with suppress(SettingError):
        rules = game_named(game.game).of(len(game.players) - game.joiners, game.house_rules)
        return rules_title(rules, game.players)
    recorded = (printable(f"{name} = {value}") for name, value in game.house_rules.items())
    return say("label-with-house-rules", game=title(game), rules=Listed(recorded, "plain"))


def when(game: PastGame) -> str:
    return day_and_time(game.began)


def scores(game: PastGame) -> list[str]:
    """The scores come by seat, as the standings show them."""
    if game.in_chips or not (game_class := game.game_class):
        return list(map(written, game.scores))
    return [turn_words(game_class.known_turn()).on_card(score)[0] for score in game.scores]


def _is_of_hands(game: PastGame) -> bool:
    """Some games' scores only rank their hands, and mean nothing as numbers."""
    rules = game.game_class
    return rules is not None and not game.in_chips and not rules.known_turn().has_points


def standing(game: PastGame) -> str:
    """Each player has their score, with a star on any who beat the others."""
    won = game.winners if len(game.players) > 1 else ()
    each = (
        say("history-player-score", name=name, score=score, won=name in won).strip()
        if name not in game.left
        else say("history-player-left", name=name, score=score)
        for name, score in zip(game.players, scores(game), strict=True)
    )
    return str(Listed(each, "plain"))


def line(game: PastGame) -> str:
    if game.ended_early:
        return say("history-scores-ended-early", scores=standing(game))
    if game.finished:
        return standing(game)
    return say("history-scores-unfinished", scores=standing(game))


def heading(game: PastGame) -> str:
    facts = {"rules": full_title(game), "when": when(game)}
    if not game.finished:
        return say("history-heading-unfinished", **facts)
    early = "-early" if game.ended_early else ""
    if len(game.players) == 1:
        return say(f"history-heading-alone{early}", **facts)
    winners = Listed(game.winners)
    return say(f"history-heading-won{early}", winners=winners, count=len(game.winners), **facts)


def whereabouts(game: PastGame) -> str:
    """The host is told where a game is, and how to go on with it."""
    if game.table:
        return say("history-at-table", code=game.table, finished=game.finished)
    path = printable(path_of(game.place))
    if game.device and not game.finished:
        return say("history-on-phone", path=path)
    return say("history-in-file", path=path, finished=game.finished)


# Many games.


def listing(games: Iterable[PastGame]) -> list[list[str]]:
    """The first row is the heading."""
    columns = [say(f"history-column-{name}") for name in ("id", "date", "game", "players")]
    return [columns, *([game.id, when(game), game.game, line(game)] for game in games)]


def tonight(tally: Tally) -> Part:
    """Tonight's tally is a table, with the most wins first."""
    heading = [say("stats-column.player"), say("stats-column.wins")]
    rows = [[name, written(count)] for name, count in tally.wins.items()]
    return Part(say("stats-tonight-title", games=tally.games), rows=[heading, *rows])


def tonight_in_a_line(tally: Tally) -> str:
    """The line is empty until a game has been won."""
    each = (say("stats-wins-tonight", name=name, wins=count) for name, count in tally.wins.items())
    wins = Listed(each, "plain")
    return say("stats-tonight", games=tally.games, wins=wins) if tally.games else ""


def skipped(faults: Iterable[object]) -> list[str]:
    return [say("history-skipped", fault=fault) for fault in faults]


def csv_rows(games: Sequence[PastGame]) -> list[list[object]]:
    """They are for programs, and so are the same in every language."""
    with speaking(ENGLISH):
        return list(_csv_rows(games))


def _csv_rows(games: Sequence[PastGame]) -> Iterator[list[object]]:
    seats = range(1, 1 + max((len(game.players) for game in games), default=0))
    each = [f"{what}_{seat}" for seat in seats for what in ("player", "score")]
    about = ["date", "game", "players", "winners", "finished", "rules", "source", "id"]
    yield [*about, *each, "left", "ended_early"]
    for game in games:
        shown = scores(game) if _is_of_hands(game) else game.scores
        cells = [cell for pair in zip(game.players, shown, strict=True) for cell in pair]
        yield [
            game.date and game.date.replace("T", " "),
            game.game,
            ", ".join(game.players),
            ", ".join(game.winners),
            "yes" if game.finished else "no",
            *(full_title(game), game.source, game.id),
            *cells,
            *[None] * (len(each) - len(cells)),
            ", ".join(game.left),
            "yes" if game.ended_early else "no",
        ]


# Changes. Each function makes one, or is given what was made, and says what was done.


def export(history: History, games: Sequence[PastGame], path: Path, as_csv: bool) -> str:
    if as_csv:
        save_csv(path, csv_rows(games))
    else:
        history.backup(games).save(path)
    return say("history-exported", count=len(games), path=printable(path))


def imported(added: Added) -> str:
    counts = {"added": added.added - added.updated, "updated": added.updated, "known": added.known}
    clauses = [say(f"history-{what}", count=count) for what, count in counts.items() if count]
    clauses = clauses or [say("history-added", count=0)]
    first, middle, last = clauses[0], clauses[len(clauses) // 2], clauses[-1]
    games = say("history-clauses", count=len(clauses), first=first, middle=middle, last=last)
    sets = added.rule_sets and say("sets-restored", count=added.rule_sets)
    return str(Sentences(games, *counted_as(added.merges), sets))


def delete_warning(history: History, copies: Copies) -> str:
    """A warning says what deleting these copies of a game does to other people."""
    warnings = []
    if any(copy.table for copy in copies):
        where = "here" if history.device else "everywhere"
        warnings.append(say(f"history-delete-table-{where}"))
    if any(copy.device not in (None, history.device) for copy in copies):
        warnings.append(say("history-delete-phone-keeps"))
    return str(Sentences(*warnings))


def delete(history: History, game: PastGame, keep_copy: bool = True) -> str:
    copies, kept = history.delete(game, keep_copy)
    left = (printable(copy.place) for copy in copies if is_elsewhere(copy.place))
    told = Sentences(
        say("history-deleted"),
        keep_copy and delete_warning(history, copies),
        *(say("history-deleted-file-left", path=path) for path in left),
        kept and say("history-deleted-bring-back", path=printable(kept)),
    )
    return str(told)


def merge(history: History, name: str, into: str) -> str:
    name, into = history.merge(name, into)
    return say("history-merged", name=name, into=into)


def unmerge(history: History, name: str) -> str:
    parted = history.unmerge(name).items()
    return str(Sentences(*(say("history-unmerged", name=old, into=new) for old, new in parted)))


def counted_as(merges: Mapping[str, str]) -> list[str]:
    return [say("history-counted-as", name=name, into=into) for name, into in merges.items()]
