"""A turn in the record's words, as people type it on a line or at a prompt, and back again."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import Literal

from threes.catalogue import Listed, Message, Sentences, did_you_mean
from threes.errors import IllegalMove, UnreadableMove
from threes.escaping import quoted
from threes.games.base import State
from threes.games.die import RECORD_WORDS, Die
from threes.games.events import BANK, ROLL, Box, Dice, Event, Keep, Move, OwnMove, Score
from threes.games.outcome import TurnEnd
from threes.games.settings import setting_name, whole_number
from threes.games.turns.base import AnyTurn
from threes.record.model import Step

Written = Event | Literal["keep all", "bust"]  # Those two take their meaning from the position.

_PLAIN = str.maketrans("⚀⚁⚂⚃⚄⚅−–，／０１２３４５６７８９", "123456--,/0123456789", "\ufe0e\ufe0f")
_PHRASE = r"""[\s,]*(?:
        (?P<own>OWN)\b
      | score\s*(?P<points>[+-]?[0-9]+(?:[,.\s][0-9]{3})*(?![0-9]))  # 1.000 is refused whole.
        (?:[\s,]*box\s+(?P<in_box>[\w\s-]+))?
      | box\s+(?P<box>[\w\s-]+)
      | keep[\s,]*(?P<keep>all\b|none\b|DICE)
      | (?P<dice>DICE)
      | (?P<bank>bank|stop|hold)\b
      | (?P<stand>stand)\b
      | (?P<bust>bust(?:ed)?|farkled?)\b!?
      | /
      | (?P<other>[^\s,/]+)
      | \Z)"""
_INCOMPLETE = ("keep", "score", "box", "roll")  # Each needs more words, or other ones.
_dice = lru_cache(4096)(Dice)  # Shared: a long record holds millions.


def read_steps(words: str, state: State) -> Iterator[Step]:
    """What some words of one turn stand for, each event applied in turn from `state`."""
    end: TurnEnd | None = None
    last: Written | None = None
    read = _remembered if len(words) < 100 else _written
    for event in read(words, state.rules.turn):
        if end is None:
            event = _spelled_out(event, state)
            if _keeps_whole_hand(event, state) and "box" in words.casefold():
                continue
            yield (step := Step(state, event, *state.step(event)))
            state, end = step.after, step.end
        elif not _repeats(event, last, end):
            if _is_free_roll_of_one(event, last, state):
                raise IllegalMove(Message("refusal-free-roll-of-one"))
            over = "beaten" if end.ending == "beaten" else "game" if state.finished else "turn"
            raise IllegalMove(
                Message("record-after-end", over=over, last=last, given=quoted(event))
            )
        last = event


def read_move(words: str, state: State) -> Move:
    """One choice: `roll`, `bank`, `keep 3 1` or `box ones`. The rules have yet to see it."""
    if words.strip().casefold() == "roll":
        return ROLL
    events = [_spelled_out(event, state) for event in _written(words, state.rules.turn)]
    if any(isinstance(event, Dice | Score) for event in events):
        raise IllegalMove(Message("record-program-rolls", move=state.moves()[0]))
    if len(events) == 1 and isinstance(events[0], Move):
        return events[0]
    raise UnreadableMove(Message("record-several-moves" if events else "record-no-move"))


def write_turn(events: Iterable[Event], dice: int) -> str:
    """The words for a turn of a game with so many dice."""
    words: list[str] = []
    last: Event | None = None
    for event in events:
        if needs_slash(last, event, dice):
            words.append("/")
        words.append(str(last := event))
    return " ".join(words)


def needs_slash(last: Event | None, event: Event, dice: int) -> bool:
    """A slash goes before a roll that could be read as part of what came before it."""
    return isinstance(event, Dice) and last is not None and (dice > 1 or not isinstance(last, Dice))


def faces_in(words: str, turn: AnyTurn) -> list[str]:
    """The words have these among their rolls, whether or not the die has such faces."""
    face = _patterns(turn.die, turn.own_moves)[1]
    return face.findall(" ".join(phrase["dice"] or "" for phrase in _phrases(words, turn)))


def is_turn(words: str, turn: AnyTurn) -> bool:
    """Words could be a turn if each is a face or a move of this game, legal or not."""
    return bool(words.strip()) and not any(phrase["other"] for phrase in _phrases(words, turn))


def _phrases(words: str, turn: AnyTurn) -> Iterator[re.Match[str]]:
    return _patterns(turn.die, turn.own_moves)[0].finditer(words.translate(_PLAIN).casefold())


def _written(words: str, turn: AnyTurn) -> Iterator[Written]:
    """Events as written, before the rules see them."""
    die, face = turn.die, _patterns(turn.die, turn.own_moves)[1]
    for phrase in _phrases(words, turn):
        if phrase["dice"]:
            faces = tuple(map(die.read, face.findall(phrase["dice"])))
            rolls = zip(faces) if turn.dice == 1 else [faces]
            yield from (_dice(roll, die) for roll in rolls)
        elif phrase["own"]:
            yield OwnMove(" ".join(phrase["own"].split()))
        elif phrase["bank"]:
            yield BANK
        elif phrase["bust"]:
            yield "bust"
        elif phrase["stand"] or phrase["keep"] == "all":
            yield "keep all"
        elif phrase["keep"]:
            kept = [] if phrase["keep"] == "none" else face.findall(phrase["keep"])
            yield Keep(kept, die)
        elif phrase["box"]:
            yield Box(setting_name(phrase["box"]))
        elif phrase["points"]:
            if (points := whole_number(phrase["points"])) is None:
                raise UnreadableMove(Message("record-not-a-score", given=quoted(phrase["points"])))
            yield Score(points, phrase["in_box"] and setting_name(phrase["in_box"]))
        elif (word := phrase["other"]) in _INCOMPLETE:
            raise UnreadableMove(Message(f"record-bare-{word}"))
        elif word and any(move.startswith(f"{word} ") for move in turn.own_moves):
            moves = Listed(move for move in turn.own_moves if move.startswith(f"{word} "))
            given = quoted(words[phrase.start("other") :].strip())
            raise UnreadableMove(Message("record-unknown-own-move", given=given, moves=moves))
        elif word:
            unknown = Message("record-unknown-word", given=quoted(word))
            known = ["bank", *_INCOMPLETE, *turn.own_moves, *die.names]
            raise UnreadableMove(Sentences(unknown, did_you_mean(word, known)))


@lru_cache(1024)
def _remembered(words: str, turn: AnyTurn) -> tuple[Written, ...]:
    return tuple(_written(words, turn))


@cache
def _patterns(die: Die, moves: tuple[OwnMove, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """The first pattern finds a phrase, and the second each face among a phrase's dice."""
    longest_first = sorted(moves, key=len, reverse=True)
    own = "|".join(move.replace(" ", r"\s+") for move in longest_first) or "(?!)"
    names = sorted((name.casefold() for name in die.names), key=len, reverse=True)
    lettered = [name for name in names if name.isalpha()]
    clash = any(long.startswith(short) for long, short in combinations(names, 2))
    if clash or any(len(name) > 1 for name in lettered) or min(die.faces) < 0:
        face, run = r"[^\s,]+", rf"(?:{'|'.join(['-?[0-9]+', *lettered])})\b"
    else:  # They can be run together, as in `331` or `AAK910`.
        face, alone = "|".join([*names, r"[^\s,]"]), "(?![a-z])" if lettered else ""
        run = f"[0-9{''.join(lettered)}]++{alone}"
    # With faces called B, A, N and K, `bank` is still the move.
    no_move = rf"(?!(?:{own}|{RECORD_WORDS.pattern})\b)" if lettered else ""
    dice = rf"(?:{no_move}{run}[\s,]*)+"
    phrase = _PHRASE.replace("OWN", own).replace("DICE", dice)
    return re.compile(phrase, re.VERBOSE), re.compile(face)


