"""What several test modules share."""

import io
import json
import os
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path
from random import Random
from unittest.mock import patch

from hypothesis import strategies as st

from threes.cli import main
from threes.games import GAMES
from threes.games.events import ROLL, Dice
from threes.games.settings import BySeat

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
RECORDS = json.loads((FIXTURES / "records.json").read_text(encoding="utf-8"))
VALUES = json.loads((FIXTURES / "values.json").read_text(encoding="utf-8"))

# Small settings of every kind.
RACES = [
    ("push", {"target": 14}),
    ("push", {"target": 1}),
    ("push", {"target": 13, "dead": 6}),
    ("pig", {"target": 22}),
    ("push", {"target": 14, "bust": "double"}),
    ("push", {"target": 14, "safety": 5}),
    ("push", {"target": 10, "safety": 12}),
    ("push", {"target": 16, "safety": 4, "safety-on": "score"}),
    ("push", {"target": 14, "bust": "double", "safety": 6, "dead": 5}),
    ("push", {"target": 14, "bust": "double", "safety": 6, "safety-on": "score"}),
    ("push", {"target": 14, "bust": "penalty"}),
    ("push", {"target": 14, "bust": "penalty", "penalty": 15, "dead": 6}),
    ("push", {"target": 14, "bust": "penalty", "penalty": 9, "safety": 5}),
    ("pig", {"target": 18, "bust": "penalty", "penalty": 15, "safety": 4, "safety-on": "score"}),
    ("push", {"target": 12, "bust": "points"}),
    ("push", {"target": 16, "bust": "points", "max-rolls": 3}),
    ("push", {"target": 9, "bust": "points", "max-rolls": 1}),
    ("two-dice-pig", {"target": 18}),
    ("two-dice-pig", {"target": 9, "dead": 3}),
]


def rules_of(game, seats=2, settings=None):
    return GAMES[game].of(seats, settings)


def named(value):
    """A readable test id for a dictionary of settings."""
    return ",".join(f"{k}={v}" for k, v in value.items()) if isinstance(value, dict) else None


def short(game, race=15, rounds=None):
    """Settings under which a game is soon over."""
    rules = GAMES[game].of()
    if "target" in rules.values:
        return {"target": race * rules.turn.unit}
    return (rounds or {"rounds": 2, "chips": 3}) if "rounds" in rules.values else {}


@st.composite
def any_rules(draw, largest=20, most_seats=5, games=None, least_seats=1, leave_out=()):
    """Any game under any settings that its own description allows, kept small."""
    game, chosen = draw(st.sampled_from(games or list(GAMES.values()))), {}
    seats = draw(st.integers(least_seats, most_seats))
    for name, setting in game.settings().items():
        if setting.limits:
            least, most = (limit // setting.step for limit in setting.limits)
            values = st.integers(least, min(largest, most)).map(setting.step.__mul__)
        else:
            values = st.sampled_from([choice.value for choice in setting.choices])
        if setting.by_seat:
            values = st.lists(values, min_size=seats, max_size=seats).map(BySeat)
        if name not in leave_out and (setting.default is not None or draw(st.booleans())):
            chosen[name] = draw(values)
    if seats == 1:
        chosen.pop("chips", None)
    if "target" in chosen and "head-start" in chosen:
        chosen["head-start"] = BySeat(start % chosen["target"] for start in chosen["head-start"])
    return game.of(seats, game.applicable(chosen))


def random_event(state, luck: Random):
    move = luck.choice(state.moves())
    if move != ROLL:
        return move
    return Dice(tuple(luck.choice(state.rules.turn.die.faces) for _ in range(state.dice_to_roll)))


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def refused(self, cause):
        """Whether it failed as every command must: one line that names the cause, and no more."""
        return self.status != 0 and not self.out and self.err.count("\n") == 1 and cause in self.err


def run_threes(command, typed=""):
    """The `threes` command, in this process."""
    data = typed if isinstance(typed, bytes) else typed.encode()
    stdin, out, err = io.TextIOWrapper(io.BytesIO(data), "utf-8"), io.StringIO(), io.StringIO()
    arguments = ["threes", *(shlex.split(command) if isinstance(command, str) else command)]
    with (
        patch.multiple(sys, argv=arguments, stdin=stdin, stdout=out, stderr=err),
        patch.object(sys, "unraisablehook"),
        patch.dict(os.environ),
    ):
        status = main()
    return Run(status, out.getvalue(), err.getvalue())
