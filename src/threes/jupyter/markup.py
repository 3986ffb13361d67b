"""These functions write HTML and SVG in which all text is escaped, unless it is `Markup`."""

from collections.abc import Iterable, Sequence
from html import escape

from threes.escaping import printable

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
LEFT, RIGHT = "text-align:left", "text-align:right;white-space:nowrap"
# On a grid of three by three, read like a page.
PIPS = ("4", "26", "246", "0268", "02468", "023568")


class Markup(str):
    """This text is HTML already."""


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """In an attribute's name, `_` stands for `-`."""
    spelled = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
    )
    inside = (each if isinstance(each, Markup) else escape(printable(each)) for each in children)
    return Markup(f"<{name}{spelled}>{''.join(inside)}</{name}>")


def page(title: str, *parts: object) -> Markup:
    """Its classes keep a name such as $x$ from being set as a formula."""
    blocks = (part if isinstance(part, Markup) else line(part) for part in parts if part)
    return tag("div", line(tag("b", title)), *blocks, class_="tex2jax_ignore mathjax_ignore")


def line(*children: object) -> Markup:
    return tag("div", *children, style="margin:0.3em 0")


def table(rows: Sequence[Sequence[object]], shades: Sequence[Sequence[float]] = ()) -> Markup:
    """The first row is the heading, and the first column says what each row is."""

    def cell(row: int, column: int) -> Markup:
        style = RIGHT if column else LEFT
        if shades and row and column:
            shade = shades[row - 1][column - 1]
            style += f";background:{COLOURS[shade < 0]}{round(160 * abs(shade)):02x}"
        return tag("td" if row else "th", rows[row][column], style=style)

    columns = range(len(rows[0]))
    head, *body = (tag("tr", *(cell(row, each) for each in columns)) for row in range(len(rows)))
    whole = tag("table", tag("thead", head), tag("tbody", *body), style="margin:0.5em 0")
    return tag("div", whole, style="overflow-x:auto")


def bar(share: float) -> Markup:
    """The bar fits a cell of a table."""
    filled = f"width:{min(1, max(0, share)):.1%};height:0.8em;background:{COLOURS[0]}"
    return tag("div", tag("div", style=filled), style="width:10em;background:#8883")


def dice(names: Iterable[str]) -> Markup:
    return tag("span", *map(_die, names), style="white-space:nowrap")


def _die(name: str) -> Markup:
    if name in list("123456"):
        places = (divmod(int(pip), 3) for pip in PIPS[int(name) - 1])
        marks = [tag("circle", cx=9 + 7 * x, cy=9 + 7 * y, r=2.7, fill="#222") for y, x in places]
    else:
        size = min(17, 48 // len(name))
        marks = [tag("text", name, x=16, y=22, text_anchor="middle", font_size=size, fill="#222")]
    return tag(
        "svg",
        tag("rect", x=1, y=1, width=30, height=30, rx=6, fill="#fff", stroke="#555"),
        *marks,
        viewBox="0 0 32 32",
        role="img",
        aria_label=name,
        style="width:2.2em;height:2.2em;margin-right:0.2em;vertical-align:middle",
    )
