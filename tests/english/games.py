"""The short games that every front end is taken through."""

from typing import NamedTuple

import threes


class Sample(NamedTuple):
    name: str
    game: str
    settings: dict
    turns: list[str]  # A whole game with real dice, as a record has it.
    keys: str  # Those that enter its last turn, up to the choice that ends it.

    @property
    def flags(self):
        return " ".join(f"--{name} {value}" for name, value in self.settings.items())

    @property
    def entries(self):
        """Each roll with its choice."""
        return [part for turn in self.turns for part in turn.partition(": ")[2].split(" / ")]

    @property
    def opening(self):
        """The entries before the last turn."""
        return self._replace(turns=self.turns[:-1]).entries

    def record(self, turns=None):
        top = {"game": self.game, "players": "Ann, Bob", "real-dice": "yes", **self.settings}
        top["date"] = f"2020-01-{SAMPLES.index(self) + 10} 19:30"
        return "\n".join([*(f"{key} = {value}" for key, value in top.items()), *self.turns[:turns]])

    def solve(self):
        """Until this is done, an estimate may or may not stand in."""
        threes.solve(self.game, seats=1 if self.game == "yacht" else 2, **self.settings)


def sample(name, game, settings, turns, keys):
    return Sample(name, game, settings, [turn.strip() for turn in turns.split(";")], keys)


BOXES = "ones twos threes fours fives sixes full-house four-of-a-kind little-straight big-straight"
ZEROS = "".join(f"Ann: score 0 box {box}; Bob: score 0 box {box};" for box in BOXES.split())
SAMPLES = [
    sample("push", "push", {"target": 15},
        "Ann: 2 bank; Bob: 4 5 2 3; Ann: score 6; Bob: 6 1 bank; Ann: 6 5 bank", "6 5"),
    sample("low", "low", {},
        "Ann: 3 1 5 6 4 keep 6 / 2 6 3 3 keep 3 3 2 / 1; Bob: score 9;"
        "Ann: score 4; Bob: 3 3 3 3 3 keep all", "3 3 3 3 3 3 3 3 3 3"),
    sample("chips", "low", {"chips": 2, "rounds": 2, "ties": "carry"},
        "Ann: score 5; Bob: 3 3 3 1 4 keep all; Bob: score 9; Ann: 3 3 1 1 2 keep all",
        "3 3 1 1 2 3 3 1 1 2"),
    sample("midnight", "midnight", {},
        "Ann: 2 2 3 5 6 6 keep 6 6 / 2 3 5 5 keep all; Bob: 1 4 6 6 5 5 keep all",
        "1 4 6 6 5 5 1 4 6 6 5 5"),
    sample("yacht", "yacht", {},
        ZEROS + "Ann: 1 2 2 5 6 keep 2 2 / 2 3 4 keep none / 6 6 5 5 4 box choice;"
        "Bob: score 12 box choice; Ann: 1 2 3 4 6 box yacht; Bob: 4 4 4 4 4 box yacht",
        "4 4 4 4 4"),
    sample("farkle", "farkle", {"target": 300, "opening": 100, "finish": "first"},
        "Ann: 1 2 3 4 5 6 keep all / 2 2 3 3 4 6; Bob: 1 5 2 3 3 6 keep 1 bank;"
        "Ann: 4 4 4 2 3 6 keep 4 4 4 bank", "4 4 4 2 3 6"),
    sample("poker-dice", "poker-dice", {},
        "Ann: A A K 9 J keep 9 / A 10 Q Q keep Q Q / K K J; Bob: K K K 9 9 keep all", "k k k 9 9"),
]  # fmt: skip
PUSH = SAMPLES[0]
