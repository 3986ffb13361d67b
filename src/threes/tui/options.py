"""How the game is shown, remembered between runs."""

import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from threes.files import data_folder, replacing


@dataclass
class Options:
    animation: bool = True
    bar: bool = False
    tutor: bool = False

    @classmethod
    def load(cls) -> "Options":
        """What was saved; the default for whatever is missing or damaged."""
        try:
            saved = dict(json.loads(_path().read_bytes()))
        except (OSError, TypeError, ValueError, RecursionError):
            return cls()
        names = (option.name for option in fields(cls))
        return cls(**{name: saved[name] for name in names if isinstance(saved.get(name), bool)})

    def save(self) -> None:
        _path().parent.mkdir(parents=True, exist_ok=True)
        with replacing(_path()) as file:
            file.write(json.dumps(asdict(self)).encode())


def _path() -> Path:
    return data_folder() / "terminal.json"
