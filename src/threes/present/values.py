"""The coach's values, as they are written."""

from threes.catalogue import decimal, percent, say
from threes.coach.facts import Figures, Method, Unit


def shown(value: float, unit: Unit, method: Method = "exact", signed: bool = False) -> str:
    """A value for people. An estimate is marked, and only a certainty shows as 0% or 100%."""
    places = _places(unit, method)
    mark = "" if method == "exact" else "≈ " if signed else "≈"  # "≈-" reads as one symbol.
    mark += "+" if signed and round(value, places) >= 0 else ""
    if unit != "win":
        return mark + decimal(value, places)
    step = 10**-places
    if not signed and 0 < value < step / 2:
        return f"{mark}<{percent(step, places - 2)}"
    if not signed and 1 - step / 2 <= value < 1 - 1e-12:
        return f"{mark}>{percent(1 - step, places - 2)}"
    return mark + percent(value, places - 2)


def unit_name(unit: Unit) -> str:
    return say("hint-unit", unit=unit)


def unit_notes(unit: Unit) -> list[str]:
    """What the values mean, where that is not a chance of winning."""
    return [] if unit == "win" else [say("hint-unit-note", unit=unit)]


def ledger(figures: Figures, unit: Unit, method: Method, finished: bool) -> list[str]:
    """Start, luck, own choices, others' choices and end, rounded so that they still add up."""
    scale = 10 ** _places(unit, method)
    start, end = round(scale * figures.start), round(scale * figures.end)
    changes = figures.luck, -figures.lost, figures.gifted
    rounded = adding_up([scale * change for change in changes], end - start)
    result = shown(end / scale, unit, method)
    return [
        shown(start / scale, unit, method),
        *(shown(change / scale, unit, method, signed=True) for change in rounded),
        result.removeprefix("≈") if finished else result,  # A result is no estimate.
    ]


def adding_up(changes: list[float], total: int) -> list[int]:
    """Each is rounded, up or down, so that together they make the total."""
    rounded = [round(change) for change in changes]
    while short := total - sum(rounded):
        step = 1 if short > 0 else -1
        moved = [index for index, change in enumerate(changes) if change] or [0]
        rounded[max(moved, key=lambda index: step * (changes[index] - rounded[index]))] += step
    return rounded


def _places(unit: Unit, method: Method) -> int:
    """Decimal places. An estimate is shown no finer than it is known."""
    return (3 if unit == "win" else 2) - (method != "exact")
