"""How the game is shown, remembered between runs."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from threes.files import data_folder, write
from threes.present.felt import Tip

SWITCHES = ("animation", "bar", "tutor", "tips")


@dataclass
class Options:
    animation: bool = True
    bar: bool = False
    tutor: bool = False
    tips: bool = True
    seen_tips: list[str] = field(default_factory=list)

    @classmethod
    def load(cls) -> "Options":
        """What was saved; the default for whatever is missing or damaged."""
        try:
            saved = dict(json.loads(_path().read_bytes()))
        except (OSError, TypeError, ValueError, RecursionError):
            return cls()
        valid = {name: saved[name] for name in SWITCHES if isinstance(saved.get(name), bool)}
        seen = saved.get("seen_tips")
        return cls(**valid, seen_tips=seen if isinstance(seen, list) else [])

    def switch(self, name: str) -> None:
        """Tips that are switched on again start from the first, for a new player."""
        setattr(self, name, not getattr(self, name))
        if name == "tips":
            self.seen_tips.clear()

    def new_tip(self, tips: Sequence[Tip]) -> str:
        """The first of these that has not been shown before. From now on, it has been."""
        unseen = [tip for tip in tips if tip.id not in self.seen_tips]
        if not (self.tips and unseen):
            return ""
        self.seen_tips.append(unseen[0].id)
        with suppress(OSError):  # At worst, it is shown once more.
            self.save()
        return unseen[0].text

    def save(self) -> None:
        write(_path(), json.dumps(asdict(self)).encode())


def _path() -> Path:
    return data_folder() / "terminal.json"
