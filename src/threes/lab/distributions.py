"""A turn's score and a game's length have exact distributions."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from threes.bots.kinds import Bot
from threes.display import Displayed
from threes.errors import IllegalMove
from threes.games.base import Rules, State
from threes.lab.asking import Ended, asking, walk
from threes.lab.duel import Duel, OutOfReach
from threes.lab.grade import most_work


class Distribution(dict[int, float], Displayed):
    """It maps each value, ascending, to its chance. The rest of 1 is the chance of no end."""

    def __init__(self, chances: Iterable[tuple[int, float]] = (), what: str = "") -> None:
        super().__init__(sorted((value, chance) for value, chance in chances if chance))
        self.what = what

    @property
    def mean(self) -> float | None:
        """The mean leaves out what never ends."""
        ends = sum(self.values())
        return sum(value * chance for value, chance in self.items()) / ends if ends else None


def turn_scores(state: State, bot: Bot) -> Distribution:
    """This gives the chance of each score that the card may show for this turn."""
    if state.finished:
        raise IllegalMove("The game is over, so there is no turn to play.")
    rules, standings, chances = state.rules, [state.standing], defaultdict[int, float](float)
    choose = asking(bot, rules, standings)
    for found in walk(rules, standings, choose, state.hand, in_full=bot.own):
        if isinstance(found, Ended):
            chances[rules.match.after(state.standing, found.end)[1].points] += found.chances.item()
    return Distribution(chances.items(), "A turn's score")


def game_lengths(rules: Rules, bots: Sequence[Bot]) -> Distribution:
    """This gives the chance of each number of turns, with the bots seated in this order."""
    try:
        duel = Duel(rules, most_work(bots))
        return lengths(enumerate(duel.lengths(duel.policy(bots[0]), duel.policy(bots[-1])), 1))
    except OutOfReach as refusal:
        raise OutOfReach(refusal.takes, "The exact length of a game") from None


def lengths(chances: Iterable[tuple[int, float]]) -> Distribution:
    return Distribution(chances, "Turns in a game, all players together")
