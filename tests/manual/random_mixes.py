#!/usr/bin/env python3
"""Runs gridpick on random mixes of its options, and compares it with a brute force."""
import argparse
import json
import random
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from decimal import Decimal
from pathlib import Path

import brute_force as brute
from draw_mix import SAMPLES_PER_SET, Drawer

MOST_OUTPUT_BYTES = 2 ** 24


class Difference(Exception):
    pass


def expect(what, found, expected):
    if found != expected:
        raise Difference(f"{what} is {found}, but should be {expected}")


def expect_among(chosen_sets, sets):
    strays = [sorted(chosen) for chosen in set(chosen_sets).difference(sets)]
    expect("the list of wrong sets", strays, [])


def cell_set(cells):
    chosen = frozenset(tuple(map(int, cell)) for cell in cells)
    expect("the number of cells in a set", len(cells), len(chosen))
    return chosen


def printed_sets(mix, lines):
    if "--json" in mix.flags:
        return [cell_set(json.loads(line)["cells"]) for line in lines]
    return [cell_set([cell.split(",") for cell in line.split()]) for line in lines]


def only_object(lines):
    expect("the number of lines", len(lines), 1)
    return json.loads(lines[0])


def residue(mix, count):
    return str(count % mix.flags["--mod"] if "--mod" in mix.flags else count)


def class_names(mix, problem, sets):
    if "--up-to-symmetry" in mix.flags:
        return brute.class_names(problem, sets)
    return {chosen: chosen for chosen in sets}


def compare_count(mix, problem, sets, lines):
    classes = set(class_names(mix, problem, sets).values())

    def table(measure):
        return [(key, residue(mix, count))
                for key, count in sorted(Counter(map(measure, classes)).items())]

    tables = {"by_size": lambda: table(len),
              "by_total": lambda: table(lambda chosen: brute.total_of(problem.values, chosen))}
    asked = [key for key in tables if "--" + key.replace("_", "-") in mix.flags]
    if "--json" in mix.flags:
        answer = only_object(lines)
        expect("the status", answer["status"], "exact")
        expect("the count", answer["count"], residue(mix, len(classes)))
        expect("the modulus", int(answer.get("modulus", 0)), mix.flags.get("--mod", 0))
        for key in tables:
            if key in asked or key in answer:
                rows = sorted((Decimal(at), count) for at, count in answer[key].items())
                expect(key, rows, tables[key]())
    elif asked:
        rows = [(Decimal(at), count) for at, count in map(str.split, lines)]
        expect("the table", rows, tables[asked[0]]())
    else:
        expect("the count", lines, [residue(mix, len(classes))])


def compare_best(mix, problem, sets, lines):
    def measure(chosen):
        return brute.total_of(problem.values, chosen) if problem.values else len(chosen)

    best_sets = brute.keep_best(sets, mix.question, measure)
    best = measure(best_sets[0]) if sets else None
    if "--json" not in mix.flags:
        expect("the answer", [None if line == "none" else Decimal(line) for line in lines], [best])
        return
    answer = only_object(lines)
    expect("the status", answer["status"], "optimal" if sets else "infeasible")
    for key in ("value", "value_bound") if problem.values else ("size", "bound"):
        expect(key, None if answer[key] is None else Decimal(answer[key]), best)
    if sets:
        expect_among([cell_set(answer["cells"])], best_sets)
        expect("size", answer["size"], len(answer["cells"]))


def compare_list(mix, problem, sets, lines):
    listed, names = printed_sets(mix, lines), class_names(mix, problem, sets)
    expect_among(listed, sets)
    wanted = min(len(set(names.values())), mix.flags.get("--limit", len(sets)))
    expect("the number of lines", len(listed), wanted)
    expect("the number of different sets", len({names[chosen] for chosen in listed}), wanted)


def compare_sample(mix, problem, sets, lines):
    drawn = Counter(printed_sets(mix, lines))
    expect_among(drawn, sets)
    expect("the number of samples", len(lines), mix.flags.get("--samples", 1) if sets else 0)
    if sets and len(lines) >= SAMPLES_PER_SET * len(sets):
        mean = len(lines) / len(sets)
        # Seven standard deviations: a fair sampler does not stray so far by luck.
        expect("the list of unfairly drawn sets", [
            sorted(chosen) for chosen in sets if abs(drawn[chosen] - mean) > 7 * mean ** 0.5], [])


def compare_heat(mix, problem, sets, lines):
    held = Counter(cell for chosen in sets for cell in chosen)
    heat = [[residue(mix, held[row + 1, column + 1]) for column in range(problem.columns)]
            for row in range(problem.rows)]
    if "--json" in mix.flags:
        answer = only_object(lines)
        expect("the answer", [answer["status"], answer["count"], answer["heat"]],
               ["exact", residue(mix, len(sets)), heat])
    else:
        expect("the heat map", [line.split() for line in lines], heat)


def compare_unique(mix, problem, sets, lines):
    if "--json" in mix.flags:
        answer = only_object(lines)
        status, shown = answer["status"], list(map(cell_set, answer["solutions"]))
    else:
        status, shown = lines[0], printed_sets(mix, lines[1:])
    wanted = min(len(sets), 2)
    expect("the status", status, ["none", "unique", "several"][wanted])
    expect("the number of sets, and of different ones", (len(shown), len(set(shown))),
           (wanted, wanted))
    expect_among(shown, sets)


