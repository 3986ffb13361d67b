"""Players' names for where a phone is short of room."""

from collections.abc import Sequence

LONGEST = 10


def short_names(names: Sequence[str]) -> list[str]:
    """Each is cut at the end, else in the middle, but no two are made alike."""

    def short(name: str) -> str:
        for cut in (_cut_end, _cut_middle):
            if [cut(other) for other in names].count(cut(name)) == 1:
                return cut(name)
        return name

    return [short(name) for name in names]


def _cut_end(name: str) -> str:
    return f"{name[: LONGEST - 3]}…" if len(name) > LONGEST else name


def _cut_middle(name: str) -> str:
    return f"{name[:4]}…{name[-4:]}" if len(name) > LONGEST else name
