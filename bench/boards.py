"""The benchmark's boards, which are the same on every machine.

n<side>_o<open share>_w<wall share>[_s<tag>]   a line with the side, then rows of 1, 0 and #
sy<side>[_s<seed>]                             rows of S and Y
sy5x<count>                                    so many 5x5 boards of S and Y
"""
import itertools
import random
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

DEFAULT_SEED = 1941
BITS_32 = (1 << 32) - 1
BITS_64 = (1 << 64) - 1


def twister(seed: int) -> random.Random:
    """Python's Mersenne twister, seeded as C++ seeds std::mt19937."""
    words = itertools.accumulate(
        range(1, 624), lambda word, i: (0x6C078965 * (word ^ (word >> 30)) + i) & BITS_32,
        initial=seed)
    generator = random.Random()
    generator.setstate((generator.getstate()[0], (*words, 624), None))
    return generator


def letters(seed: int) -> Iterator[str]:
    """S where SplitMix64's highest bit is set, and Y elsewhere."""
    for step in itertools.count(1):
        bits = (seed + step * 0x9E3779B97F4A7C15) & BITS_64
        for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
            bits = ((bits ^ (bits >> shift)) * factor) & BITS_64
        yield "S" if bits > BITS_64 // 2 else "Y"


def square(symbols: Iterable[str], side: int, separator: str = "") -> str:
    source = iter(symbols)
    return "".join(separator.join(itertools.islice(source, side)) + "\n" for _ in range(side))


def with_holes(name: str, side: int, open_share: float, wall_share: float) -> str:
    generator = twister(zlib.crc32(name.encode()))
    symbols = ["01"[generator.random() < open_share] for _ in range(side * side)]
    for index in range(len(symbols) if wall_share > 0 else 0):
        if generator.random() < wall_share:
            symbols[index] = "#"
    return f"{side}\n{square(symbols, side, ' ')}"


def text_of(name: str) -> str:
    if match := re.fullmatch(r"n(\d+)_o([\d.]+)_w([\d.]+)(?:_s\w+)?", name):
        return with_holes(name, int(match[1]), float(match[2]), float(match[3]))
    if match := re.fullmatch(r"sy5x(\d+)", name):
        source = letters(DEFAULT_SEED)
        return "\n".join(square(source, 5) for _ in range(int(match[1])))
    if match := re.fullmatch(r"sy(\d+)(?:_s(\d+))?", name):
        side = int(match[1])
        return square(letters(int(match[2] or DEFAULT_SEED) + side), side)
    raise ValueError(f"'{name}' names no board. {__doc__}")


def file_of(name: str, folder: Path) -> Path:
    """Makes the board's file, unless it is there."""
    path = folder / f"{name}.txt"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_text(text_of(name))
        unfinished.replace(path)
    return path
