"""The words for each kind of match."""

from typing import Any

from threes.games.base import State
from threes.games.matches.banked_rounds import BankedRounds
from threes.games.matches.base import AnyMatch
from threes.games.matches.race import Race
from threes.games.matches.rounds import Rounds
from threes.games.matches.scorecard import Scorecard
from threes.present.matches.base import MatchWords
from threes.present.matches.race import RaceWords
from threes.present.matches.rounds import BankedRoundsWords, RoundsWords
from threes.present.matches.scorecard import ScorecardWords
from threes.present.turns import turn_words
from threes.solver.playing import among_players

_WORDS: dict[type, type[MatchWords[Any, Any]]] = {
    Race: RaceWords,
    BankedRounds: BankedRoundsWords,
    Rounds: RoundsWords,
    Scorecard: ScorecardWords,
}


def match_words(match: AnyMatch) -> MatchWords[AnyMatch, Any]:
    return next(words for kind, words in _WORDS.items() if isinstance(match, kind))(match)


def position(state: State) -> str:
    """Where the mover stood, to go with a mistake."""
    state = among_players(state)
    return match_words(state.rules.match).position(
        state.standing, turn_words(state.rules.turn).position(state.hand)
    )
