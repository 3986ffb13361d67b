"""Every error that the product raises on purpose. Each message is one line that names the cause.

One that a player may meet carries a `Message`, so it is worded when it is shown. One that only a
programmer can cause is plain English.
"""

from threes.catalogue import Message, Text


class ThreesError(Exception):
    """The base of all of the product's own errors."""


class SettingError(ThreesError):
    """A game, setting, player or position that cannot be."""

    def __init__(self, message: Text, setting: str | None = None) -> None:
        super().__init__(message)
        self.setting = setting


class UnreadableMove(ThreesError):
    """Words that are not a move at all."""


class IllegalMove(ThreesError):
    """A move, or dice, that the rules do not allow at this point."""


class RecordError(ThreesError):
    """A record that cannot be read; `line` counts from 1."""

    def __init__(self, cause: Text, line: int | None = None, source: Text | None = None) -> None:
        placed = cause
        if line and source:
            placed = Message("common-fault-in-file-at", file=source, line=str(line), fault=cause)
        elif line:
            placed = Message("common-fault-at", line=str(line), fault=cause)
        elif source:
            placed = Message("common-fault-in-file", file=source, fault=cause)
        super().__init__(placed)
        self.cause, self.line = cause, line

    def within(self, source: Text) -> "RecordError":
        """The same fault, in a file or a tab of this name."""
        return type(self)(self.cause, self.line, source)
