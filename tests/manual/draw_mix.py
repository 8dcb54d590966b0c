"""Draws a problem and a question about it, and writes them as a command."""
import math
from dataclasses import dataclass, field, replace
from decimal import Decimal

import brute_force as brute
from brute_force import ANY, HOLE, OPEN, WALL, Problem

MOST_OPEN_CELLS = 12
PIECES = ["bishops", "rooks", "queens", "kings", "knights", "amazons", "nightriders", "wazirs",
          "ferzes", "camels", "zebras", "pieces", "pieces"]
RULES = PIECES + ["regions"] * 6 + ["cells", "akari"] * 2 + ["queens-puzzle", "star-battle"]
QUESTIONS = ["count"] * 4 + ["max", "min", "list"] * 2 + ["sample", "heat", "unique", "check"]
NARROW_ENGINES = ["complement", "slide", "rook", "strip", "tiled", "series", "colour-split"]
BROAD_ENGINES = ["search", "sweep"] * 2 + ["backtrack", "combinations"]
NARROW_OPTIMISERS = ["matching", "assignment", "cut"]
BROAD_OPTIMISERS = ["sat", "mip"] * 2
SHAPES = [(1, 1), (1, 2), (1, 7), (6, 1), (2, 2), (2, 3), (2, 5), (6, 2), (3, 3), (3, 3), (3, 3),
          (3, 4), (4, 3), (4, 4), (4, 4), (3, 5), (5, 4), (5, 5)]
SAMPLES_PER_SET = 60


@dataclass
class Mix:
    question: str
    # One problem, or one for each n of a range or each board of a batch.
    problems: dict
    series_key: str | None = None
    arguments: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    # The flags that shape the answer or its computing; True stands for one without a value.
    flags: dict = field(default_factory=dict)
    # The first of these that applies is forced.
    engines: list = field(default_factory=list)
    shards: int = 0
    solution: frozenset | None = None
    is_refused: bool = False


