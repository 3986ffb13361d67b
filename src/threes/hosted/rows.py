"""What the database's JSON means: a row for each change to a table, and a listing of the table."""

import time
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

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
    supplied: tuple[str, ...] = ()
    owner: str | None = None  # The device of a person who joins.
    help: str | None = None  # With the choice at hand, in the record's marks.
    entry: str | None = None  # The id that its sender gave it.

    @property
    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class TableListing(BaseModel):
    """A table in a list, which is kept so that no game need be replayed to make it."""

    code: str
    game: str
    players: tuple[str, ...]
    status: Literal["lobby", "playing", "finished"]
    winners: tuple[str, ...]


class ListingRow(NamedTuple):
    changed: float  # In Unix time.
    devices: str  # The host's and the players', with spaces between.
    listing: str  # A `TableListing`.


def listing_row(code: str, arrangement: Arrangement, winners: Sequence[int]) -> ListingRow:
    listing = TableListing(
        code=code,
        game=arrangement.options.game,
        players=arrangement.names,
        status="finished" if winners else "playing" if arrangement.started else "lobby",
        winners=tuple(arrangement.names[seat] for seat in winners),
    )
    return ListingRow(time.time(), " ".join(arrangement.members), listing.model_dump_json())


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
