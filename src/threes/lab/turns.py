"""A bot's whole turn is a distribution of outcomes, which can be drawn or summed in one step."""

import numpy as np

from threes.bots.kinds import Bot
from threes.bots.solved import guide_of, noise_of
from threes.games.base import Rules
from threes.lab.asking import Ended, asking, walk
from threes.lab.situations import standings_of
from threes.solver.arrays import Floats
from threes.solver.batch import Batch
from threes.solver.simple_policies import at_random, by_habit


def outcome_chances(bot: Bot, rules: Rules, batch: Batch) -> Floats:
    """The chances are shaped (rows, outcomes). A row falls short of 1 if its turn may not end."""
    match bot.manner:
        case "solved":
            return guide_of(bot.kind, rules).outcome_chances(batch, noise_of(bot.kind, rules))
        case "habit":
            return by_habit(batch, bot.hold_at)
        case "random":
            return at_random(batch)
    return walked(bot, rules, batch)


def walked(bot: Bot, rules: Rules, batch: Batch) -> Floats:
    """This finds the same chances by asking about every position, which any bot allows."""
    chances, standings = np.zeros((len(batch), batch.outcomes)), standings_of(batch)
    choose = asking(bot, rules, standings, for_any_tie=True)
    for found in walk(rules, standings, choose, in_full=bot.own):
        if isinstance(found, Ended):
            outcomes = [batch.outcome(row, found.end) for row in found.rows.tolist()]
            chances[found.rows, outcomes] += found.chances
    return chances


def ignores_rivals(bot: Bot, rules: Rules, batch: Batch) -> bool:
    """A bot ignores its rivals if its turn depends on nothing but `Batch.own`."""
    if bot.solved:
        return guide_of(bot.kind, rules).unit != "win" and batch.own_is_all
    return bot.manner == "random" or (bot.manner == "habit" and batch.goals_are_own)


def blind_chances(bot: Bot, rules: Rules, start: Batch) -> Floats | None:
    """A bot that ignores its rivals needs a row only for each `Batch.own`, if those are few."""
    if not ignores_rivals(bot, rules, start) or (each := start.each_own()) is None:
        return None
    return outcome_chances(bot, rules, each)
