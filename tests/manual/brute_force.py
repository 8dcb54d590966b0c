"""The manual's definitions, applied to every subset of a tiny board.

Written from docs/ alone, so that it shares no misreading with the engines. Keep it that way.
"""
import itertools
import math
import operator
from dataclasses import dataclass, field
from decimal import Decimal

OPEN, HOLE, WALL = ".", "_", "#"  # Letters are labels, and digits are clues.
ANY = (-math.inf, math.inf)
COMPARISONS = {">=": operator.ge, "<=": operator.le, "=": operator.eq,
               ">": operator.gt, "<": operator.lt}
NEIGHBOURS = {4: [(0, 1)], 8: [(0, 1), (1, 1)]}
LEAPS = {"kings": [(0, 1), (1, 1)], "knights": [(1, 2)], "amazons": [(1, 2)], "wazirs": [(0, 1)],
         "ferzes": [(1, 1)], "camels": [(1, 3)], "zebras": [(2, 3)],
         "queens-puzzle": [(0, 1), (1, 1)], "star-battle": [(0, 1), (1, 1)]}
RIDES = {"bishops": [(1, 1)], "rooks": [(0, 1)], "queens": [(0, 1), (1, 1)],
         "amazons": [(0, 1), (1, 1)], "nightriders": [(1, 2)], "akari": [(0, 1)],
         "queens-puzzle": [(0, 1)]}
# Each is (transpose, flip the rows, flip the columns).
TURNS = list(itertools.product([False, True], repeat=3))


@dataclass
class Problem:
    """Cells are (row, column) from 1, and ranges are (least, most)."""
    rule: str
    rows: int
    columns: int
    board: dict
    leaps: list = field(default_factory=list)
    rides: list = field(default_factory=list)
    offsets: list = field(default_factory=list)
    min_distance: Decimal = Decimal(0)
    allow_attacks: bool = False
    adjacency: int = 4
    wrap: str | None = None
    stars: int | None = None
    size: tuple = ANY
    best_size: str | None = None
    per_row: tuple = ANY
    per_column: tuple = ANY
    per_label: tuple = ANY
    givens: set = field(default_factory=set)
    forbids: set = field(default_factory=set)
    dominate: bool = False
    clues: int | None = None
    requires: list = field(default_factory=list)
    majority: str | None = None
    values: dict | None = None
    total: tuple = ANY
    best_total: str | None = None
    costs: dict | None = None
    budget: Decimal | None = None


def open_cells(problem):
    return [cell for cell, symbol in problem.board.items() if symbol == OPEN or symbol.isalpha()]


def labels(problem):
    return sorted({symbol for symbol in problem.board.values() if symbol.isalpha()})


def reflections(steps):
    return {step for a, b in steps for x in (a, -a) for y in (b, -b) for step in ((x, y), (y, x))}


def leap_steps(problem):
    if problem.rule == "regions":
        return reflections(NEIGHBOURS[problem.adjacency])
    near = range(-math.ceil(problem.min_distance), math.ceil(problem.min_distance) + 1)
    return (reflections(LEAPS.get(problem.rule, []) + problem.leaps)
            | {step for a, b in problem.offsets for step in ((a, b), (-a, -b))}
            | {(a, b) for a in near for b in near if 0 < a * a + b * b < problem.min_distance ** 2})


def ride_steps(problem):
    return reflections(RIDES.get(problem.rule, []) + problem.rides)


def moved(problem, cell, step):
    row, column = cell[0] + step[0], cell[1] + step[1]
    if problem.wrap:
        column = (column - 1) % problem.columns + 1
    if problem.wrap == "torus":
        row = (row - 1) % problem.rows + 1
    return row, column


def reach(problem, cell):
    """The other cells that a piece attacks, or that are next to a region's cell."""
    reached = {moved(problem, cell, step) for step in leap_steps(problem)}
    for step in ride_steps(problem):
        at = moved(problem, cell, step)
        while at in problem.board and at != cell and not is_wall(problem.board[at]):
            reached.add(at)
            at = moved(problem, at, step)
    return reached - {cell}


def is_wall(symbol):
    return symbol == WALL or symbol.isdigit()


def around_clue(problem, cell):
    return {moved(problem, cell, step) for step in reflections(NEIGHBOURS[problem.clues])}


def is_connected(chosen, reaches):
    reached = list(chosen)[:1]
    for cell in reached:
        reached += (reaches[cell] & chosen).difference(reached)
    return 0 < len(reached) == len(chosen)


def within(number, bounds):
    return bounds[0] <= number <= bounds[1]


def total_of(numbers, chosen):
    return sum((numbers[cell] for cell in chosen), Decimal(0))