class Drawer:
    def __init__(self, random):
        self.random = random
        # Fast methods apply only to nearly plain problems, so some mixes must have few options.
        self.richness = random.choice([0, 0.3, 1, 1, 2])

    def chance(self, share):
        return self.random.random() < share

    def option(self, share):
        return self.chance(share * self.richness)

    def orbits(self, problem):
        """The cells grouped by a few turns: a board drawn cell by cell is seldom symmetric."""
        turns = [turn for turn in brute.TURNS if problem.rows == problem.columns or not turn[0]]
        turns = self.random.sample(turns, self.random.choice([0, 0, 1, 1, 2, 3]))
        orbits = set()
        for cell in problem.board:
            orbit = [cell]
            for member in orbit:
                orbit += {brute.turned(problem, turn, member) for turn in turns} - set(orbit)
            orbits.add(tuple(sorted(orbit)))
        return self.random.sample(sorted(orbits), len(orbits))

    def paint(self, problem, orbits, symbols):
        blocks = [WALL] if problem.rule == "akari" else self.random.choice(
            [[HOLE], [WALL], [HOLE, WALL]])
        blocked_share = self.random.choice([0, 0.1, 0.3])
        room = MOST_OPEN_CELLS
        for orbit in orbits:
            is_open = len(orbit) <= room and not self.chance(blocked_share)
            room -= is_open * len(orbit)
            symbol = self.random.choice(symbols if is_open else blocks)
            problem.board.update(dict.fromkeys(orbit, symbol))

    def level(self, rule):
        """A level of colours that is planted with a solution, as few random ones have any."""
        stars = 2 if rule == "star-battle" and self.chance(0.4) else 1
        side = 8 if stars == 2 else self.random.choice([1, 3, 4, 4, 4, 5, 5])
        lines = {1: ["1"], 3: "132", 4: "2413", 5: self.random.choice(["13524", "25314"]),
                 8: ["24", "68", "24", "68", "13", "57", "13", "57"]}[side]
        planted = [(row + 1, int(column)) for row, line in enumerate(lines) for column in line]
        problem = full_board(rule, side, side)
        problem.stars = stars
        colours = "ABCDEFGH"[:side]
        cells = list(problem.board)
        # Two stars need a side of 8, which only holes bring within the brute force's reach.
        hole_count = 56 if stars == 2 else self.random.randrange(side) * (rule == "star-battle")
        problem.board = {cell: self.random.choice(colours) for cell in cells}
        problem.board.update(dict.fromkeys(self.random.sample(cells, hole_count), HOLE))
        problem.board.update(zip(self.random.sample(planted, len(planted)), colours * stars))
        return problem

    def steps(self, share, least=0):
        steps = [(self.random.randint(least, 3), self.random.randint(least, 2)) for _ in range(2)]
        return [step for step in steps if step != (0, 0) and self.option(share)]

    def add_moves(self, problem):
        if self.option(0.25):
            problem.wrap = self.random.choice(["cylinder", "torus"])
        if problem.rule == "regions":
            problem.adjacency = self.random.choice([4, 4, 8])
            return
        share = 0.35 if problem.rule == "pieces" else 0.04
        problem.leaps, problem.rides = self.steps(share), self.steps(share)
        problem.offsets = self.steps(share, least=-2)
        if self.option(share):
            problem.min_distance = Decimal(self.random.choice(
                ["0.5", "1", "1.41", "1.42", "2", "2.01", "2.5", "3"]))
        problem.allow_attacks = self.option(0.12)

    def numbers(self, orbits, least):
        unit = Decimal(self.random.choice(["1", "1", "0.5", "0.1", "0.025", "1000003"]))
        most = self.random.choice([1, 3, 9, 200])
        numbers = {}
        for orbit in orbits:
            numbers.update(dict.fromkeys(orbit, unit * self.random.randint(least * most, most)))
        return numbers

    def range_around(self, numbers, unit=1, floor=0):
        least = max(floor, min(numbers) - unit * self.random.choice([0, 0, 1, 2]))
        most = max(numbers) + unit * self.random.choice([0, 0, 1, 2])
        return self.random.choice([(least, most), (least, most), (min(numbers), max(numbers)),
                                   (least, math.inf), (-math.inf, most)])

    def add_constraints(self, problem, orbits):
        """Most constraints are fitted to one set of the rule, so that they leave something."""
        cells = brute.open_cells(problem)
        problem.dominate = self.option(0.15)
        sets = brute.allowed_sets(problem)
        witness = self.random.choice(sets) if sets and self.chance(0.93) else frozenset(
            cell for cell in cells if self.chance(0.3))
        if problem.rule == "akari" or problem.stars is None and self.option(0.15):
            self.add_clues(problem, orbits, witness)
        if self.chance(0.3):
            problem.size = self.range_around([len(witness)])
        if self.option(0.12):
            problem.per_row = self.range_around(brute.row_counts(problem, witness))
        if self.option(0.12):
            problem.per_column = self.range_around(brute.column_counts(problem, witness))
        if self.option(0.03):
            problem.per_row = problem.per_column = self.range_around(
                brute.row_counts(problem, witness) + brute.column_counts(problem, witness))
        if self.option(0.2):
            problem.givens = self.some_orbits(orbits, witness)
        if self.option(0.2):
            problem.forbids = self.some_orbits(orbits, set(cells) - witness)
        if brute.labels(problem):
            self.add_label_constraints(problem, witness)
        if self.option(0.15):
            problem.best_size = self.random.choice(["max", "min"])
        if self.chance(0.35):
            problem.values = self.numbers(orbits, self.random.choice([0, -1, -1]))
            if self.option(0.3):
                problem.total = self.range_around(
                    [brute.total_of(problem.values, witness)], Decimal("0.75"), -math.inf)
            if self.option(0.25):
                problem.best_total = self.random.choice(["max", "min"])
        if self.option(0.15):
            problem.costs = self.numbers(orbits, self.random.choice([0, 0, -1]))
            problem.budget = brute.total_of(problem.costs, witness) + Decimal(
                self.random.choice(["0", "0", "0.07", "2", "-0.001"]))

    def some_orbits(self, orbits, cells):
        fitting = [orbit for orbit in orbits if cells.issuperset(orbit)]
        return {cell for orbit in fitting[:self.random.randint(1, 2)] for cell in orbit}

    def add_clues(self, problem, orbits, witness):
        problem.clues = 4 if problem.rule == "akari" else self.random.choice([4, 8])
        for orbit in orbits:
            if problem.board[orbit[0]] == WALL and self.chance(0.5):
                for cell in orbit:
                    problem.board[cell] = str(len(brute.around_clue(problem, cell) & witness))

    def add_label_constraints(self, problem, witness):
        for label in brute.labels(problem)[:3] + ["Z"] * self.chance(0.1):
            count = brute.label_count(problem, witness, label)
            if self.option(0.3):
                sign, slack = self.random.choice([("=", 0), (">=", 0), (">=", -1), ("<=", 0),
                                                  ("<=", 1), (">", -1), ("<", 1), ("<", 2)])
                if count + slack >= 0:
                    problem.requires.append((label, sign, count + slack))
            if self.chance(0.5 if 2 * count > len(witness) else 0.02):
                problem.majority = label
        if self.option(0.2):
            problem.per_label = self.range_around(brute.label_counts(problem, witness))

    def problem(self):
        rule = self.random.choice(RULES)
        if rule in ("queens-puzzle", "star-battle"):
            problem = self.level(rule)
            orbits = self.orbits(problem)
        else:
            problem = full_board(rule, *self.random.choice(SHAPES))
            orbits = self.orbits(problem)
            self.paint(problem, orbits, OPEN if rule == "akari" else self.random.choice(
                [OPEN, OPEN, OPEN, "AB", "A.", "ABC", "AB."]))
        self.add_moves(problem)
        self.add_constraints(problem, orbits)
        return problem

    def single_mix(self, question):
        problem = self.problem()
        mix = Mix(question, {1: problem}, arguments=rule_arguments(problem))
        symbols = set(problem.board.values())
        if problem.values and symbols <= {OPEN, HOLE} and not problem.clues and self.chance(0.5):
            mix.files["values.csv"] = grid_text(problem, {
                cell: "NA" if problem.board[cell] == HOLE else value
                for cell, value in problem.values.items()}, ",")
        elif symbols <= {OPEN, HOLE, WALL} and self.chance(0.5):
            mix.arguments += ["--grid", f"{problem.rows}x{problem.columns}"]
            for cell, symbol in problem.board.items():
                if symbol != OPEN:
                    mix.arguments += ["--hole-at" if symbol == HOLE else "--wall-at",
                                      pair_text(cell)]
        else:
            self.add_board_file(mix, problem)
        for name, numbers in (("values", problem.values), ("costs", problem.costs)):
            if numbers:
                mix.files.setdefault(f"{name}.csv", grid_text(problem, numbers, ","))
                mix.arguments += [f"--{name}", f"{name}.csv"]
        return mix

    def add_board_file(self, mix, problem):
        if mix.question != "check" and not problem.stars and self.chance(0.1):
            mix.series_key = "board"
            mix.problems[2] = replace(problem, board={
                cell: WALL if cell not in problem.givens and self.chance(0.2) else symbol
                for cell, symbol in problem.board.items()})
            mix.arguments.append("--batch")
        separator = self.random.choice(["", "", " ", ","])
        text = "\n".join(grid_text(each, each.board, separator) for each in mix.problems.values())
        if HOLE in text and (problem.clues or problem.stars):
            mix.arguments += ["--holes", HOLE]
        else:
            text = text.replace(HOLE, "0")
        mix.files["board.txt"] = text
        # A first row of digits could pass for a header.
        mix.arguments += ["board.txt", "--no-header"]
        if brute.labels(problem) and not problem.stars and not has_label_constraint(problem):
            mix.arguments += ["--labels", "A..C"]

    def range_mix(self, question):
        grid, shapes = self.random.choice([
            ("1..3", {n: (n, n) for n in (1, 2, 3)}), ("2x1..5", {n: (2, n) for n in range(1, 6)}),
            ("2..4x3", {n: (n, 3) for n in (2, 3, 4)}), ("1x4..8", {n: (1, n) for n in range(4, 9)})
        ])
        first = full_board(self.random.choice(PIECES + ["regions"] * 5 + ["cells"]),
                           *shapes[min(shapes)])
        self.add_moves(first)
        self.add_constraints(first, self.orbits(first))
        first = replace(first, values=None, total=ANY, best_total=None, costs=None, budget=None)
        size_follows = first.size == ANY and self.chance(0.3)
        problems = {n: replace(first, rows=rows, columns=columns,
                               board=full_board(first.rule, rows, columns).board,
                               size=(n, n) if size_follows else first.size)
                    for n, (rows, columns) in shapes.items()}
        return Mix(question, problems, "n",
                   rule_arguments(first) + ["--grid", grid] + ["--size", "n"] * size_follows)

    def engines(self, question):
        """Those that seldom apply come first, or they would hardly ever run."""
        narrow = NARROW_ENGINES + NARROW_OPTIMISERS * (question in ("max", "min"))
        broad = BROAD_ENGINES + BROAD_OPTIMISERS * (question in ("max", "min"))
        return self.random.sample(narrow, len(narrow) // 2) + [self.random.choice(broad)]

    def add_question_flags(self, mix):
        problem = next(iter(mix.problems.values()))
        flags, question = mix.flags, mix.question
        if question == "count" and self.chance(0.5):
            flags["--by-total" if problem.values and self.chance(0.6) else "--by-size"] = True
        if question in ("count", "list") and self.chance(0.35):
            flags["--up-to-symmetry"] = True
        if question in ("count", "heat") and self.chance(0.2):
            flags["--mod"] = self.random.choice([1, 2, 3, 8, 10, 1000000007, 10 ** 18])
        if question == "count" and not mix.series_key:
            mix.shards = self.random.choice([0] * 12 + [1, 2, 3, 5])
            if self.chance(0.08):
                flags["--checkpoint"] = "save-{}" if mix.shards else "save"
        if question == "list" and self.chance(0.25):
            flags["--limit"] = self.random.choice([1, 2, 5, 50])
        if question == "sample":
            flags["--seed"] = self.random.randrange(2 ** 64)
            if self.chance(0.85):
                flags["--samples"] = self.random.choice([3, 20 * SAMPLES_PER_SET])
        if question == "check":
            sets = brute.allowed_sets(replace(problem, best_size=None, best_total=None)
                                      if self.chance(0.5) else problem) or [frozenset()]
            mix.solution = self.random.choice(sets)
            if self.chance(0.4):
                mix.solution ^= {self.random.choice(list(problem.board))}
            mix.files["solution.txt"] = " ".join(map(pair_text, sorted(mix.solution))) + "\n"
            flags["--solution"] = "solution.txt"
        elif self.chance(0.6):
            mix.engines = self.engines(question)
        # In a plain batch, the empty placement looks like the gap between two answers.
        if self.chance(0.5) or mix.series_key == "board":
            flags["--json"] = True
        for flag, share in (("--double-check", 0.25), ("--no-simd", 0.1)):
            if self.chance(share):
                flags[flag] = True
        flags["--threads"] = self.random.choice([1, 1, 1, 2, 3])

    def spoil(self, mix):
        """Adds what the manual says is refused."""
        problem = next(iter(mix.problems.values()))
        blocked = sorted(problem.board.keys() - set(brute.open_cells(problem)))
        if "board.txt" in mix.files and not problem.stars and self.chance(0.3):
            mix.files["board.txt"] = mix.files["board.txt"][:-2] + "?\n"
        else:
            mix.arguments += ["--given", pair_text(self.random.choice(blocked + [(9, 9)]))]
        mix.is_refused = True

    def mix(self):
        question = self.random.choice(QUESTIONS)
        is_range = question in ("count", "max", "min") and self.chance(0.1)
        mix = self.range_mix(question) if is_range else self.single_mix(question)
        self.add_question_flags(mix)
        mix.is_refused = any(map(contradicts_puzzle, mix.problems.values()))
        if self.chance(0.02):
            self.spoil(mix)
        return mix


def full_board(rule, rows, columns):
    return Problem(rule, rows, columns, {
        (row + 1, column + 1): OPEN for row in range(rows) for column in range(columns)})


def contradicts_puzzle(problem):
    return problem.stars is not None and not all(
        least <= problem.stars <= most
        for least, most in (problem.per_row, problem.per_column, problem.per_label))


def has_label_constraint(problem):
    return problem.requires or problem.majority or problem.per_label != ANY


def pair_text(pair):
    return f"{pair[0]},{pair[1]}"


def range_text(bounds):
    least, most = ("" if math.isinf(bound) else str(bound) for bound in bounds)
    return least if least == most else f"{least}..{most}"


def grid_text(problem, entries, separator):
    return "".join(
        separator.join(str(entries[row + 1, column + 1]) for column in range(problem.columns))
        + "\n" for row in range(problem.rows))


def rule_arguments(problem):
    arguments = [problem.rule]
    for flag, pairs in [("--leap", problem.leaps), ("--ride", problem.rides),
                        ("--offset", problem.offsets), ("--given", sorted(problem.givens)),
                        ("--forbid", sorted(problem.forbids))]:
        for pair in pairs:
            arguments += [flag, pair_text(pair)]
    for flag, value in [("--min-distance", problem.min_distance or None), ("--wrap", problem.wrap),
                        ("--adjacency", 8 if problem.adjacency == 8 else None),
                        ("--stars", 1 if (problem.rule, problem.stars) == ("star-battle", 1)
                         else None),
                        ("--clues", None if problem.rule == "akari" else problem.clues),
                        ("--size", problem.best_size), ("--total", problem.best_total),
                        ("--majority", problem.majority), ("--budget", problem.budget)]:
        if value is not None:
            arguments += [flag, str(value)]
    for flag, bounds in [("--size", problem.size), ("--total", problem.total),
                         ("--per-row", problem.per_row), ("--per-column", problem.per_column),
                         ("--per-label", problem.per_label)]:
        if bounds != ANY:
            arguments += [flag, range_text(bounds)]
    for label, sign, count in problem.requires:
        arguments += ["--require", f"{label}{sign}{count}"]
    return (arguments + ["--allow-attacks"] * problem.allow_attacks
            + ["--dominate"] * problem.dominate)
