"""A slow solver for any game, driven only by the rules engine: plain value iteration."""

from dataclasses import replace
from functools import cache

import numpy as np

from threes.games.base import State
from threes.games.events import BANK, ROLL, rolls_of
from threes.games.matches.race import Race
from threes.games.matches.rounds import Rounds
from threes.games.turns.base import total_of
from threes.games.turns.own import OwnTurn

LONGEST = 16  # A turn that never banks is kept at this total, which it hardly ever reaches.


@cache
def cut_at(rules):
    """So many units past the target, or in a round's turn, it must be banked.

    Best play stops long before that, unless some rolls are free; and those dice seldom get there.
    """
    if isinstance(rules.turn, OwnTurn):
        return 13
    if rules.match.banks and not isinstance(rules.match, Race):  # Its miniature seldom scores.
        return 6
    free = (rules.values.get("bust", "void") != "void") + ("safety" in rules.values)
    return (12, 26, 42)[free] if rules.values.get("bust") == "double" else (12, 20, 20)[free]


@cache
def won_by(rules, winners):
    return rules.at(replace(rules.match.start(), winners=winners))


def moves_of(turn):
    return turn.survey.moves if isinstance(turn, OwnTurn) else (ROLL, BANK)


def essence(state):
    """A state without what cannot matter any more, so that there are few enough."""
    rules, standing = state.rules, state.standing
    if standing.winners and rules.seats > 1:
        return won_by(rules, standing.winners)
    if isinstance(rules.match, Race) and standing.turns:
        standing = replace(standing, turns=0)
    if isinstance(rules.match, Rounds) and rules.seats > 1:
        scores = [0] * rules.seats if state.rolloff or state.chips else state.scores
        if rules.match.banks and (rules.safety_on == "score" or rules.bust == "penalty"):
            tied = min(state.score, rules.safety or 0)  # The totals themselves matter.
            scores = [tied] * rules.seats if state.rolloff else scores
        else:
            scores = [score - min(scores) for score in scores]
        standing = replace(standing, scores=tuple(scores))
    hand = rules.turn.plain(state.hand)
    if total_of(hand) > LONGEST and BANK not in moves_of(rules.turn):
        hand = hand._replace(total=LONGEST)
    if "hot-dice" in rules.settings() and rules.turn.must_roll(hand):  # It could go on for ever.
        enough = max(rules.match.goal(standing).enough, hand.least)
        hand = hand._replace(total=min(hand.total, enough + cut_at(rules) * rules.turn.unit))
    return (
        state if standing is state.standing and hand is state.hand else State(rules, standing, hand)
    )


def result(state):
    """More is better. Alone in a race, each turn costs 1 as it ends."""
    if state.rules.seats > 1:
        return [(seat in state.winners) / len(state.winners) for seat in range(state.rules.seats)]
    return [0 if isinstance(state.rules.match, Race) else state.rules.match.sign * state.scores[0]]


def choices(state):
    """Every move; but rolling on has no end, so it is left out where it cannot matter."""
    rules, moves = state.rules, state.moves()
    if BANK not in moves or not rules.turn.open_ended:
        return moves
    if (points := state.points(BANK)) < rules.match.goal(state.standing).needed:
        return moves
    if not isinstance(rules.match, Race):
        return (BANK,) if points >= cut_at(rules) else moves
    past = state.score + points - rules.match.target
    wins = past >= 0 and state.seat in state.apply(BANK).winners
    return (BANK,) if wins or past >= cut_at(rules) * rules.turn.unit else moves


def solve(start, sweeps=20_000, players=None):
    """For each unfinished state: the values by seat of each of its moves.

    `players` has, by seat, the odds of each move of anyone who does not play their best.
    """
    states, index = [start], {(start.standing, start.hand): 0}
    rows, edges, players = [], [], players or {}
    counts_turns = isinstance(start.rules.match, Race) and start.rules.seats == 1
    for number, state in enumerate(states):
        moves = choices(state)
        mixes = [(move, {move: 1}) for move in moves]
        if state.seat in players and len(state.moves()) > 1 and not is_far(state, 44):
            mixes = [(None, players[state.seat](state))]
        for label, mix in mixes:
            for move, odd in mix.items():
                rolls = rolls_of(state.dice_to_roll, state.rules.turn.die)
                for event, chance in (rolls if move == ROLL else [(move, 1)]) if odd else ():
                    after, end = state.step(event)
                    after = essence(after)
                    child = index.setdefault((after.standing, after.hand), len(states))
                    if child == len(states):
                        states.append(after)
                    edges.append((len(rows), child, odd * chance, bool(end) and counts_turns))
            rows.append((number, state.seat, label))
    row, child, chance, cost = map(np.array, zip(*edges, strict=True))
    owner, seat = (np.array([entry[part] for entry in rows]) for part in (0, 1))
    values = np.array([result(s) if s.finished else [0.0] * s.rules.seats for s in states], float)
    firsts = np.flatnonzero(np.diff(owner, prepend=-1))
    which = np.cumsum(np.diff(owner, prepend=-1) > 0) - 1
    for _ in range(sweeps):
        worth = np.column_stack([np.bincount(row, chance * (v[child] - cost)) for v in values.T])
        own = worth[np.arange(len(rows)), seat]
        is_best = own >= np.maximum.reduceat(own, firsts)[which]
        best = np.maximum.reduceat(np.arange(len(rows)) * is_best, firsts)
        change = abs(values[owner[firsts]] - worth[best]).max()
        values[owner[firsts]] = worth[best]
        if change < 1e-14:
            break
    solved = {}
    for (number, _, move), by_seat in zip(rows, worth, strict=True):
        solved.setdefault(states[number], {})[move] = by_seat
    return solved


def is_far(state, units=None):
    rules, units = state.rules, units or cut_at(state.rules)
    if not rules.turn.open_ended:
        return False
    if not isinstance(rules.match, Race):
        return max(state.turn_total, *state.results, 0) >= units
    return (
        max(state.score + state.turn_total, *state.scores) >= rules.target + units * rules.turn.unit
    )


def value(start, players=None):
    """By seat."""
    return max(solve(start, players=players)[start].values(), key=lambda values: values[start.seat])
