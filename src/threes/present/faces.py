"""A die's faces: how each is drawn, and which keys enter it."""

from threes.catalogue import say
from threes.games.die import CARDS, PIPS, Faces
from threes.games.turns.base import AnyTurn
from threes.present.felt import Face
from threes.present.turns import turn_words


def faces_of(turn: AnyTurn) -> list[Face]:
    die = turn.die
    pips = set(die.names) <= set(PIPS.names)
    codes = die.names if die == CARDS else _codes(die.faces, die.names)
    one_key_each = len({code[0] for code in codes}) == len(codes)
    return [
        Face(
            face,
            name,
            pips,
            typed=(code, "0") if code == "10" and die == CARDS else (code,),
            key=code[0] if one_key_each else None,
            keep_label=say("felt-keep-the", face=name),
            rolled_label=say("felt-rolled", face=turn_words(turn).a_face(face)),
        )
        for face, name, code in zip(die.faces, die.names, codes, strict=True)
    ]


def _codes(faces: Faces, names: tuple[str, ...]) -> tuple[str, ...]:
    """The faces' numbers, or else their places, all of one length so that none begins another."""
    numbers = faces if all(map(str.isdigit, names)) else range(1, len(faces) + 1)
    return tuple(str(number).zfill(len(str(numbers[-1]))) for number in numbers)
