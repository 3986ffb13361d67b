"""Getting the Python ready in a passing folder, and packing it for the browser."""

import fnmatch
import io
import re
import shutil
import tarfile
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import threes
from threes.catalogue import ENGLISH, languages
from threes.pocket.builder import runtimes

HERE = Path(__file__).parent
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
STANDARD, REST = "python_stdlib.zip", "rest.zip"
MODULES = (".py", ".pyc")
# Of the product: what needs a terminal, a server, threads or a package that the pocket lacks.
LEFT_OUT = (
    *("cli/*", "tui/*", "envs/*", "lab/*", "api/*", "jupyter/*", "__main__.py", "pocket/builder/*"),
    *("web/app.py", "web/guard.py", "web/server.py", "web/welcome.py", "web/protocol.py"),
    "present/columns.py",
)
# Of the packages.
UNUSED = (
    *("*/tests/*", "*.pyi", "*.h", "*.a", "*.pxd", "*.dist-info/*", "numpy/f2py/*"),
    *("pydantic/v1/*", "attrs/*", "pytz/zoneinfo/*", "pytz/reference.py", "babel/messages/*"),
    *("babel/languages.py", "babel/support.py", "babel/units.py", "babel/localtime/_win32.py"),
)
BABEL_DATA = ("babel/*.dat",)  # The rehearsal leaves what is needed of it in `pruned`.
# Other packages are imported from a zip. These hold native code, or open files beside their source.
UNPACKED = {"numpy": "numpy.zip"} | dict.fromkeys(
    ("threes", "pydantic_core", "babel"), "threes.zip"
)

Files = dict[str, bytes]


def runtime(stage: Path, say: Callable[[str], None]) -> Files:
    """The site's files that are not the page."""
    say("Fetching the runtimes")
    with tarfile.open(runtimes.fetch_pyodide(stage / "npm")) as archive:
        for name in (*PYODIDE_FILES, STANDARD):
            file = archive.extractfile(f"package/{name}")
            assert file
            write(stage / "package", {name: file.read()})
    packages = dict(_product())
    for wheel in runtimes.fetch_wheels(stage / "wheels"):
        packages |= _unzipped(wheel)
    licences = _licences(packages)
    packages = {name: content for name, content in packages.items() if not _fits(name, UNUSED)}
    write(stage / "packages", packages)

    say("Solving the usual rules, which takes about a minute")
    shutil.copy(HERE / "rehearsal.py", stage)
    runtimes.run("Running the game in Pyodide", "node", HERE / "rehearse.mjs", stage, "build")

    packages = {name: content for name, content in packages.items() if not _fits(name, BABEL_DATA)}
    packages |= read(stage / "pruned")
    spoken = dict(_languages(stage, packages))
    archives = _archives(stage, packages)
    return {
        **{f"runtime/{name}": (stage / "package" / name).read_bytes() for name in PYODIDE_FILES},
        **{f"runtime/{name}": _zipped(files) for name, files in archives.items()},
        "runtime/solver.txt": (stage / "solver.txt").read_bytes(),
        **spoken,
        "licences.txt": licences,
    }


def _languages(stage: Path, packages: Files) -> Iterator[tuple[str, bytes]]:
    """Each language's files leave the packages, so that a phone need fetch only its own.

    English stays to fall back on, and the bots' names stay so that a history knows them all.
    """
    for code in languages():
        own = fnmatch.filter(packages, f"threes/catalogue/{code}/*") if code != ENGLISH else []
        moved = {name: packages.pop(name) for name in own if not name.endswith("/bot.ftl")}
        yield f"languages/{code}/catalogue.zip", _zipped(moved)
        yield f"languages/{code}/menu.json", (stage / f"menu-{code}.json").read_bytes()


def _archives(stage: Path, packages: Files) -> dict[str, Files]:
    """What the rehearsal did not use goes in the rest, so that the first roll need not wait."""
    used = set((stage / "used.txt").read_text().split())
    archives: defaultdict[str, Files] = defaultdict(dict)
    standard = _compiled(_unzipped(stage / "package" / STANDARD), stage / "compiled" / "standard")
    for name, content in standard.items():
        archives[STANDARD if _is_used(name, used) else REST][name] = content
    for name, content in _compiled(packages, stage / "compiled" / "packages").items():
        archives[_archive_for(name, used)][name] = content
    modules = [_module(name) for name in archives[REST] if name.endswith(MODULES)]
    archives["threes.zip"]["rest.txt"] = "\n".join(sorted(modules)).encode()
    archives["solved.zip"] = read(stage / "home" / "cache")
    return archives


def _archive_for(name: str, used: set[str]) -> str:
    if "/__pycache__/" in name:
        return "compiled.zip"  # It only makes a start quicker, so the very first does without.
    return UNPACKED.get(name.partition("/")[0], "packages.zip" if _is_used(name, used) else REST)


def _is_used(name: str, used: set[str]) -> bool:
    """A file of data goes where its package does."""
    if name.endswith(MODULES):
        return name.removesuffix("c") in used
    return f"{name.partition('/')[0]}/__init__.py" in used


def _module(name: str) -> str:
    return name.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def read(folder: Path) -> Files:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def with_lf(text: bytes) -> bytes:
    """Lines end as Git stores them, however the clone or an editor has ended them."""
    return re.sub(rb"\r+\n", b"\n", text)


def _product() -> Iterator[tuple[str, bytes]]:
    root = Path(threes.__file__).parent
    for path in sorted([*root.rglob("*.py"), *root.rglob("*.ftl")]):
        if not _fits(name := path.relative_to(root).as_posix(), LEFT_OUT):
            yield f"threes/{name}", with_lf(path.read_bytes())


def _compiled(sources: Files, compiled: Path) -> Files:
    """A compiled module takes its source's place, or in the product's case goes beside it."""
    files = dict(sources)
    for name, code in read(compiled).items():
        if name.startswith("threes/"):
            folder, _, file = name.rpartition("/")
            files[f"{folder}/__pycache__/{file.removesuffix('.pyc')}.{runtimes.TAG}.pyc"] = code
        else:
            files[name] = code
            del files[name.removesuffix("c")]
    return files


def _licences(packages: Files) -> bytes:
    texts = [(HERE / "licences.txt").read_bytes()]
    for name, text in packages.items():
        if _fits(name, ("*.dist-info/licenses/*", "*.dist-info/LICEN*", "babel/*/LICENSE*")):
            texts.append(f"{'=' * 80}\n{name.replace('.dist-info', '')}\n\n".encode() + text)
    return "\ufeff".encode() + b"\n".join(texts)  # The mark names the encoding, as a host may not.


def _fits(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch.fnmatch(name, pattern) for pattern in patterns)


def _unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _zipped(files: Files) -> bytes:
    """With no dates, so that an update need not fetch again what has not changed."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()
