"""Lists, numbers and suggestions, as a sentence has them."""

from collections.abc import Iterable
from difflib import get_close_matches

from threes.catalogue import say


def listed(things: Iterable[object], joiner: str = "and") -> str:
    *most, last = map(str, things)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if abs(count) == 1 else many or one + 's'}"


def suggestion(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word[:50], list(known), n=1, cutoff=0.7)
    return f" Did you mean '{close[0]}'?" if close else ""


def in_words(number: int) -> str:
    words = "none one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
    return words[number] if number < len(words) else str(number)


def ranges(numbers: Iterable[int]) -> str:
    """Ascending numbers, as in '0, or 4 to 24'."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    *most, last = (
        say("common-range", least=run[0], most=run[-1]) if run[1:] else str(run[0]) for run in runs
    )
    return say("common-ranges", others=", ".join(most), last=last) if most else last
