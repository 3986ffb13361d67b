"""The words for each kind of match."""

from typing import Any

from threes.games.matches.banked_rounds import BankedRounds
from threes.games.matches.base import AnyMatch
from threes.games.matches.race import Race
from threes.games.matches.rounds import Rounds
from threes.games.matches.scorecard import Scorecard
from threes.present.matches.base import MatchWords
from threes.present.matches.race import RaceWords
from threes.present.matches.rounds import BankedRoundsWords, RoundsWords
from threes.present.matches.scorecard import ScorecardWords

_WORDS: dict[type, type[MatchWords[Any, Any]]] = {
    Race: RaceWords,
    BankedRounds: BankedRoundsWords,
    Rounds: RoundsWords,
    Scorecard: ScorecardWords,
}


def match_words(match: AnyMatch) -> MatchWords[AnyMatch, Any]:
    return next(words for kind, words in _WORDS.items() if isinstance(match, kind))(match)
