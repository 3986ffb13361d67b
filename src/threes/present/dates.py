"""Dates are written for people here, as their language writes them. Files keep ISO 8601."""

from datetime import datetime, time

from threes.catalogue import language, locale, say


def day(date: datetime | None) -> str:
    """A day reads "3 May 2026", as the page's own `writtenDay` has it."""
    from babel.dates import format_date

    return format_date(date, "medium", locale(language())) if date else say("history-undated")


def day_and_time(date: datetime | None) -> str:
    """A date at midnight came without a time, as a score sheet's does."""
    from babel.dates import format_time

    if not date or date.time() == time.min:
        return day(date)
    clock = format_time(date.time(), "short", locale=locale(language()))
    return say("history-day-and-time", day=day(date), time=clock)
