"""The form on which a player describes a position, and the position that their answers make."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from threes.catalogue import Message, Sentences, has, say
from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import Rules, State
from threes.games.description import Description
from threes.games.matches.base import AnyMatch
from threes.games.matches.rounds import Rounds, RoundStanding
from threes.games.settings import whole_number
from threes.games.turns.reroll import Reroll
from threes.present.labels import box_label

# By the name of a blank: its numbers as typed, its faces by name, or the slots that are ticked.
Answers = Mapping[str, Sequence[str]]
Kind = Literal["numbers", "dice", "ticks"]
BY_PLAYER = ("scores", "stacks", "farkles")


@dataclass(frozen=True)
class Slot:
    """One number of a blank, or one thing to tick."""

    name: str
    label: str
    usual: str = ""  # The number that is taken if none is typed.


@dataclass(frozen=True)
class Blank:
    """One part of a description, for a player to fill in."""

    name: str
    kind: Kind
    label: str
    help: str
    slots: Sequence[Slot] = ()


def blanks(rules: Rules, players: int) -> list[Blank]:
    """These are the parts that bear on a position under these rules, whatever their own seats."""
    return [*_of_match(rules, players), *_of_turn(rules)]


def _of_match(rules: Rules, players: int) -> Iterator[Blank]:
    match = rules.match
    rounds = match.rounds if isinstance(match, Rounds) else None
    chips = match.chips if isinstance(match, Rounds) else None
    if rounds and rounds > 1:
        yield _number("round", 1, rounds=rounds, chips=bool(chips))
    if chips:
        yield _for_each("stacks", players, chips - 1)
        yield _number("pot", players)
        if players > 1:
            yield _blank("rolloff", "ticks", _for_each("stacks", players, 0).slots[1:])
    elif _has_totals(match):
        yield _for_each("scores", players, 0, rounds=bool(rounds))
    if rules.values.get("three-farkles"):
        yield _for_each("farkles", players, 0)
    if players > 1 and _needs_to_beat(match):
        yield _number("to-beat") if rules.turn.has_points else _blank("to-beat", "dice", hands=True)
        if players > 2:
            yield _number("tied")
            yield _number("after")
    elif players > 1 and (rounds or rules.values.get("finish") == "round"):
        yield _number("after", players - 1 if rounds else None)
    if match.boxes:
        yield _blank("boxes", "ticks", [Slot(box, box_label(box)) for box in match.boxes])
    if match.bonus:
        yield _number("upper", 0)


def _of_turn(rules: Rules) -> Iterator[Blank]:
    turn, values = rules.turn, rules.values
    hand = turn.start(0)
    if "turn" in turn.parts and hasattr(hand, "total"):
        yield _number("turn", 0)
    if turn.to_roll(hand):  # A turn of one's own may begin with a choice, and then takes no roll.
        yield from (_blank(part, "dice") for part in ("kept", "roll") if part in turn.parts)
    if isinstance(turn, Reroll) or values.get("max-rolls"):
        yield _number("rolls")
    switches = ["warned"] if values.get("bust") == "double" else []
    if getattr(hand, "free_used", None) is not None:
        switches += ["free-used", "keep-two"]
    for name in switches:
        yield _blank(name, "ticks", [Slot(name, say(f"asking-{name}.tick"))])


def _has_totals(match: AnyMatch) -> bool:
    return not isinstance(match, Rounds) or match.banks or (match.rounds > 1 and not match.chips)


def _needs_to_beat(match: AnyMatch) -> bool:
    """Totals have this round's scores in them, so they say enough unless the lead is earned."""
    return isinstance(match, Rounds) and (
        not _has_totals(match) or match.lead in ("winner", "loser")
    )


def _blank(name: str, kind: Kind, slots: Sequence[Slot] = (), **facts: object) -> Blank:
    key = f"asking-{name}"
    about = say(f"{key}.help", **{"hands": False, **facts}) if has(f"{key}.help") else ""
    return Blank(name, kind, _label(name, kind == "dice"), about, slots)


def _label(name: str, hands: bool) -> str:
    return say(f"asking-{name}", hands=hands)


def _number(name: str, usual: int | None = None, **facts: object) -> Blank:
    slot = Slot(name, _label(name, False), "" if usual is None else str(usual))
    return _blank(name, "numbers", [slot], **facts)


def _for_each(name: str, players: int, usual: int, **facts: object) -> Blank:
    labels = {n: say("asking-player", place=n, players=players) for n in range(1, players + 1)}
    slots = [Slot(str(place), label, str(usual)) for place, label in labels.items()]
    return _blank(name, "numbers", slots, **facts)


def position_from(rules: Rules, players: int, answers: Answers) -> State:
    """Answers to blanks that these rules lack are passed over, so a form can keep them."""
    rules = rules.of(players, rules.values)
    parts: dict[str, Any] = {
        blank.name.replace("-", "_"): _read(blank, answers.get(blank.name, ()))
        for blank in blanks(rules, players)
    }
    described = Description(**parts)
    try:
        state = rules.described(described)
        is_unsaid = described.to_beat is None and not _has_totals(rules.match)
        if is_unsaid and isinstance(now := state.standing, RoundStanding) and now.results:
            raise SettingError(Message("refusal-give-to-beat"))
    except SettingError as error:
        raise SettingError(Sentences(_in_the_forms_words(error.args[0], rules))) from None
    return state


def _read(blank: Blank, given: Sequence[str]) -> object:
    if blank.kind == "dice":
        return list(given) or None
    if blank.name == "boxes":
        if not (still_open := [slot.name for slot in blank.slots if slot.name not in given]):
            raise SettingError(Message("asking-all-filled"))
        return still_open
    if blank.name == "rolloff":
        return [int(slot.name) for slot in blank.slots if slot.name in given] or None
    if blank.kind == "ticks":
        return bool(given) or None
    typed = dict(enumerate(text.strip() for text in given))
    texts = [typed.get(place) or slot.usual for place, slot in enumerate(blank.slots)]
    numbers = [whole_number(text) for text in texts]
    for text, number in zip(texts, numbers, strict=True):
        if text and number is None:
            raise SettingError(Message("asking-no-number", label=blank.label, given=quoted(text)))
    return numbers if blank.name in BY_PLAYER else numbers[0]


def _in_the_forms_words(fault: object, rules: Rules) -> object:
    """A refusal names a part by its flag, which a form's reader has never seen."""
    if isinstance(fault, Sentences):
        return Sentences(*(_in_the_forms_words(each, rules) for each in fault.sentences))
    if not isinstance(fault, Message):
        return fault
    facts = {
        name: _label(str(fact), not rules.turn.has_points)
        if name in ("part", "name", "needs") and has(f"asking-{fact}")
        else fact
        for name, fact in fault.facts.items()
    }
    is_worded = has(key := f"asking-{fault.key}") and isinstance(facts.get("part", ""), str)
    return Message(key, hands=not rules.turn.has_points, **facts) if is_worded else fault
