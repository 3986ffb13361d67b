"""What the screens share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Protocol, TypeVar, cast

from textual.binding import ActiveBinding
from textual.screen import Screen

from threes.catalogue import has, say
from threes.errors import ThreesError
from threes.saved import SavedTable
from threes.tui.beginning import Proposal

T = TypeVar("T")


class Routes(Protocol):
    """The app's ways from screen to screen, so that screens need not know each other.

    Each takes effect at once, so that a key typed ahead reaches the new screen.
    """

    def go_home(self) -> None: ...

    def set_up(self, proposal: Proposal) -> None: ...

    def play(self, table: SavedTable) -> None: ...


class FullScreen(Screen[T]):
    @property
    def routes(self) -> Routes:
        return cast(Routes, self.app)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """A binding's description is a key of the catalogue, and is worded when the footer asks."""
        bindings = super().active_bindings
        for key, active in bindings.items():
            if active.binding.show and has(description := active.binding.description):
                worded = replace(active.binding, description=say(description))
                bindings[key] = active._replace(binding=worded)
        return bindings

    def begin(self, proposal: Proposal) -> None:
        """Play at once or, if the rules do not suit the players, let set-up say why."""
        try:
            table = proposal.begin()
        except ThreesError as error:
            self.app.notify(str(error), severity="warning", markup=False)
            self.routes.set_up(proposal)
        else:
            self.routes.play(table)

    @contextmanager
    def telling_errors(self) -> Iterator[None]:
        try:
            yield
        except ThreesError as error:
            self.app.notify(str(error), severity="error", markup=False)
