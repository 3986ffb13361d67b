"""Reading a record, in time linear in its size. It never guesses: a fault names its line."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain
from pathlib import Path

from threes.catalogue import Message, Sentences, did_you_mean, say
from threes.errors import RecordError, ThreesError
from threes.escaping import printable, quoted
from threes.files import reason
from threes.games.base import Rules
from threes.games.settings import Value, name_key, setting_name
from threes.record import advice
from threes.record.comings import is_coming, read_coming, seat_named
from threes.record.header import KNOWN_SETTINGS, Settings
from threes.record.marks import read_marked
from threes.record.model import Comments, Header, Record
from threes.record.text import MAX_BYTES, decoded, lines
from threes.record.words import is_turn

Line = tuple[int, str, str | None]
FileName = str | os.PathLike[str]

_TURN_LIKE = re.compile(r"score\b|[0-9⚀-⚅]", re.IGNORECASE)


def read_record(text: str, most_events: int | None = None) -> Record:
    """A game of more than `most_events` is refused there, and the rest is left unread."""
    notes, remaining = Comments(), lines(text)
    settings, first_turn = _read_top(remaining, notes)
    record = Record(settings.header(first_turn[0][0] if first_turn else None), notes=notes)
    unfinished: tuple[int, str] | None = None
    # With one die a total can pass for dice. This is the largest, while every turn looks like one.
    largest = 0 if record.header.rules.turn.dice == 1 else None
    for number, words, comment in chain(first_turn, remaining):
        if not words:
            notes.above.setdefault(len(record.turns), []).append(comment or "")
            continue
        if is_coming(words):
            record = _with_coming(record, words, number, unfinished, "format" in settings.values)
            notes.above.setdefault(len(record.turns), []).extend(filter(None, [comment]))
            unfinished = None
            continue
        if comment:
            notes.beside[len(record.turns)] = comment
        try:
            seat, turn = _whose_turn(words, record)
            if unfinished is None:
                _read_turn(seat, turn, record, most_events)
        except ThreesError as error:
            raise RecordError(error.args[0], number) from None
        if unfinished is not None:
            raise _unfinished(record, *unfinished, next_line=number)
        if record.state.turn_begun or not turn.strip(" ,/"):
            unfinished = number, turn
        if largest is not None:
            total = advice.bare_total(turn)
            largest = None if total is None else max(largest, total)
    if largest:
        notes.warning = advice.on_totals(largest, record.header.rules.turn)
    return record


def load_record(source: FileName) -> Record:
    """The record in a file, or on standard input if `source` is `-`."""
    with opened(source) as text:
        return read_record(text)


def load_header(source: FileName) -> Header:
    with opened(source) as text:
        return _read_top(lines(text), Comments())[0].header(None)


def read_house_rules(
    text: str, game: type[Rules] | None = None, named: bool = False
) -> tuple[type[Rules], dict[str, Value]]:
    """The game and settings at the top of a record. `game` stands in if it names none.

    With `named`, a setting given by name is left as written, for other players than the file's.
    """
    settings = _read_top(lines(text), Comments())[0]
    if not settings.values:
        raise RecordError(Message("record-no-settings"))
    game = game if game and "game" not in settings.values else settings.game()
    by_name = {name: value for name, value in settings.values.items() if named and ":" in value}
    return game, {k: by_name.get(k, value) for k, value in settings.house_rules(game).items()}


@contextmanager
def opened(source: FileName) -> Iterator[str]:
    """A file's text. Any fault found while it is open is blamed on the file by name."""
    try:
        yield decoded(contents(source, MAX_BYTES))
    except RecordError as error:
        raise error.within(name_of(source)) from None


def contents(source: FileName, most: int) -> bytes:
    """A file's bytes, stopping at one more than `most`. `-` is standard input."""
    try:
        if source == "-":
            return sys.stdin.buffer.read(most + 1) if sys.stdin else b""
        with Path(source).open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise RecordError(Message("record-cannot-read", reason=reason(error))) from None


def name_of(source: FileName) -> str:
    return say("record-standard-input") if source == "-" else printable(os.fspath(source))


