"""Where a line may break, in every language."""

import re

from rich import _wrap

SPACE = r"[^\S\u00a0\u202f]"  # French sets a no-break space before a colon, and within 1 000.
UNSPACED = "\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef"  # Japanese has no spaces between its words.
KATAKANA = "[ァ-ヺー]+"
OPENING, CLOSING = "[「『（(]*", "[、。，・：；！？」』）)…ーっゃゅょ]*"
LETTERS = rf"(?:[^\s{UNSPACED}]|[\u00a0\u202f])+"
WORD = re.compile(rf"{SPACE}*{OPENING}(?:{KATAKANA}|{LETTERS}[点個回人]?|\S){CLOSING}{SPACE}*")


def wrap_every_language() -> None:
    """Textual wraps by Rich's pattern for a word, which is whatever lies between any two spaces."""
    _wrap.re_word = WORD