def row_counts(problem, chosen):
    return [sum(cell[0] == row + 1 for cell in chosen) for row in range(problem.rows)]


def column_counts(problem, chosen):
    return [sum(cell[1] == column + 1 for cell in chosen) for column in range(problem.columns)]


def label_count(problem, chosen, label):
    return sum(problem.board[cell] == label for cell in chosen)


def label_counts(problem, chosen):
    return [label_count(problem, chosen, label) for label in labels(problem)]


def obeys_rule(problem, chosen, reaches):
    if problem.rule == "regions":
        return is_connected(chosen, reaches)
    if not problem.allow_attacks and any(reaches[cell] & chosen for cell in chosen):
        return False
    return problem.stars is None or all(
        count == problem.stars for counts in (row_counts, column_counts, label_counts)
        for count in counts(problem, chosen))


def dominates(chosen, reaches):
    return all(cell in chosen or reached & chosen for cell, reached in reaches.items())


def meets_constraints(problem, chosen, reaches):
    return (
        within(len(chosen), problem.size)
        and problem.givens <= chosen
        and not problem.forbids & chosen
        and (not problem.dominate and problem.rule != "akari" or dominates(chosen, reaches))
        and all(bounds == ANY or all(within(count, bounds) for count in counts(problem, chosen))
                for counts, bounds in [(row_counts, problem.per_row),
                                       (column_counts, problem.per_column),
                                       (label_counts, problem.per_label)])
        and all(len(around_clue(problem, cell) & chosen) == int(symbol)
                for cell, symbol in problem.board.items() if symbol.isdigit())
        and all(COMPARISONS[sign](label_count(problem, chosen, label), count)
                for label, sign, count in problem.requires)
        and (not problem.majority
             or 2 * label_count(problem, chosen, problem.majority) > len(chosen))
        and (problem.total == ANY or within(total_of(problem.values, chosen), problem.total))
        and (problem.budget is None or total_of(problem.costs, chosen) <= problem.budget))


def subsets(problem):
    cells = open_cells(problem)
    if problem.stars is None:
        return [frozenset(subset) for size in range(len(cells) + 1)
                for subset in itertools.combinations(cells, size)]
    # The smallest levels have too many subsets, so only those with the right rows are tried.
    rows = [itertools.combinations([cell for cell in cells if cell[0] == row + 1], problem.stars)
            for row in range(problem.rows)]
    return [frozenset(itertools.chain(*picks)) for picks in itertools.product(*rows)]


def keep_best(sets, direction, measure):
    if not direction or not sets:
        return sets
    best = {"max": max, "min": min}[direction](map(measure, sets))
    return [chosen for chosen in sets if measure(chosen) == best]


def allowed_sets(problem):
    reaches = {cell: reach(problem, cell) for cell in open_cells(problem)}
    sets = [chosen for chosen in subsets(problem) if obeys_rule(problem, chosen, reaches)
            and meets_constraints(problem, chosen, reaches)]
    sets = keep_best(sets, problem.best_size, len)
    return keep_best(sets, problem.best_total, lambda chosen: total_of(problem.values, chosen))


def turned(problem, turn, cell):
    transpose, flip_rows, flip_columns = turn
    row, column = cell[::-1] if transpose else cell
    return (problem.rows + 1 - row if flip_rows else row,
            problem.columns + 1 - column if flip_columns else column)


def turned_step(turn, step):
    transpose, flip_rows, flip_columns = turn
    down, right = step[::-1] if transpose else step
    return -down if flip_rows else down, -right if flip_columns else right


def possible_counts(bounds, side):
    return [count for count in range(side + 1) if within(count, bounds)]


def is_symmetry(problem, turn):
    if turn[0] and (problem.rows != problem.columns or problem.wrap == "cylinder"
                    or possible_counts(problem.per_row, problem.columns)
                    != possible_counts(problem.per_column, problem.rows)):
        return False
    image = {cell: turned(problem, turn, cell) for cell in problem.board}
    # A leap that is a ride's first step is no further move.
    steps = leap_steps(problem) | ride_steps(problem)
    return (all(problem.board[cell] == problem.board[image[cell]] for cell in image)
            and {turned_step(turn, step) for step in steps} == steps
            and all({image[cell] for cell in cells} == cells
                    for cells in (problem.givens, problem.forbids))
            and all(numbers[cell] == numbers[image[cell]] for cell in open_cells(problem)
                    for numbers in (problem.values, problem.costs) if numbers))


def class_names(problem, sets):
    """For each set, a name that it shares with just its symmetric images."""
    turns = [turn for turn in TURNS if is_symmetry(problem, turn)]
    return {chosen: min(tuple(sorted(turned(problem, turn, cell) for cell in chosen))
                        for turn in turns) for chosen in sets}
