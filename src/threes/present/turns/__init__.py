"""The words and the drawing for each kind of turn."""

from typing import Any

from threes.games.farkle import FarkleTurn
from threes.games.low import FiveDice
from threes.games.poker_dice import PokerTurn
from threes.games.push import OneDie
from threes.games.turns.base import AnyTurn
from threes.games.turns.keep_one import KeepOne
from threes.games.turns.keep_scoring import KeepScoring
from threes.games.turns.reroll import Reroll
from threes.games.turns.roll_or_bank import RollOrBank
from threes.games.two_dice_pig import TwoDice
from threes.games.yacht import YachtTurn
from threes.present.turns import farkle, keep_one, keep_scoring, reroll, roll_or_bank
from threes.present.turns.drawing import Drawing
from threes.present.turns.words import TurnWords

_KINDS: dict[type, tuple[type[TurnWords[Any]], type[Drawing[Any]]]] = {
    RollOrBank: (roll_or_bank.RollOrBankWords, roll_or_bank.RollOrBankDrawing),
    OneDie: (roll_or_bank.OneDieWords, roll_or_bank.RollOrBankDrawing),
    TwoDice: (roll_or_bank.TwoDiceWords, roll_or_bank.RollOrBankDrawing),
    KeepOne: (keep_one.KeepOneWords, keep_one.KeepOneDrawing),
    FiveDice: (keep_one.FiveDiceWords, keep_one.KeepOneDrawing),
    Reroll: (reroll.RerollWords, reroll.RerollDrawing),
    YachtTurn: (reroll.YachtWords, reroll.RerollDrawing),
    PokerTurn: (reroll.PokerWords, reroll.RerollDrawing),
    KeepScoring: (keep_scoring.KeepScoringWords, keep_scoring.KeepScoringDrawing),
    FarkleTurn: (farkle.FarkleWords, keep_scoring.KeepScoringDrawing),
}
_PLAIN = TurnWords, Drawing  # For a turn that is not listed, from its dice and its moves.


def turn_words(turn: AnyTurn) -> TurnWords[AnyTurn]:
    words, _ = _KINDS.get(type(turn), _PLAIN)
    return words(turn)


def drawing_for(turn: AnyTurn) -> type[Drawing[Any]]:
    _, drawing = _KINDS.get(type(turn), _PLAIN)
    return drawing
