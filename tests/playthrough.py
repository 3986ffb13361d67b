"""Seeded play through the public surface alone, so that any release can run it.

`python tests/playthrough.py > tests/fixtures/playthrough.json` stores what a release does. Solved
bots, hints and reviews are left out wherever that release was approximate, and in Yacht with
opponents: such results may be improved. So are `easy` and `medium` where they keep dice, since they
now err in other ways.
"""

import hashlib
import json
import sys
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from random import Random
from unittest.mock import patch

import threes
from threes.cli import main

COMMON = "scores seat finished winners dice_to_roll"
RACE = f"{COMMON} score turn_total warned safe rolls_left"
KEEP = f"{COMMON} kept roll turn_total to_beat after round rolloff chips pot"
ATTRIBUTES = {
    "low": KEEP,
    "midnight": KEEP,
    "yacht": f"{COMMON} kept roll rolls_left open_boxes offers",
}
ACCOUNT = "start luck lost gifted end decisions ungraded"
# A game, the bots beside one person, the settings, and whether the release solved that exactly.
GAMES = [
    ("push", "optimal", {"target": 30}, True),
    ("push", "easy", {"target": 30}, True),
    ("push", "medium", {"target": 30, "bust": "double", "safety": 8}, True),
    ("push", "hold-7", {"target": 30, "bust": "penalty", "penalty": 4, "dead": 6}, True),
    ("push", "folk", {"target": 30, "bust": "points", "max_rolls": 3}, True),
    ("push", "random folk hold-12", {"safety": 10, "safety_on": "score"}, False),
    ("push", "", {"target": 30}, True),
    ("pig", "easy", {"target": 30}, True),
    ("two-dice-pig", "medium", {"target": 30}, True),
    ("low", "optimal average folk", {}, True),
    ("low", "average", {"rounds": 2}, True),
    ("low", "folk random", {"chips": 2, "ties": "carry"}, False),
    ("midnight", "average optimal", {}, True),
    ("midnight", "folk random", {"rounds": 3}, False),
    ("yacht", "", {}, True),
    ("yacht", "random", {}, False),
]
COMMANDS = [
    "solve push --target 30",
    "solve low --seats 3",
    "solve midnight --seats 1",
    "hint pig --target 30 --scores 11,19 --turn 9",
    "hint low --kept 3 --roll 1,2,5,6 --to-beat 5 --after 1",
    "hint yacht --roll 2,2,3,4,6 --rolls 2 --boxes choice,yacht,twos",
    "grade push folk --target 30",
]
ENVIRONMENTS = [
    ("Push", "easy", {"target": 30}),
    ("Pig", "random", {"target": 30, "seats": 3}),
    ("TwoDicePig", "folk", {"target": 30}),
    ("Low", "optimal", {}),
    ("Midnight", "random", {"chips": 2}),
    ("Yacht", "random", {}),
]
PROSE = ("sentence", "position")


def digest(trace):
    """Whole numbers, which must be the very same, are stored short."""
    return hashlib.sha256(json.dumps(trace, sort_keys=True).encode()).hexdigest()[:16]


def played(name, bots, settings, solved):
    players = ["Ann", *(f"bot:{kind}" for kind in bots.split())]
    game, luck, seen, hints = threes.Game(name, players, seed=7, **settings), Random(1), [], []
    while True:
        position = game.position
        moves = sorted(map(str, position.moves()))
        seen.append([moves, *(getattr(position, a) for a in ATTRIBUTES.get(name, RACE).split())])
        if game.finished:
            break
        if solved and len(hints) < 2:
            hint = threes.hint(position)
            values = {
                str(move): value for move, value in hint.moves.items() if str(move) in moves[:4]
            }
            hints.append([str(hint.best), values, hint.unit, hint.method])
        game.play(luck.choice(moves))
    found = {"record": game.record, "winners": game.winners, "positions": digest(seen)}
    if solved:
        accounts = game.review().players.values()
        found["review"] = [[getattr(a, key) for key in ACCOUNT.split()] for a in accounts]
        found["mistakes"] = [
            [m.turn, str(m.move), m.cost] for a in accounts for m in a.mistakes[:1]
        ]
        found["hints"] = hints
    return found


def commanded(command):
    with (
        patch.object(sys, "argv", ["threes", *command.split(), "--json"]),
        redirect_stdout(StringIO()) as out,
    ):
        assert main() == 0
    return json.loads(out.getvalue(), object_hook=lambda o: {k: o[k] for k in o if k not in PROSE})


def traced(title, opponent, settings):
    import gymnasium

    import threes.envs

    def act(observation):
        trace.append({key: value.tolist() for key, value in observation.items()})
        return luck.choice(observation["action_mask"].nonzero()[0].tolist())

    env, luck, trace = (
        gymnasium.make(f"threes/{title}-v0", opponent=opponent, **settings),
        Random(1),
        [],
    )
    rewards = []
    for seed in (3, None):
        observation, over = env.reset(seed=seed)[0], False
        while not over:
            observation, reward, over, *_ = env.step(act(observation))
        rewards.append(reward)
    alone, trace = digest(trace), []
    table = threes.envs.env(env.unwrapped.position.rules.name, **settings)
    table.reset(seed=3)
    for _ in table.agent_iter():
        observation, reward, over, *_ = table.last()
        rewards += [reward] if over else []
        table.step(None if over else act(observation))
    return {"gymnasium": alone, "pettingzoo": digest(trace), "rewards": rewards}


CASES = {
    **{f"{game[0]} with {game[1] or 'nobody'}": partial(played, *game) for game in GAMES},
    **{command: partial(commanded, command) for command in COMMANDS},
    **{f"{env[0]}-v0": partial(traced, *env) for env in ENVIRONMENTS},
}

if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(case())}" for name, case in CASES.items())
    print("{\n" + ",\n".join(lines) + "\n}")
