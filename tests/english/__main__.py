"""`python -m tests.english [FRONT_END…]` records the transcripts again."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.english.transcript import FRONT_ENDS, stored, transcribed

with TemporaryDirectory() as folder:
    for front_end in sys.argv[1:] or FRONT_ENDS:
        text = transcribed(front_end, Path(folder))
        stored(front_end).write_text(text, encoding="utf-8", newline="\n")
