"""Users' text, made safe to show."""

import unicodedata


def is_control(char: str) -> bool:
    """Whether a character steers the display instead of showing. Joiners, as in emoji, do not."""
    return (
        unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        or "\u202a" <= char <= "\u202e"
        or "\u2066" <= char <= "\u2069"
    )


def printable(text: object) -> str:
    """Users' text with its control characters spelled out, so that a terminal obeys none."""
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in str(text))


def narrowed(typed: str) -> str:
    """Full-width ｋｅｅｐ １２ is keep 12. This is for moves and numbers, never for names."""
    return unicodedata.normalize("NFKC", typed)


def quoted(text: object) -> str:
    """Users' text, short and safe enough to stand in a message."""
    text = str(text)
    return f"'{printable(text if len(text) <= 50 else text[:47] + '...')}'"
