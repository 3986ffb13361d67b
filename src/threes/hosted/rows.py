"""What the database's JSON means: a row for each change to a table, and a listing of the table."""

from typing import Any, Literal

from pydantic import BaseModel

from threes.hosted.arrangement import Arrangement, Frozen
from threes.table.change import Kind

Tree = dict[str, Any]


class Row(Frozen):
    """A change to the arrangement, one to the game as in `threes.table.change`, or some help."""

    patch: Tree | None = None  # A JSON merge patch (RFC 7386) to the arrangement's tree.
    kind: Kind | None = None
    events: tuple[str, ...] = ()  # In the record's words.
    turn: int | None = None
    dropped: int = 0
    help: str | None = None  # With the choice at hand, in the record's marks.
    helped: bool = False  # Format 2 had this in place of `help`, on the move that followed.
    entry: str | None = None  # The id that its sender gave it.
    # Format 1 wrote events with no kind, and these:
    arrangement: Arrangement | None = None
    rewind: int | None = None  # Keep only so many of the events before.


class TableListing(BaseModel):
    """A table in a list, which is kept so that no game need be replayed to make it."""

    code: str
    game: str
    title: str
    players: tuple[str, ...]
    status: Literal["lobby", "playing", "finished"]
    winners: tuple[str, ...]


def patch_between(old: Arrangement | None, new: Arrangement) -> Tree:
    return _difference(_tree(old), _tree(new))


def patched(old: Arrangement | None, patch: Tree) -> Arrangement:
    tree = _merged(_tree(old), patch)
    seats = [{"name": name, **tree["seats"][name]} for name in tree.pop("order")]
    return Arrangement.model_validate(tree | {"seats": seats}, strict=False)


def _tree(arrangement: Arrangement | None) -> Tree:
    """Seats go by name, so that a patch holds only those that changed."""
    if arrangement is None:
        return {}
    tree = arrangement.model_dump(mode="json", exclude_defaults=True)
    seats = {seat.pop("name"): seat for seat in tree.get("seats", ())}
    return tree | {"seats": seats, "order": list(seats)}


def _difference(old: Tree, new: Tree) -> Tree:
    patch: Tree = dict.fromkeys(old.keys() - new.keys())
    for key, value in new.items():
        if value != old.get(key):
            patch[key] = _difference(old.get(key, {}), value) if isinstance(value, dict) else value
    return patch


def _merged(old: Tree, patch: Tree) -> Tree:
    new = dict(old)
    for key, value in patch.items():
        new[key] = _merged(old.get(key, {}), value) if isinstance(value, dict) else value
    return {key: value for key, value in new.items() if value is not None}
