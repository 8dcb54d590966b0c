"""`unique` beside CaDiCaL, and `generate` beside its goals."""
import random
import string
import subprocess
from pathlib import Path

from measure import Bench, Fault, print_heading, print_row, ratio_text, time_text, verdict

# Sides and stars.
LEVELS = [(11, 1), (18, 1), (25, 1), (10, 2), (14, 3)]
SEEDS = (1, 2, 3)
UNIQUE_SECONDS = 1
# Puzzles, sides, and the seconds that a level may take.
GENERATED = [("queens-puzzle", 8, 0.02), ("queens-puzzle", 11, 0.5), ("queens-puzzle", 14, 10),
             ("star-battle", 10, 2), ("akari", 10, 2)]


def rule_of(stars: int) -> str:
    return "queens-puzzle" if stars == 1 else f"star-battle --stars {stars}"


def sketch(side: int, seed: int) -> str:
    """Regions grown at random from a cell in each row and column."""
    generator = random.Random(seed)
    cells = {(row, column) for row in range(side) for column in range(side)}
    starts = enumerate(generator.sample(range(side), side))
    frontier = list(zip(starts, string.ascii_uppercase))
    letters = dict(frontier)
    while frontier:
        (row, column), letter = frontier.pop(generator.randrange(len(frontier)))
        for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if cell in cells and cell not in letters:
                letters[cell] = letter
                frontier.append((cell, letter))
    return "".join("".join(letters[row, column] for column in range(side)) + "\n"
                   for row in range(side))


def level_file(bench: Bench, kind: str, side: int, stars: int, seed: int) -> Path:
    path = bench.folder / "boards" / f"{kind}{side}_{stars}_s{seed}.txt"
    if not path.exists():
        command = bench.command(f"generate {rule_of(stars)} --grid {side} --seed {seed}")
        text = (sketch(side, seed) if kind == "sketch" else
                subprocess.run(command, capture_output=True, text=True, check=True).stdout)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return path


def race_unique(bench: Bench, name: str, level: Path, stars: int) -> None:
    own, peer = bench.race({
        "gridpick": [*bench.command(f"unique {rule_of(stars)}"), level],
        "CaDiCaL": [bench.folder / "cadical_stars", str(stars), level]}).values()
    if own.missing or peer.missing:
        print_row(name, "", own.missing, peer.missing, "", verdict(not own.missing))
        return
    answer = own.output.split()[0]
    if answer != peer.output.strip():
        raise Fault(f"{name} is {answer} to gridpick, and {peer.output.strip()} to CaDiCaL")
    print_row(name, answer, time_text(own.seconds), time_text(peer.seconds),
              ratio_text(peer.seconds / own.seconds),
              verdict(own.seconds <= min(peer.seconds, UNIQUE_SECONDS)))


def report(bench: Bench) -> None:
    print_heading("Uniqueness", "Generated levels and random sketches, named by side, stars and "
                  "seed. The goal is a second, and CaDiCaL's time on a plain model.",
                  "Level", "Answer", "gridpick", "CaDiCaL", "Ratio", "Verdict")
    for side, stars in LEVELS[::3] if bench.smoke else LEVELS:
        for kind in "level", "sketch":
            for seed in SEEDS[:1] if bench.smoke else SEEDS:
                if bench.wants(name := f"unique-{kind}-{side}-{stars}-{seed}"):
                    race_unique(bench, name, level_file(bench, kind, side, stars, seed), stars)

    count = 1 if bench.smoke else 10
    print_heading("Generating", f"The mean over a pack of {count}.",
                  "Levels", "Time for one", "Goal", "Verdict")
    for puzzle, side, goal in GENERATED:
        if bench.wants(name := f"generate-{puzzle}-{side}"):
            command = bench.command(f"generate {puzzle} --grid {side} --count {count} --seed 1")
            result = bench.race({name: command})[name]
            print_row(name, result.missing or time_text(result.seconds / count), time_text(goal),
                      verdict(not result.missing and result.seconds / count <= goal))
