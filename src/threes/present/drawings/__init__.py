"""How each kind of turn is drawn."""

from typing import Any

from threes.games.turns.base import AnyTurn
from threes.games.turns.keep_one import KeepOne
from threes.games.turns.keep_scoring import KeepScoring
from threes.games.turns.reroll import Reroll
from threes.games.turns.roll_or_bank import RollOrBank
from threes.present.drawings.keep_one import KeepOneDrawing
from threes.present.drawings.keep_scoring import KeepScoringDrawing
from threes.present.drawings.plain import Drawing
from threes.present.drawings.reroll import RerollDrawing
from threes.present.drawings.roll_or_bank import RollOrBankDrawing

_DRAWINGS: dict[type, type[Drawing[Any]]] = {
    RollOrBank: RollOrBankDrawing,
    KeepOne: KeepOneDrawing,
    Reroll: RerollDrawing,
    KeepScoring: KeepScoringDrawing,
}


def drawing_for(turn: AnyTurn) -> type[Drawing[Any]]:
    """A turn that is not listed gets a plain drawing, from its dice and its moves."""
    return next((each for kind, each in _DRAWINGS.items() if isinstance(turn, kind)), Drawing)
