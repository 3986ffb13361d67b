"""The dates in a sheet's cells and in its name."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

ORDERS = ("day-first", "month-first")

# In English, German, Dutch, French, Spanish, Italian, Portuguese, Polish and Russian.
# Any may be cut short.
_MONTHS = (
    "january januari janvier enero gennaio janeiro stycznia января",
    "february februari février febrero febbraio fevereiro lutego февраля",
    "march märz maart mrt mars marzo março marca марта",
    "aprile avril abril kwietnia апреля",
    "mayo maio mei maggio maja мая",
    "june junio juin giugno junho czerwca июня",
    "july julio juillet luglio julho lipca июля",
    "augustus août agosto sierpnia августа",
    "september septembre septiembre settembre setembro września сентября",
    "october oktober octobre octubre ottobre outubro października октября",
    "november novembre noviembre novembro listopada ноября",
    "december dezember décembre diciembre dicembre dezembro grudnia декабря",
)
_ENGLISH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
_DAY, _WORD = r"(?P<day>\d\d?)(st|nd|rd|th|er)?", r"(?P<month>[^\W\d_]{3,})"
_YEAR, _GAP = r"(?P<year>(19|20)\d\d)", r"[-_/., ]*(de |of )?"
_TIME = r"([-t_, ]+(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(:(?P<second>[0-5]\d))?"
_FORMS = [
    re.compile(rf"(?<!\d){form}(?!\d){_TIME} ?(?P<half>[ap]m)?)?")
    for form in (
        rf"{_YEAR}[-_/. 年년] ?(?P<month>\d\d?)[-_/. 月월] ?{_DAY}",
        rf"{_YEAR}(?P<month>[01]\d)(?P<day>[0-3]\d)",
        r"(?P<day>\d\d?)(?P<mark>[-_/.]) ?(?P<month>\d\d?)(?P=mark) ?(?P<year>(19|20)?\d\d)",
        rf"{_DAY}{_GAP}{_WORD}{_GAP}{_YEAR}",
        rf"{_WORD}{_GAP}{_DAY}[-_/., ]+{_YEAR}",
        rf"{_DAY}[-/ ](?P<month>{_ENGLISH})[-/ ](?P<year>\d\d)(?!:)",
    )
]
_NO_YEAR = re.compile(
    rf"\b(\d\d?(st|nd|rd|th)?[-. ]*(of )?({_ENGLISH})|({_ENGLISH})[-. ]+\d\d?(st|nd|rd|th)?)\b"
    r"|^(\w+ )?\d\d?(/\d\d?|\.\d\d?\.)$|\d月\d\d?日"
)


@lru_cache(4096)
def _find(text: str) -> re.Match[str] | None:
    text = unicodedata.normalize("NFKC", text).casefold()
    return next(filter(None, (form.search(text) for form in (*_FORMS, _NO_YEAR))), None)


def is_date(text: str) -> bool:
    """Whether a text holds a date, even one that does not say enough to be read."""
    return bool(_find(text[:200]))


def readings(text: str) -> dict[str, datetime]:
    """The dates that a text may mean, by order. Those of 03/04/2026 differ."""
    if not (found := _find(text[:200])) or found.re is _NO_YEAR:
        return {}
    part = found.groupdict()
    year, month, day = int(part["year"]), _month(part["month"]), int(part["day"])
    year += 0 if year > 99 else 2000 if year < 70 else 1900
    hour, minute, second = (int(part[unit] or 0) for unit in ("hour", "minute", "second"))
    if part["half"]:
        hour = hour % 12 + (12 if part["half"] == "pm" else 0)
    # With points between its parts, a date has the day first wherever that can be.
    either = part.get("mark") and (part["mark"] != "." or month > 12)
    dates = {}
    with suppress(ValueError):
        dates["day-first"] = datetime(year, month, day, hour, minute, second)
    with suppress(ValueError):
        month, day = (day, month) if either else (month, day)
        dates["month-first"] = datetime(year, month, day, hour, minute, second)
    return dates


def order_of(texts: Iterable[str]) -> str | None:
    """The one order in which all of these can be read, as 25/04/2026 shows for 03/04/2026."""
    orders = set(ORDERS).intersection(*filter(None, map(readings, texts)))
    return orders.pop() if len(orders) == 1 else None


def _month(written: str) -> int:
    """A month's number, or 0 if it is not known."""
    if written.isdecimal():
        return int(written)
    return next((n for n, names in enumerate(_MONTHS, 1) if f" {written}" in f" {names}"), 0)
