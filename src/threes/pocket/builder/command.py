"""`python3 run.py pocket DIR`."""

import argparse
import os
import shlex
import sys
from pathlib import Path

from threes.pocket.builder import BuildError
from threes.pocket.builder.site import build

ABOUT = "Write the pocket edition: a static site that works offline."


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="run.py pocket", description=ABOUT)
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier build")
    folder = parser.parse_args(arguments).folder
    try:
        size = build(folder, lambda step: print(f"{step}...", file=sys.stderr))
    except (BuildError, OSError) as error:
        print(f"The site was not written. {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    print(f"Wrote the site, {size / 1e6:.1f} MB. To try it at http://localhost:8000, run:")
    python, site = (
        ("py", f'"{folder}"') if os.name == "nt" else ("python3", shlex.quote(str(folder)))
    )
    print(f"    {python} -m http.server --bind 127.0.0.1 --directory {site}")
    return 0
