"""Each job that runs someone else's file gets a process of its own, within limits.

This keeps one file's accidents from spoiling the rest. It is no sandbox: a file can do all that
its user can.
"""

import faulthandler
import io
import math
import multiprocessing
import os
import pickle
import signal
import sys
import time
import warnings
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from ctypes import c_int
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any, Generic, NamedTuple, TypeVar

import psutil

from threes.errors import SettingError, ThreesError
from threes.escaping import quoted
from threes.games.base import Rules
from threes.neighbours import described
from threes.registry import game_from, game_named, is_loaded
from threes.solver.compiled import USABLE_CORES

T = TypeVar("T")

# A forked process begins with the game already solved. Only on Linux is that safe with NumPy.
START = "fork" if sys.platform == "linux" else "spawn"
MEMORY = 2**30  # Bytes, on top of what the process begins with.
GRACE = 5  # Seconds past its limit, after which a process that has been left behind ends itself.
TIME_TO_START = (
    300  # Seconds that a new process may take to load Threes, which are on nobody's time.
)
POLL = 0.01  # Seconds between looks at the running processes.
NOBODY, NOT_BEGUN = -1, -2  # In place of an entrant whose code is running.
WINDOWS_CRASH = 0xC0000000  # Exit statuses from here up are the system's, for a crash.
FUNCTION_AND_FILE = "On this system a function must be in a file to be simulated against a file."


class Job(NamedTuple, Generic[T]):
    work: Callable[[], T]
    seconds: float | None  # None for one that can be trusted to run in this process.


class Done(NamedTuple, Generic[T]):
    value: T | None = None
    error: str | None = None
    blamed: int = NOBODY  # Who caused the error, as the job has told `now_running`.
    note: str | None = None


_running = c_int(NOBODY)  # In a job's own process this is shared with the parent, and outlives it.


def now_running(entrant: int) -> None:
    """A job that runs several entrants' code says whose runs from now on."""
    _running.value = entrant


def run_all(
    rules: Rules, jobs: Sequence[Job[T]], progress: Callable[[float], None]
) -> list[Done[T]]:
    done: dict[int, Done[T]] = {}
    with (
        TemporaryDirectory(prefix="threes-", ignore_cleanup_errors=True) as answers,
        closing(_as_they_end(rules, jobs, Path(answers))) as results,
    ):
        for number, result in results:
            done[number] = result
            progress(len(done) / len(jobs))
    return [done[number] for number in range(len(jobs))]


def _as_they_end(
    rules: Rules, jobs: Sequence[Job[T]], answers: Path
) -> Generator[tuple[int, Done[T]], None, None]:
    for number, job in enumerate(jobs):
        if job.seconds is None:
            yield number, _attempt(job.work)
    waiting = [(number, job) for number, job in enumerate(jobs) if job.seconds is not None]
    running: dict[int, _Running] = {}
    try:
        while waiting or running:
            while waiting and len(running) < USABLE_CORES:
                number, job = waiting.pop(0)
                try:
                    running[number] = _Running(rules, job, answers / str(number))
                except _CannotSend:
                    yield number, Done(error=FUNCTION_AND_FILE)
            time.sleep(POLL)
            for number, each in list(running.items()):
                if result := each.result():
                    running.pop(number).stop()
                    yield number, result
    finally:
        for each in running.values():
            each.stop()


def _attempt(work: Callable[[], T]) -> Done[T]:
    now_running(NOBODY)
    try:
        return Done(work())
    except ThreesError as error:
        return Done(error=str(error), blamed=_running.value)


class _Running:
    """A job's process leaves its answer in a file, which is read only once it has ended.

    A pipe would not do: one that is half written, or that a stray process holds, blocks its reader.
    """

    def __init__(self, rules: Rules, job: Job[Any], answer: Path) -> None:
        assert job.seconds
        context: Any = multiprocessing.get_context(START)
        self._seconds, self._answer = job.seconds, answer
        self._running = context.RawValue(c_int, NOT_BEGUN)
        self._seen_running = Counter[int]()
        parcel = _Parcel(rules, job)
        self._process = context.Process(target=_serve, args=(parcel, answer, self._running))
        with warnings.catch_warnings(), _main_hidden():
            # Ours are a progress bar and idle helpers, whose locks the new process never takes.
            warnings.filterwarnings("ignore", "This process .* is multi-threaded")
            self._process.start()
        self._deadline, self._most_memory = time.monotonic() + TIME_TO_START, math.inf

    def result(self) -> Done[Any] | None:
        """The result is None while the process is running within its limits."""
        if not self._process.is_alive():
            with suppress(Exception):  # There is no answer, or half of one.
                return Done(*_Unpickler(io.BytesIO(self._answer.read_bytes())).load())
            return Done(error=_ending(self._process.exitcode), blamed=self._culprit())
        if (running := self._running.value) != NOT_BEGUN:
            if not self._seen_running:
                self._deadline = time.monotonic() + self._seconds
                self._most_memory = self._memory() + MEMORY
            self._seen_running[running] += 1
        if self._memory() > self._most_memory:
            return Done(error="There is not enough memory for it.", blamed=self._culprit())
        if time.monotonic() < self._deadline:
            return None
        slowest = max(self._seen_running, key=self._seen_running.__getitem__, default=NOBODY)
        late = f"It did not finish within the time limit of {self._seconds:g} s."
        return Done(error=late, blamed=slowest)

    def stop(self) -> None:
        """The process is ended, with any that it has started."""
        with suppress(OSError, psutil.Error):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            elif self._process.is_alive():
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    child.kill()
        with suppress(OSError):  # Windows refuses if it is ending already.
            self._process.kill()
        self._process.join()
        self._process.close()

    def _culprit(self) -> int:
        return max(NOBODY, int(self._running.value))

    def _memory(self) -> int:
        try:
            return int(psutil.Process(self._process.pid).memory_info().rss)
        except (OSError, psutil.Error):  # It has just ended.
            return 0


