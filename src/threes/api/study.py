"""These functions make positions, and tell what they are worth."""

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any

from threes.api.given import Named, a_list
from threes.coach.facts import Hint
from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import State
from threes.games.description import Description
from threes.present.hint import advice
from threes.record.choosing import chosen, rules_for

if TYPE_CHECKING:
    from threes.coach.answer import Answer
    from threes.solver.arrays import Arrays

LISTS = {
    "rolloff": "[2]",
    "scores": "[41, 49]",
    "stacks": "[4, 6]",
    "farkles": "[2, 0]",
    "kept": "[3, 1]",
    "roll": "[2, 6, 3]",
    "boxes": "['ones', 'yacht']",
}


@dataclass(frozen=True)
class WordedHint(Hint):
    sentence: str


def start(game: Named, seats: int = 2, **settings: object) -> State:
    """This is the position before the first roll."""
    return rules_for(game, seats, settings).start()


def position(game: Named, **parts: Any) -> State:
    """This makes a position from the flags of `threes hint`, as keywords, and any settings."""
    given = {field.name: parts.pop(field.name, None) for field in fields(Description)}
    for name, example in LISTS.items():
        if given[name] is not None:
            given[name] = a_list(given[name], name, example)
    kind, settings = chosen(game, parts)
    return kind.position(settings, Description(**given))


def solve(
    game: Named, seats: int = 2, *, cache: bool = True, fair: bool = False, **settings: object
) -> "Answer":
    """This gives each seat's chance under best play; or, alone, the best mean result."""
    rules = rules_for(game, seats, settings)
    from threes.coach.answer import answer, fair_answer
    from threes.solver.cache import bypassed
    from threes.solver.library import solution

    with bypassed(not cache):
        return (fair_answer if fair else answer)(solution(rules.match), rules)


def hint(position: State) -> WordedHint:
    """A hint has the value of every legal move, and the best one."""
    if not isinstance(position, State):
        examples = "game.position or threes.position('push', turn=9)"
        raise SettingError(f"hint takes a position, such as {examples}, not {quoted(position)}.")
    from threes.coach.advice import hint

    found = hint(position)
    return WordedHint(**vars(found), sentence=advice(found))


def policy(game: Named, seats: int = 2, **settings: object) -> "Arrays":
    """The policy has each position's best move and values, as a NumPy array for each column."""
    rules = rules_for(game, seats, settings)
    from threes.lab.policy import listed, positions_of
    from threes.solver.library import solution

    positions = positions_of(rules)
    return listed(rules, solution(rules.match), positions)
