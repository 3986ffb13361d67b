"""Checking a record's dice against the commitment that was made before the game began."""

from collections.abc import Iterator

from threes.catalogue import Message
from threes.dice import DiceStream, commitment_to
from threes.errors import ThreesError
from threes.games.events import Dice, Score
from threes.record.model import PlayedTurn, Proof, Record


def verified(record: Record) -> Proof:
    """The record's proof, once every die has been found to follow from it."""
    proof = record.header.proof
    if proof is None or record.header.real_dice:
        raise ThreesError(Message("table-proof-none"))
    if proof.secret is None:
        raise ThreesError(Message("table-proof-no-secret"))
    if commitment_to(proof.secret) != proof.commitment:
        raise ThreesError(Message("table-proof-wrong-secret"))
    _check_dice(record, DiceStream.from_secret(proof.secret, proof.entropy))
    if not record.state.finished:
        raise ThreesError(Message("table-proof-unfinished"))
    return proof


def _every_turn(record: Record) -> Iterator[PlayedTurn]:
    """Those that were abandoned drew dice too."""
    for index in range(len(record.turns) + 1):
        yield from filter(None, (each.abandoned for each in record.interludes_before(index)))
        yield from record.turns[index : index + 1]


def _check_dice(record: Record, stream: DiceStream) -> None:
    drawn = 0
    for number, turn in enumerate(_every_turn(record), 1):
        place = {"number": str(number), "name": record.header.players[turn.seat]}
        for event in turn.events:
            if isinstance(event, Score):
                raise ThreesError(Message("table-proof-bare-score", **place))
            if isinstance(event, Dice):
                promised = Dice(stream.faces(drawn, len(event.faces), record.header.rules.turn.die))
                if event != promised:
                    fault = Message(
                        "table-proof-wrong-roll", roll=event, promised=promised, **place
                    )
                    raise ThreesError(fault)
                drawn += len(event.faces)
