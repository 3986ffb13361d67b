"""Finding words that the screen has no room for."""

from collections.abc import Iterator

from rich.cells import cell_len
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Footer, Input, Static

from threes.tui.wrapping import WORD


def misfits(screen: Screen) -> Iterator[str]:
    """Words that are cut, unless an ellipsis says so, and keys that share a word in the footer."""
    for widget, (region, clip) in screen._compositor.visible_widgets.items():
        for title in filter(None, (widget.border_title, widget.border_subtitle)):
            if Content.from_markup(title).cell_length > region.width - 4:
                yield f"on a border: {title}"
        if isinstance(widget, Input) and cell_len(widget.value) >= widget.size.width:
            yield f"too long for its field: {widget.value}"
        is_key = isinstance(widget.parent, Footer)
        if is_key or isinstance(widget, Static | Button | Checkbox):
            text = getattr(widget.render(), "plain", "").rstrip()
            if text and (region.x < clip.x or region.right > clip.right):
                yield f"off the edge: {text}"
            elif text and not is_key and _is_cut(text, widget):
                yield f"cut: {text}"
    words = [key.description for key in screen.query("FooterKey")]
    yield from (f"twice in the footer: {word}" for word in words if words.count(word) > 1)


def _is_cut(text: str, widget: Widget) -> bool:
    (width, height), styles = widget.size, widget.styles
    if styles.text_wrap == "nowrap" or not width:
        return styles.text_overflow != "ellipsis" and max(map(cell_len, text.split("\n"))) > width
    words = (word.strip() for word in WORD.findall(text) if "/" not in word)  # A path may fold.
    lines = sum(len(Content(line).wrap(width)) for line in text.split("\n"))
    return lines > height or max(map(cell_len, words), default=0) > width
