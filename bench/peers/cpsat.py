"""cpsat.py queens|kings BOARD: the most pieces, by CP-SAT on one worker.

Each line, or each 2x2 block, gets an at-most-one constraint.
"""
import importlib
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Cell = tuple[int, int]


def lines(rows: list[list[str]]) -> Iterator[list[Cell]]:
    for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
        stretches: dict[int, list[Cell]] = defaultdict(list)
        for row, symbols in enumerate(rows):
            for column, symbol in enumerate(symbols):
                line = row * across - column * down
                if symbol == "#":
                    yield stretches.pop(line, [])
                elif symbol == "1":
                    stretches[line].append((row, column))
        yield from stretches.values()


def blocks(rows: list[list[str]]) -> Iterator[list[Cell]]:
    for top in range(len(rows) - 1):
        for left in range(len(rows) - 1):
            yield [(row, column) for row in (top, top + 1) for column in (left, left + 1)
                   if rows[row][column] == "1"]


def most_pieces(piece: str, rows: list[list[str]]) -> int:
    cp_model = importlib.import_module("ortools.sat.python.cp_model")
    model = cp_model.CpModel()
    placed = {(row, column): model.NewBoolVar("") for row, symbols in enumerate(rows)
              for column, symbol in enumerate(symbols) if symbol == "1"}
    for clique in {"queens": lines, "kings": blocks}[piece](rows):
        if len(clique) > 1:
            model.AddAtMostOne(placed[cell] for cell in clique)
    model.Maximize(sum(placed.values()))
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.linearization_level = 2
    if solver.Solve(model) != cp_model.OPTIMAL:
        raise SystemExit("CP-SAT proved no optimum")
    return round(float(solver.ObjectiveValue()))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    text = Path(sys.argv[2]).read_text()
    print(most_pieces(sys.argv[1], [line.split() for line in text.splitlines()[1:]]))
