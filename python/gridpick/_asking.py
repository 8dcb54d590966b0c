"""What all questions share: from a call's arguments to one answer, or to one for each board."""
import os
import re
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar, Unpack, cast, overload

import numpy as np

from . import _core
from ._errors import InputError, Stopped
from ._keywords import Grid, Keywords, Size
from ._listener import Listener
from ._results import Picture, Sheet
from ._sources import Text, check_alignment, is_path, is_text, list_of, mask_in, source_of

Answer = TypeVar("Answer")
SIDES = re.compile(r"(?:(\d+)x)?(\d+)\.\.(\d+)")
CELL_KEYWORDS = frozenset({"given", "forbid", "hole_at", "wall_at", "solution"})
OUTPUTS = frozenset({"show", "picture", "output"})


class Question(Protocol[Answer]):
    @overload
    def __call__(self, rule: str, board: Grid | None = None, *, grid: Size | None = None,
                 **keywords: Unpack[Keywords]) -> Answer: ...

    @overload
    def __call__(self, rule: str, board: Any, *, batch: Literal[True],
                 **keywords: Unpack[Keywords]) -> list[Answer]: ...

    @overload
    def __call__(self, rule: str, *, grid: range | tuple[int, range],
                 **keywords: Unpack[Keywords]) -> dict[int, Answer]: ...


class Outputs:
    """Where show=, picture= and output= send an answer."""

    def __init__(self, keywords: dict[str, Any], board: object = None) -> None:
        self.show = keywords.pop("show", False)
        picture, table = keywords.pop("picture", None), keywords.pop("output", None)
        if picture is not None:
            _core.check_picture_path(picture)
        if table is not None and not str(table).lower().endswith(".csv"):
            raise InputError(f"output takes a name that ends in .csv, not {table!r}")
        self.paths = [Path(path) for path in (picture, table) if path is not None]
        for given in (board, keywords.get("values"), keywords.get("costs")):
            if table is not None and is_path(given) and (
                    os.path.realpath(given) == os.path.realpath(table)):
                raise InputError(f"output would overwrite the input {str(given)!r}")

    def __bool__(self) -> bool:
        return bool(self.show or self.paths)

    def send(self, picture: Picture, number: int | None) -> None:
        if self.show:
            print(picture.text(sys.stdout.isatty() and not os.environ.get("NO_COLOR")), end="")
        for path in self.paths:
            picture.save(path if number is None else path.with_stem(f"{path.stem}-{number}"))


Send = Callable[[Picture], None]
Solver = Callable[[_core.Call, Send | None], Answer]


def sides_of(grid: Any) -> dict[int, Size] | None:
    """The grid for each n, if there is a range of them."""
    rows, sides = grid if isinstance(grid, tuple) and len(grid) == 2 else (None, grid)
    if isinstance(grid, str) and (match := SIDES.fullmatch(grid)):
        rows, sides = match[1], range(int(match[2]), int(match[3]) + 1)
    if not isinstance(sides, range):
        return None
    if not sides:
        raise InputError(f"grid takes a range that is not empty, not {grid!r}")
    return {n: n if rows is None else (rows, n) for n in sides}


def following(size: Any, n: int) -> Any:
    """The size, with n in place of "n"."""
    if isinstance(size, (list, tuple)):
        return [following(part, n) for part in size]
    return re.sub(r"\bn\b", str(n), size) if isinstance(size, str) else size


def calls_of(name: str, rule: str, board: Any, keywords: dict[str, Any], listener: Listener,
             is_batch: bool = False) -> list[_core.Call]:
    keywords = keywords.copy()
    masks = {}
    for keyword in CELL_KEYWORDS.intersection(keywords):
        if (mask := mask_in(keywords[keyword], keyword)) is not None:
            masks[keyword], keywords[keyword] = mask.shape, np.argwhere(mask).tolist()
    if keywords.get("values") is not None or keywords.get("costs") is not None:
        check_alignment({"board": board, "values": keywords.get("values"),
                         "costs": keywords.get("costs")})
    sources = []
    try:
        sources.append(source_of(board, "board", keywords, listener.note))
        for grid in ("values", "costs"):
            sources.append(source_of(keywords.pop(grid, None), grid, keywords, listener.note))
        calls = _core.calls(name, rule, keywords, sources[0], sources[1], sources[2], is_batch,
                            listener)
    finally:
        for source in sources:
            if isinstance(source, Text):
                source.file.close()
    for keyword, shape in masks.items():
        for call in calls:
            if call.shape != shape:
                raise InputError(f"the mask of {keyword} has the shape {shape}, and the board "
                                 f"has {call.shape}")
    return calls


def batch_calls(name: str, rule: str, boards: Any, keywords: dict[str, Any],
                listener: Listener) -> list[_core.Call]:
    if boards is None or is_text(boards):
        return calls_of(name, rule, boards, keywords, listener, is_batch=True)
    calls = []
    for index, board in enumerate(list_of(boards, "each board of a batch")):
        try:
            calls += calls_of(name, rule, board, keywords, listener)
        except InputError as error:
            raise InputError(f"board {index} of the batch: {error}") from None
    return calls


def question(solver: Solver[Answer]) -> Question[Answer]:
    """Makes a question of a function that answers one call, and sends its picture if asked to."""
    name = solver.__name__

    def answer(call: _core.Call, outputs: Outputs | None, number: int | None = None) -> Any:
        listener = call.listener
        call.seconds_spent = time.monotonic() - listener.began
        try:
            return solver(call, partial(outputs.send, number=number) if outputs else None)
        except Stopped as stop:
            if number is not None and stop.cause == "time" and call.has_own_limit:
                return stop
            raise
        finally:
            listener.clear()

    def ask(rule: str, board: Grid | None = None, **keywords: Any) -> Any:
        listener = Listener(keywords.pop("progress", None))
        outputs = None if OUTPUTS.isdisjoint(keywords) else Outputs(keywords, board)
        is_batch = keywords.pop("batch", False)
        sides = sides_of(keywords["grid"]) if "grid" in keywords else None
        if not is_batch and sides is None:
            return answer(calls_of(name, rule, board, keywords, listener)[0], outputs)
        for keyword in ("checkpoint", "shard"):
            if keywords.get(keyword) is not None:
                raise InputError(f"{keyword} is for one board, not a batch or a range of grids")
        if sides is not None:
            answers: dict[int, Any] = {}
            for n, grid in sides.items():
                own = {**keywords, "grid": grid, "size": following(keywords.get("size"), n)}
                try:
                    answers[n] = answer(calls_of(name, rule, board, own, listener)[0], outputs, n)
                except Stopped as stop:
                    stop.answers = answers
                    raise
            return answers
        calls = batch_calls(name, rule, board, keywords, listener)
        for index, call in enumerate(calls):
            call.index = index
        if name != "draw":
            return [answer(call, outputs, call.index + 1) for call in calls]
        sheet = Sheet([answer(call, None) for call in calls])
        if outputs:
            outputs.send(sheet, None)
        return sheet

    ask.__name__ = ask.__qualname__ = name
    ask.__module__ = "gridpick"
    ask.__doc__ = solver.__doc__
    return cast(Question[Answer], ask)
