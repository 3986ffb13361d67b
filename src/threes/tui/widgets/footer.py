"""The row of keys at the foot of a screen."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.widgets import Footer

SPACES = 3  # Around a key and its word.


class Keys(Footer):
    """They close up where a language's words would push the last one off the screen."""

    def compose(self) -> ComposeResult:
        bindings = (active.binding for active in self.screen.active_bindings.values())
        shown = {b.action: self.app.get_key_display(b) + b.description for b in bindings if b.show}
        self.compact = sum(cell_len(key) + SPACES for key in shown.values()) > self.app.size.width
        yield from super().compose()