def _spelled_out(event: Written, state: State) -> Event:
    match = state.rules.match
    if event == "bust":
        return state.rules.turn.bare_bust(state.hand, state.turn_begun)
    if not isinstance(event, Event):
        if not state.roll and not any(isinstance(move, Keep) for move in state.moves()):
            raise IllegalMove(Message("record-nothing-to-keep"))
        if not state.roll:  # The hand does not say which dice are all of them.
            raise UnreadableMove(Message("record-bare-keep"))
        return Keep(state.roll, state.rules.turn.die)
    if isinstance(event, Box):
        return Box(match.box_named(event.name))
    if isinstance(event, Score) and event.box:
        return Score(event.points, match.box_named(event.box))
    return event


def _keeps_whole_hand(event: Event, state: State) -> bool:
    """People write `keep all` before a box; it changes nothing."""
    return isinstance(event, Keep) and bool(state.offers) and event.faces == state.roll


def _is_free_roll_of_one(event: Written, last: Written | None, state: State) -> bool:
    """Whether a word after the turn's end asks to roll its lone last die again."""
    wants_one = isinstance(event, Keep) and state.rules.turn.is_free_roll(event)
    return wants_one and isinstance(last, Dice) and len(last.faces) == 1


def _repeats(event: Written, last: Written | None, end: TurnEnd) -> bool:
    """Whether a word after the turn's end only says what the last roll did by itself."""
    if not isinstance(last, Dice):
        return False
    if event == "bust":
        return end.ending in ("bust", "penalty", "wipeout")
    if end.ending in ("limit", "safe"):
        return event == BANK
    return end.ending in ("score", "perfect", "outright") and event in (
        "keep all",
        Keep(last.faces, last.die),
    )
