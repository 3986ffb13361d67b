"""A class's folder or zip is sorted into students, each with a file to run or why there is none."""

import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from tempfile import mkdtemp
from typing import NamedTuple

from threes.catalogue import Listed
from threes.errors import SettingError
from threes.escaping import printable, quoted
from threes.files import reason
from threes.lab.handed_in import (
    MAX_BYTES,
    MAX_FILES,
    MB,
    File,
    Unreadable,
    in_folder,
    in_zip,
    storable,
    unpack,
    without_namesakes,
)

# How course sites put a student before the name of a file or a folder.
MOODLE = r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)"
CANVAS = r"(?P<name>.*?)(_LATE|_late)?_(?P<id>\d{3,})_(\d{3,}_|(?=(text|link)\.html$))(?P<file>.+)"
BLACKBOARD = r"(?P<name>.+?)_[^\W\d_]+_(?P<attempt>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)"
NOTES = (".txt", ".md", ".csv", ".json")  # Loose files like these are not taken for students.
ZIPS_IN_ZIPS = 3
SHOWN = 5  # File names in one message.


class Student(NamedTuple):
    name: str
    file: Path | None = None
    error: str | None = None  # Why there is no file.
    note: str | None = None


def students_in(
    source: Path, function: str, scratch: Path, warn: Callable[[str], None]
) -> list[Student]:
    """Whatever has to be unpacked goes into `scratch`. None of it is run."""
    try:
        if source.is_dir():
            found = _students(list(in_folder(source)), source, function, scratch, warn)
        else:
            with source.open("rb") as archive:
                found = _students(in_zip(archive), PurePath(), function, scratch, warn)
    except OSError as error:
        raise SettingError(f"Cannot read {printable(source)}: {reason(error)}.", "bots") from None
    except Unreadable as error:
        raise SettingError(f"Cannot read {printable(source)}: {error}.", "bots") from None
    if not found:
        raise SettingError(f"{printable(source)} has no .py file.", "bots")
    return found


def _students(
    files: list[File], root: PurePath, function: str, scratch: Path, warn: Callable[[str], None]
) -> list[Student]:
    tops = {file.parts[0] for file in files if _is_a_students(file)}
    loose = [file for file in files if len(file.parts) == 1 and not _site_name(file)]
    if notes := [file.name for file in loose if _is_note(file)]:
        warn(f"Left out, as no student's work: {_some(notes)}.")
    if len(tops) == 1 and (inside := _class_inside(files, min(tops), function)):
        return _students(inside, root / min(tops), function, scratch, warn)

    scripts = [file for file in loose if file.name.endswith(".py") and file.name in tops]
    found = list(_loose_students(scripts, files, root, scratch))
    shared = [file for file in loose if file.name.startswith("_")]
    # An essay beside a script of the same name is that student's too.
    graded = {PurePath(file.name).stem for file in scripts}
    rest = [
        file
        for file in files
        if file.parts[0] in tops and not (file in loose and _is_beside(file, graded))
    ]
    for name, attempts in _by_student(rest, root).items():
        latest = max(attempts)
        student = _student(name, attempts[latest], shared, function, scratch)
        if len(attempts) > 1:
            note = f"This is the last of {len(attempts)} attempts. {student.note or ''}"
            student = student._replace(note=note.strip())
        found.append(student)
    return sorted(found, key=lambda student: student.name)


def _is_a_students(file: File) -> bool:
    if _site_name(file):
        return True
    return not file.parts[0].startswith("_") and not (len(file.parts) == 1 and _is_note(file))


def _is_note(file: File) -> bool:
    return file.name.lower().endswith(NOTES) and not re.search(r"^_|\.py\.", file.name)


def _is_beside(file: File, stems: set[str]) -> bool:
    return not file.is_zip and PurePath(file.name).stem in stems


def _site_name(file: File) -> re.Match[str] | None:
    sites = [MOODLE] if file.parts[1:] else [MOODLE, BLACKBOARD, CANVAS]  # Only it makes folders.
    matches = (re.fullmatch(site, file.parts[0]) for site in sites)
    return next(filter(None, matches), None)


def _class_inside(files: list[File], top: str, function: str) -> list[File] | None:
    """A lone folder or zip wraps the class, unless it is plainly one student's."""
    first, *_ = within = [file for file in files if file.parts[0] == top]
    if _site_name(first):
        return None
    if len(first.parts) > 1:
        inside = [file._replace(parts=file.parts[1:]) for file in within if file.parts[1]]
    elif first.is_zip and first.path:
        inside = in_zip(io.BytesIO(first.read()))
    else:
        return None
    if any(_site_name(file) or len(file.parts) > 1 for file in inside):
        return inside
    strategies = [file.name for file in inside if _has(file, function)]
    return None if len(inside) < 2 or strategies == [f"{function}.py"] else inside


def _loose_students(
    scripts: list[File], files: list[File], root: PurePath, scratch: Path
) -> Iterator[Student]:
    """A script that lies loose is a student's, and may import what lies beside it."""
    folder, faults = Path(mkdtemp(dir=scratch)), {}
    if not all(script.path for script in scripts):
        unpack((file for file in files if file.name and file not in scripts), folder)
        faults = unpack(scripts, folder)  # By themselves, so that nothing else takes their room.
    for script in scripts:
        name = str(root / script.name)
        if script in faults:
            yield Student(name, error=_unread(script, faults[script]))
        else:
            yield Student(name, script.path or folder / script.name)


