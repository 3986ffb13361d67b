"""Best play, boiled down to what a person can carry to the table: a card, or charts."""

from collections.abc import Iterator, Sequence
from typing import Any

from threes.catalogue import Listed, decimal, percent, say
from threes.coach.answer import Answer
from threes.games.base import Rules
from threes.present.report import Part, Report
from threes.present.strategy.banked_rounds import BankedStrategy
from threes.present.strategy.base import Strategy
from threes.present.strategy.race import RaceStrategy
from threes.present.strategy.rounds import RoundsStrategy
from threes.present.strategy.scorecard import ScorecardStrategy
from threes.solver.race.base import RaceSolution
from threes.solver.rounds.base import RoundsSolution
from threes.solver.scorecard.best_mean import BestMean
from threes.solver.solution import Solution


def strategy_of(solution: Solution[Any], rules: Rules) -> Strategy[Any]:
    if isinstance(solution, RaceSolution):
        return RaceStrategy(solution, rules)
    if isinstance(solution, RoundsSolution):
        return (BankedStrategy if rules.match.banks else RoundsStrategy)(solution, rules)
    assert isinstance(solution, BestMean)
    return ScorecardStrategy(solution, rules)


def answer_title(game: str, seats: int, answer: Answer) -> str:
    return say("study-title", game=game, seats=seats, method=answer.method)


def answer_report(title: str, answer: Answer, card: Sequence[Part] = ()) -> Report:
    return Report(title, [Part(lines=list(_answer_lines(answer))), *card])


def _answer_lines(answer: Answer) -> Iterator[str]:
    if answer.head_start is not None:
        # They are written as `--head-start` takes them, with no separator of thousands.
        yield say("study-fair-starts", starts=Listed(map(str, answer.head_start), "plain"))
    for seat, chance in enumerate(answer.win or (), 1):
        shown = percent(chance, 4) if answer.method == "exact" else f"≈{percent(chance, 1)}"
        yield say("study-seat-wins", seat=seat, chance=shown)
    if answer.mean_turns is not None:
        yield say("study-mean-turns", turns=decimal(answer.mean_turns, 4))
    if answer.mean_score is not None:
        key = "study-mean-score-blind" if answer.win else "study-mean-score"
        yield say(key, score=decimal(answer.mean_score, 4))
    if answer.residual:
        yield say("study-unsettled", change=f"{answer.residual:.1e}")
