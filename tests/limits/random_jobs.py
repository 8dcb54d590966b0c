#!/usr/bin/env python3
"""Runs seeded random jobs under random limits. Each must end in exit 0, 2 or 3, within its memory.

The clock depends on the machine's load, so it is judged only with --overrun, by processor time.
"""
import argparse
import collections
import os
import random
import re
import resource
import shlex
import subprocess
import sys
import tempfile

RULES = "queens rooks bishops kings knights wazirs regions regions cells".split()
QUESTIONS = "max max min count count count list sample heat check".split()
MEGABYTE = 1 << 20


def engine_names(program):
    """The command lists them when it is given one that it does not know."""
    words = [program, "max", "kings", "--grid", "1", "--engine", "?"]
    message = subprocess.run(words, capture_output=True, text=True).stderr
    names = re.findall(r"[a-z][a-z-]+", message.rpartition("choose from")[2])
    assert "sweep" in names, message
    return names


def least_address_space(program):
    """What the loader needs, in megabytes: a command that never starts cannot exit well."""
    for megabytes in range(8, 400, 2):
        if run([program, "--version"], megabytes, ".")[0] == 0:
            return megabytes
    sys.exit("the command does not start under a cap on address space")


def board_text(dice, rows, columns, symbols):
    return "".join("".join(dice.choices(symbols, k=columns)) + "\n" for _ in range(rows))


def random_job(dice, engines, folder):
    def write(name, text):
        with open(os.path.join(folder, name), "w") as file:
            file.write(text)
        return name

    question = dice.choice(QUESTIONS)
    words = [question, dice.choice(RULES)]
    side = dice.choice([4, 8, 12, 16, 24, 40, 100, 300])
    rows, columns = dice.choice([(side, side), (side, side), (dice.randint(1, 8), 20 * side)])
    options = [["--wrap", "torus"], ["--double-check"], ["--json"], ["--dominate"],
               ["--per-row", "1..2"], ["--picture", "out.svg"], ["--engine", dice.choice(engines)]]
    source = dice.choice(["grid", "large", "holes", "labels", "values", "batch"])
    if question == "max" and dice.random() < 0.5:
        words += ["--engine", dice.choice(["sat", "mip"])]
    if source in ("grid", "large"):
        scale = 20 if source == "large" else 1
        words += ["--grid", f"{rows * scale}x{columns * scale}"]
    elif source == "values":
        lines = (" ".join(dice.choices("12359", k=columns)) + "\n" for _ in range(rows))
        words += ["--values", write("values.txt", "".join(lines))]
    elif source == "batch":
        board = board_text(dice, 5, 5, "....0") + "\n"
        words += [write("boards.txt", board * dice.choice([10, 200_000])), "--batch"]
        options.remove(["--picture", "out.svg"])
    elif source == "holes":
        symbols = "." * dice.randint(1, 9) + "0#"
        words += [write("board.txt", board_text(dice, rows, columns, symbols))]
    else:
        words += [write("board.txt", board_text(dice, rows, columns, "AABC0"))]
        words += dice.choice([["--majority", "A"], ["--require", "B>=9"], ["--per-label", "2.."]])
    if question == "count":
        options += [["--by-size"], ["--up-to-symmetry"], ["--mod", "1000000007"]]
    if question == "check":
        words += ["--solution", write("set.txt", "1,1\n")]
    for option in options:
        if dice.random() < 0.15 and option[0] not in words:
            words += option
    if dice.random() < 0.5:
        words += ["--size", dice.choice(["max", "3", str(side), "2.."])]
    return words + ["--threads", dice.choice("1124")]


def run(words, address_space, folder):
    """The exit code, the message, the peak of resident megabytes, and the processor time."""
    def set_caps():
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if address_space:
            resource.setrlimit(resource.RLIMIT_AS, (address_space * MEGABYTE,) * 2)

    with subprocess.Popen(words, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, preexec_fn=set_caps) as process:
        message = process.stderr.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, message, usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=os.path.abspath)
    parser.add_argument("--jobs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="of the first job")
    parser.add_argument("--overrun", type=float, help="the seconds allowed past a time limit")
    arguments = parser.parse_args()
    engines = engine_names(arguments.program)
    least = least_address_space(arguments.program)
    endings = collections.Counter()
    faults = 0
    for seed in range(arguments.seed, arguments.seed + arguments.jobs):
        dice = random.Random(seed)
        with tempfile.TemporaryDirectory() as folder:
            words = random_job(dice, engines, folder)
            seconds = dice.choice([0.01, 0.1, 0.3])
            memory = dice.choice([None, 24, 40, 100])
            space = dice.choice([None, least + dice.randint(1, 12), least + dice.randint(12, 400)])
            words += ["--time-limit", str(seconds)]
            words += ["--memory-limit", f"{memory}M"] if memory else []
            code, message, peak, spent = run([arguments.program, *words], space, folder)
        endings[code] += 1
        is_late = arguments.overrun and spent > (seconds + arguments.overrun) * int(
            words[words.index("--threads") + 1])
        is_verdict = code == 1 and words[0] == "check"
        if (code not in (0, 2, 3) and not is_verdict) or peak > 1.1 * (memory or peak) or is_late:
            faults += 1
            print(f"seed {seed}: exit {code}, {peak:.0f} MB, {spent:.2f} s, address space {space}: "
                  f"{shlex.join(words)}\n  {message[-300:].strip()}", flush=True)
    print(f"{faults} faults; jobs by exit code: {dict(sorted(endings.items()))}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
