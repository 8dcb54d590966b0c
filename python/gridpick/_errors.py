from typing import Any, Literal

Cause = Literal["time", "memory"]


class Error(Exception):
    """The base of gridpick's own exceptions."""


class InputError(Error, ValueError):
    """A board, rule, keyword, checkpoint or part is not valid."""


class InternalError(Error, RuntimeError):
    """An answer failed its verification, so it was withheld. Please report it."""


class Stopped(Error):
    """A limit of time or memory ended the work. `cause` says which.

    For a range of grids, `answers` holds those that were finished.
    """

    def __init__(self, message: str, cause: Cause = "time") -> None:
        super().__init__(message)
        self.cause = cause
        self.answers: dict[int, Any] = {}


class Note(UserWarning):
    """A remark on the input, such as a label that the board lacks."""


for _kind in (Error, InputError, InternalError, Stopped, Note):
    _kind.__module__ = "gridpick"