def compare_check(mix, problem, sets, lines):
    is_valid = only_object(lines)["valid"] if "--json" in mix.flags else lines == ["valid"]
    expect("the verdict", is_valid, mix.solution in sets)


COMPARE = {"count": compare_count, "max": compare_best, "min": compare_best, "list": compare_list,
           "sample": compare_sample, "heat": compare_heat, "unique": compare_unique,
           "check": compare_check}


def lines_by_problem(mix, lines):
    if not mix.series_key:
        return {1: lines}
    grouped = {key: [] for key in mix.problems}
    for place, line in enumerate(lines, 1):
        if "--json" not in mix.flags:
            key, line = line.split(" ", 1)
        elif mix.series_key == "board" and mix.question not in ("list", "sample", "unique"):
            key = place
        else:
            key = json.loads(line)[mix.series_key]
        grouped[int(key)].append(line)
    return grouped


def engine_must_apply(mix, engine):
    """What the manual promises; it leaves open which mixes the other engines take."""
    if engine in ("sat", "mip"):
        return all(problem.rule != "regions" for problem in mix.problems.values())
    return engine == "search" and mix.question in ("count", "list", "sample", "heat")


class Shell:
    """Runs commands in a folder, and keeps a script that does the same."""

    def __init__(self, program, folder):
        self.program, self.folder, self.script = program, Path(folder), []

    def write(self, name, text):
        (self.folder / name).write_text(text)
        self.script.append("printf -- " + shlex.quote(text.replace("\n", "\\n")) + " > " + name)

    def run(self, arguments, append_to=None):
        command = [self.program, *arguments]
        self.script.append(shlex.join(command) + (f" >> {append_to}" if append_to else ""))
        with open(self.folder / "stdout", "w") as stdout:
            result = subprocess.run(command, cwd=self.folder, stdin=subprocess.DEVNULL,
                                    stdout=stdout, stderr=subprocess.PIPE, text=True, timeout=30)
        result.stdout = (self.folder / "stdout").read_text()
        if append_to:
            with open(self.folder / append_to, "a") as file:
                file.write(result.stdout)
        return result


def ask(shell, mix, engine):
    arguments = [mix.question, *mix.arguments] + (["--engine", engine] if engine else [])
    for flag, value in mix.flags.items():
        arguments += [flag] if value is True else [flag, str(value)]
    if not mix.shards:
        return shell.run(arguments)
    shell.write("parts.json", "")
    for shard in range(mix.shards, 0, -1):
        result = shell.run(arguments + ["--shard", f"{shard}/{mix.shards}"], "parts.json")
        if result.returncode:
            return result
    return shell.run(["merge", "parts.json"] + ["--json"] * ("--json" in mix.flags))


def ask_first_engine_that_applies(shell, mix):
    script_length = len(shell.script)
    for engine in mix.engines:
        result = ask(shell, mix, engine)
        is_declined = result.returncode == 2 and f"'{engine}'" in result.stderr
        if not is_declined or engine_must_apply(mix, engine):
            return result, engine
        del shell.script[script_length:]
    return ask(shell, mix, None), None


def compare(shell, mix, tally):
    for name, text in mix.files.items():
        shell.write(name, text)
    result, engine = ask_first_engine_that_applies(shell, mix)
    if mix.is_refused:
        expect("the exit code", result.returncode, 2)
        tally["refused, as the manual says"] += 1
        return
    sets = {key: brute.allowed_sets(problem) for key, problem in mix.problems.items()}
    is_fault = mix.question == "check" and mix.solution not in sets[1]
    expect(f"the exit code (stderr: {result.stderr.strip()!r})", result.returncode, int(is_fault))
    for key, lines in lines_by_problem(mix, result.stdout.splitlines()).items():
        COMPARE[mix.question](mix, mix.problems[key], sets[key], lines)
    tally["with an allowed set"] += any(sets.values())
    tally["with several"] += any(len(each) > 1 for each in sets.values())
    tally[f"by --engine {engine}" if engine else "by the planner's pick"] += 1


def find_difference(program, mix, tally):
    with tempfile.TemporaryDirectory() as folder:
        shell = Shell(program, folder)
        try:
            compare(shell, mix, tally)
        except (Difference, subprocess.TimeoutExpired) as difference:
            return "\n".join([str(difference), *shell.script])
        except (ValueError, LookupError, ArithmeticError) as error:
            return "\n".join([f"the output is not in the manual's form: {error!r}", *shell.script])
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the gridpick command")
    parser.add_argument("--jobs", type=int, default=300, help="how many mixes")
    parser.add_argument("--seed", type=int, default=1, help="the first mix's seed")
    options = parser.parse_args()
    program = shutil.which(options.program) or parser.error(f"cannot run {options.program}")
    # An endless list then fails at once, and fills neither the memory nor the disk.
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT_BYTES, MOST_OUTPUT_BYTES))
    tally = Counter()
    for seed in range(options.seed, options.seed + options.jobs):
        mix = Drawer(random.Random(seed)).mix()
        if difference := find_difference(str(Path(program).absolute()), mix, tally):
            print(f"--seed {seed} --jobs 1: {difference}")
            return 1
    print(f"{options.jobs} mixes agree")
    for what, count in tally.most_common():
        print(f"{count / options.jobs:6.1%} {what}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