def _by_student(files: list[File], root: PurePath) -> dict[str, dict[str, list[File]]]:
    """Group files by student and then by attempt, each under the name that the student gave it."""
    found: dict[str, dict[str, list[File]]] = defaultdict(lambda: defaultdict(list))
    for file in files:
        if not (match := _site_name(file)):
            own = file._replace(parts=file.parts[1:] or file.parts)
            found[str(root / file.parts[0])][""].append(own)
            continue
        site = match.groupdict()
        name = f"{site['name']} ({site['id']})".strip() if "id" in site else site["name"]
        given = site["file"] or ""
        if match.re.pattern == CANVAS:  # It numbers a file that is handed in again.
            given = re.sub(r"-\d+(?=\.\w+$)", "", given)
        if given:
            own = file._replace(parts=(storable(given), *file.parts[1:]), path=None)
        else:
            own = file._replace(parts=file.parts[1:]) if file.parts[1:] else File(("",))
        found[name][site.get("attempt", "")].append(own)
    return found


def _student(
    name: str, files: list[File], shared: list[File], function: str, scratch: Path
) -> Student:
    files, faults = _with_zips_opened(list(without_namesakes(files)))
    scripts = [file for file in files if file.name.endswith(".py")]
    if not scripts:
        names = [file.name for file in files if file.name]
        only = f", only {_some(names)}" if names else ""
        return Student(name, error=" ".join([f"There is no .py file{only}.", *faults]))
    candidates = scripts if len(scripts) == 1 else _strategies(scripts, function)
    usual = [file for file in candidates or scripts if file.name == f"{function}.py"]
    if len(chosen := usual or candidates) != 1:
        names = [_shown(file) for file in chosen or scripts]
        fault = (
            f"Several files have a function {quoted(function)}, so keep one: {_some(names)}."
            if chosen
            else f"No file has a function {quoted(function)}: {_some(names)}."
        )
        return Student(name, error=" ".join([fault, *faults]))
    (script,) = chosen
    if passed_over := [_shown(file) for file in candidates if file is not script]:
        faults.append(f"Its {_shown(script)} is taken, and not {_some(passed_over)}.")
    path = script.path
    if not (path and not shared and all(file.path for file in files if file.name)):
        folder, depth = Path(mkdtemp(dir=scratch)), len(script.parts) - 1
        beside = {
            file.parts[depth:]: file._replace(parts=file.parts[depth:])
            for file in files
            if file.name and file.parts[:depth] == script.parts[:depth]
        }
        unwritten = unpack(({file.parts: file for file in shared} | beside).values(), folder)
        if cause := unwritten.get(beside[script.name,]):
            return Student(name, error=_unread(script, cause))
        faults += [_unread(*fault) for fault in list(unwritten.items())[:SHOWN]]
        path = folder / script.name
    return Student(name, path, note=" ".join(faults) or None)


def _with_zips_opened(files: list[File]) -> tuple[list[File], list[str]]:
    """A student's zips become folders. Also return a sentence on each that cannot be read."""
    found, faults, room = [], [], MAX_BYTES
    waiting = [(file, 0) for file in files]
    for file, depth in waiting:
        try:
            if not file.name:
                file.read()  # A folder that could not be listed says why.
            elif not file.is_zip:
                found.append(file)
            elif (room := room - file.size) < 0 or depth >= ZIPS_IN_ZIPS:
                raise Unreadable("it is too large, or lies in too many other zips")
            elif len(inside := in_zip(io.BytesIO(file.read()))) + len(waiting) > MAX_FILES:
                raise Unreadable(f"the limit is {MAX_FILES:,} files")
            else:
                waiting += [(f._replace(parts=(*file.parts, *f.parts)), depth + 1) for f in inside]
        except Unreadable as error:
            faults.append(_unread(file, str(error)))
    return found, faults[:SHOWN]


def _strategies(scripts: list[File], function: str) -> list[File]:
    """Find the scripts that have the function. Copies count once, and a test of it not at all."""
    distinct: dict[str, File] = {}
    for script in sorted(
        scripts, key=lambda file: (file.name != f"{function}.py", len(file.parts))
    ):
        if _has(script, function):
            distinct.setdefault(_source(script), script)
    return list(distinct.values())


def _has(script: File, function: str) -> bool:
    """A script has the function if it defines it, or is named for it and imports it.

    This goes by its text, so that a file which will not compile is still found, and told so.
    """
    name = re.escape(function)
    patterns = [rf"def\s+{name}\b", rf"{name}\s*[=:]"]
    if script.name == f"{function}.py":
        patterns.append(rf"from\s.*\simport\s.*(\b{name}\b|\*)")
    return bool(re.search(rf"^\ufeff?({'|'.join(patterns)})", _source(script), re.MULTILINE))


def _source(script: File) -> str:
    if script.name.endswith(".py"):
        with suppress(Unreadable):
            return script.read(MB).decode(errors="replace")
    return ""


def _unread(file: File, cause: str) -> str:
    return f"Cannot read {_shown(file) or 'the folder'}: {cause}."


def _shown(file: File) -> str:
    return printable("/".join(file.parts))


def _some(names: Sequence[str]) -> str:
    more = [f"{len(names) - SHOWN:,} more"] if len(names) > SHOWN else []
    return printable(Listed([*names[:SHOWN], *more]))
