"""The site: the web table's page, the pocket's over it, the runtime, and a list of them all."""

import hashlib
import json
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import threes
from threes.catalogue import ENGLISH, speaking
from threes.catalogue.page import index, modules
from threes.pocket.builder import BuildError, runtimes, stage
from threes.pocket.builder.stage import Files

PAGES = [Path(threes.__file__).parent / part / "page" for part in ("web", "pocket")]
CONTENTS = "contents.json"
HEAD = """\
    <meta name="threes-version" content="{version}" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-180.png" />
    <link rel="stylesheet" href="css/pocket.css" />
"""
# It needs no script but for its words, and shows until a screen has something on it.
SPLASH = """\
    <div class="pocket-splash" role="status"><img src="icon.svg" alt="" /></div>
"""
# The service worker hands files to the page by these, whatever the host called them.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
BINARY = (".png", ".wasm", ".zip")
# A site is often published through Git, and a phone refuses any file whose hash has changed.
GIT_ATTRIBUTES = (
    b"# Phones check each file's hash, so Git must not convert line endings.\n* -text\n"
)


def build(folder: Path, say: Callable[[str], None] = lambda step: None) -> int:
    """Returns the site's size in bytes."""
    _earlier_files(folder)  # Refuse now, and not after a minute's work.
    runtimes.check_tools()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as passing:
        runtime = stage.runtime(Path(passing), say)
        # The page's first words need the catalogue's libraries, which are among those just fetched.
        sys.path.append(str(Path(passing) / "packages"))
        return publish(folder, runtime)


def publish(folder: Path, runtime: Files) -> int:
    files = {name: content for page in PAGES for name, content in stage.read(page).items()}
    files = {name: content for name, content in files.items() if Path(name).suffix in MEDIA_TYPES}
    files["index.html"] = _first_page(files["index.html"].decode()).encode()
    files |= {name: module.encode() for name, module in modules().items()}
    files = {
        name: content if name.endswith(BINARY) else stage.with_lf(content)
        for name, content in (files | runtime).items()
    }
    version = _hash(json.dumps(_described(files)).encode())[:16]
    head = HEAD.format(version=version).encode()
    files["index.html"] = files["index.html"].replace(b"    <script", head + b"    <script", 1)
    files[CONTENTS] = json.dumps({"version": version, "files": _described(files)}).encode()
    for name in _earlier_files(folder) - files.keys():
        (folder / name).unlink()
    stage.write(folder, files)
    if not (folder / ".gitattributes").exists():
        stage.write(folder, {".gitattributes": GIT_ATTRIBUTES})
    return sum(map(len, files.values()))


def _first_page(template: str) -> str:
    with speaking(ENGLISH):  # One page serves every reader, whoever built it.
        return index(template).replace("  </body>", f"{SPLASH}  </body>")


def _earlier_files(folder: Path) -> set[str]:
    """What a build has put there before. Nothing else is ever deleted, such as a `.git` folder."""
    if not folder.exists() or not any(path.name[0] != "." for path in folder.iterdir()):
        return set()
    with suppress(OSError, ValueError, LookupError, TypeError):
        listed = set(json.loads((folder / CONTENTS).read_bytes())["files"])
        return listed & {path.relative_to(folder).as_posix() for path in folder.rglob("*")}
    raise BuildError(f"{folder} holds other files. Name a new or empty folder.")


def _described(files: Files) -> dict[str, dict[str, object]]:
    return {
        name: {"hash": _hash(content), "size": len(content), "type": MEDIA_TYPES[Path(name).suffix]}
        for name, content in sorted(files.items())
    }


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