def _read_top(remaining: Iterator[Line], notes: Comments) -> tuple[Settings, list[Line]]:
    """The settings, and the first line that is past them if there is one."""
    settings = Settings()
    titles: list[Line] = []  # Only those that could be a turn, once the settings are known.
    first_turn: list[Line] = []
    comments: list[str] = []
    for line in remaining:
        number, words, comment = line
        if not words:
            comments.append(comment or "")
            continue
        if setting := _as_setting(words, settings):
            settings.add(*setting, number)
        elif settings.values:
            first_turn = [line]
            break
        else:
            titles += [line] if ":" in words else []
            comments.append(words)
        notes.top += [*comments, *filter(None, [comment])]
        comments = []
    notes.above[0] = comments
    players = {*map(name_key, settings.players)}
    for number, words, _ in titles:
        name, _, turn = words.partition(":")
        if name_key(name) in players and _is_like_a_turn(turn, settings):
            raise RecordError(Message("record-turn-before-settings"), number)
    if first_turn and ":" not in first_turn[0][1] and not is_coming(first_turn[0][1]):
        raise RecordError(_not_a_turn(first_turn[0][1]), first_turn[0][0])
    return settings, first_turn


def _as_setting(words: str, settings: Settings) -> tuple[str, str] | None:
    key, colon, value = (part.strip(" ") for part in words.partition(":"))
    if is_coming(words) and settings.players:
        return None
    if colon and any(name_key(key) == name_key(name) for name in settings.players):
        return None
    if "=" in key or (not colon and "=" in words):
        key, _, value = words.partition("=")
        return key.strip(" "), value.strip(" ")
    if not colon:
        return None
    name = setting_name(key)
    if name in KNOWN_SETTINGS or "=" in value or (name == "date" and settings.values):
        return key, value
    if settings.values:
        is_turn_like = _is_like_a_turn(value, settings) and not did_you_mean(name, KNOWN_SETTINGS)
        return None if is_turn_like else (key, value)
    # Above the settings, `Family night: 2026` is a title, and `goal: 50` a slip.
    is_number = re.fullmatch(r"[+-]?[0-9]+", value)
    is_setting = is_number and (" " not in key or did_you_mean(name, KNOWN_SETTINGS))
    return (key, value) if is_setting else None


def _is_like_a_turn(words: str, settings: Settings) -> bool:
    if _TURN_LIKE.match(words.strip()):
        return True
    return "game" in settings.values and is_turn(words, settings.game().known_turn())


def _with_coming(
    record: Record, words: str, number: int, unfinished: tuple[int, str] | None, saved: bool
) -> Record:
    try:
        changed = record.with_coming(*read_coming(words, record.header.players, saved))
    except ThreesError as error:
        raise RecordError(error.args[0], number) from None
    if unfinished and not changed.interludes[-1].ends_turn:
        raise _unfinished(record, *unfinished, next_line=number)
    return changed


@lru_cache(16)
def _seats(players: tuple[str, ...]) -> dict[str, int]:
    return {name_key(name): seat for seat, name in enumerate(players)}


def _whose_turn(words: str, record: Record) -> tuple[int, str]:
    name, colon, turn = words.partition(":")
    if colon and (seat := _seats(record.header.players).get(name_key(name))) is not None:
        return seat, turn
    if "=" in words or (colon and setting_name(name) in KNOWN_SETTINGS):
        raise RecordError(Message("record-setting-after-turn"))
    if not colon:
        raise RecordError(_not_a_turn(words))
    return seat_named(name, record.header.players), turn  # Which refuses it.


def _read_turn(seat: int, turn: str, record: Record, most_events: int | None) -> None:
    state, names = record.state, record.header.players
    if state.finished:
        by_the_rules = not record.interludes_before(len(record.turns))
        why = by_the_rules and state.rules.match.why_over(state.standing)
        raise RecordError(Sentences(Message("record-game-over"), why))
    if seat in state.standing.left:
        raise RecordError(Message("coming-turn-after-leaving", name=names[seat]))
    if seat != state.seat:
        fault = Message("record-out-of-turn", due=names[state.seat], name=names[seat])
        raise RecordError(Sentences(fault, state.rules.match.why_this_order(state.standing)))
    try:
        read_marked(turn, record, most_events)
    except RecordError:  # It is no fault of this turn's words.
        raise
    except ThreesError as error:
        raise RecordError(Sentences(*error.args, advice.on_words(turn, state))) from None


def _unfinished(record: Record, line: int, turn: str, next_line: int) -> RecordError:
    state = record.state
    fault = Message(
        "record-unfinished", name=record.header.players[state.seat], line=str(next_line)
    )
    how = state.rules.turn.unfinished
    return RecordError(Sentences(fault, how, advice.on_words(turn, state)), line)


def _not_a_turn(words: str) -> Message:
    return Message("record-not-a-turn", given=quoted(words))
