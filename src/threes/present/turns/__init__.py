"""The words for each kind of turn."""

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
from threes.games.yacht import YachtTurn
from threes.present.turns.keep_one import FiveDiceWords, KeepOneWords
from threes.present.turns.keep_scoring import FarkleWords, KeepScoringWords
from threes.present.turns.plain import TurnWords
from threes.present.turns.reroll import PokerWords, RerollWords, YachtWords
from threes.present.turns.roll_or_bank import OneDieWords, RollOrBankWords

_WORDS: dict[type, type[TurnWords[Any]]] = {
    RollOrBank: RollOrBankWords,
    OneDie: OneDieWords,
    KeepOne: KeepOneWords,
    FiveDice: FiveDiceWords,
    Reroll: RerollWords,
    YachtTurn: YachtWords,
    PokerTurn: PokerWords,
    KeepScoring: KeepScoringWords,
    FarkleTurn: FarkleWords,
}


def turn_words(turn: AnyTurn) -> TurnWords[AnyTurn]:
    """A turn that is not listed gets plain words, from its dice and its moves."""
    return _WORDS.get(type(turn), TurnWords)(turn)
