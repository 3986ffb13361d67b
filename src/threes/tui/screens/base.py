"""What the screens that fill the terminal share."""

from dataclasses import replace
from typing import TypeVar

from textual.binding import ActiveBinding
from textual.screen import Screen

from threes.catalogue import has, say

T = TypeVar("T")


class FullScreen(Screen[T]):
    """A binding's description is a key of the catalogue, and is worded when the footer asks."""

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        bindings = super().active_bindings
        for key, active in bindings.items():
            if active.binding.show and has(description := active.binding.description):
                worded = replace(active.binding, description=say(description))
                bindings[key] = active._replace(binding=worded)
        return bindings