def _ending(status: int) -> str:
    if status < 0:
        return f"It crashed: {(signal.strsignal(-status) or '').lower()}."
    if status >= WINDOWS_CRASH:
        return f"It crashed, with status 0x{status:X}."
    return f"It exited, with status {status}, before it had answered."


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A process that is not forked would first run the user's script again, and so on for ever."""
    main = sys.modules["__main__"]
    if START != "fork":
        sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _serve(parcel: "_Parcel", answer: Path, running: c_int) -> None:
    global _running
    assert parcel.job.seconds
    _running, process = running, os.getpid()
    console, sys.dont_write_bytecode = _cut_off_terminal(printed := _Console()), True
    _limit(parcel.job.seconds)
    try:
        done = _attempt(parcel.job.work)
    except BaseException as error:
        done = Done(error=f"It raised {described(error)}.", blamed=running.value)
    with suppress(ValueError):  # The file may have closed it.
        console.flush()
    if line := printed.first.decode(errors="replace").strip():
        done = done._replace(note=f"It prints, which is not shown: {quoted(line.splitlines()[0])}.")
    if os.getpid() == process:  # The file may have forked.
        answer.write_bytes(_pickled(tuple(done)))
    os._exit(0)  # Without waiting for any thread that the file has started.


def _cut_off_terminal(console: "_Console") -> io.TextIOWrapper:
    """The process can neither read from the terminal nor write to it."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    sys.stdin = io.TextIOWrapper(_Console(), "utf-8")
    sys.stdout = sys.stderr = text = io.TextIOWrapper(console, "utf-8", "replace")
    return text


class _Console(io.RawIOBase):
    name, first = "<nowhere>", b""

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        raise EOFError("a strategy cannot read input")

    def write(self, data: Any) -> int:
        if len(self.first) < 100:
            self.first += bytes(data[:100])
        return len(data)


def _limit(seconds: float) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.SetErrorMode(msvcrt.SEM_NOGPFAULTERRORBOX)  # A crash opens no window to wait on.
        faulthandler.dump_traceback_later(seconds + GRACE, file=2, exit=True)
        return
    import resource

    os.setsid()  # Ctrl-C is then the parent's alone, and one signal ends all that this starts.
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(int(seconds) + GRACE)
    # The parent watches memory too, but Linux can refuse it at once, and so name the line.
    with suppress(OSError, ValueError):  # Not Linux, or there is a lower limit already.
        pages = int(Path("/proc/self/statm").read_text().split()[5])  # Of data.
        most = pages * resource.getpagesize() + MEMORY
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))


class _Parcel:
    """A parcel carries a job to a process, which, unless forked, must first load the game."""

    def __init__(self, rules: Rules, job: Job[Any]) -> None:
        self._rules, self.job = rules, job

    def __reduce__(self) -> tuple[Any, ...]:
        game = name = self._rules.name
        if is_loaded(name):
            if not (file := getattr(sys.modules[type(self._rules).__module__], "__file__", None)):
                fault = f"On this system, {name} needs a file of its own before files can play it."
                raise SettingError(fault)
            game = f"{file}:{name}"
        try:
            return _unpacked, (game, _pickled((self._rules, self.job)))
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise _CannotSend from error


class _CannotSend(Exception):
    """The job holds a function that only this process has."""


def _unpacked(game: str, pickled: bytes) -> _Parcel:
    game_from(game)
    return _Parcel(*_Unpickler(io.BytesIO(pickled)).load())


def _pickled(value: object) -> bytes:
    _Pickler(file := io.BytesIO()).dump(value)
    return file.getvalue()


class _Pickler(pickle.Pickler):
    """A game goes by its name, since one of a user's own cannot be imported."""

    def persistent_id(self, value: object) -> str | None:
        return value.name if isinstance(value, type) and issubclass(value, Rules) else None


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, name: str) -> type[Rules]:
        return game_named(name)
