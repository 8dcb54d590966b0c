"""Where a call's notes, explanations and progress go."""
import shutil
import sys
import time
import warnings
from collections.abc import Callable
from types import FrameType
from typing import NamedTuple

from ._errors import InputError, Note

QUIET_SECONDS = 1.0
SECONDS_BETWEEN_REPORTS = 0.2


class Progress(NamedTuple):
    """How far a call has come. The fraction is an estimate, and is of the activity alone."""

    activity: str
    fraction: float
    seconds: float
    seconds_left: float | None

    def __str__(self) -> str:
        if not self.activity:
            return f"working for {self.seconds:.0f} s"
        left = "" if self.seconds_left is None else f", about {self.seconds_left:,.0f} s left"
        return f"{self.activity}: {int(100 * self.fraction)}% in {self.seconds:.0f} s{left}"


def is_watched() -> bool:
    """Whether standard error is a terminal or a notebook's cell."""
    stream = sys.stderr
    return stream is not None and (type(stream).__module__.startswith("ipykernel")
                                   or stream.isatty())


class Listener:
    def __init__(self, progress: bool | Callable[[Progress], object] | None = None) -> None:
        if not (progress is None or isinstance(progress, bool) or callable(progress)):
            raise InputError(f"progress takes True, False or a function, not {progress!r}")
        self.began = self._last_report = time.monotonic()
        self._progress = progress
        self._notes: set[str] = set()
        self._status = ""

    def note(self, line: str) -> None:
        """Warns once, at the caller's line."""
        if line in self._notes:
            return
        self._notes.add(line)
        self.clear()
        frame: FrameType | None = sys._getframe()
        level = 1
        while frame is not None and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        warnings.warn(line, Note, stacklevel=level)

    def explain(self, line: str) -> None:
        self.clear()
        print(line, file=sys.stderr)

    def progress(self, activity: str, fraction: float, seconds_left: float | None) -> None:
        now = time.monotonic()
        if now - self._last_report < SECONDS_BETWEEN_REPORTS:
            return
        self._last_report = now
        progress = Progress(activity, fraction, now - self.began, seconds_left)
        if callable(self._progress):
            self._progress(progress)
        elif progress.seconds >= QUIET_SECONDS and (
                is_watched() if self._progress is None else self._progress):
            # A line that wrapped could not be overwritten.
            self._show(f"gridpick: {progress}"[:shutil.get_terminal_size().columns - 1])

    def clear(self) -> None:
        if self._status:
            self._show("")

    def _show(self, status: str) -> None:
        ending = "" if status else "\r"
        print("\r" + status.ljust(len(self._status)), end=ending, file=sys.stderr, flush=True)
        self._status = status
