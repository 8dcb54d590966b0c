"""The workloads and start-up beside another build of gridpick."""
from pathlib import Path

from measure import Bench, Command, check_agreement, print_heading, print_row, ratio_text, verdict
from scaling import judge_commands, start_up_repeats
from workloads import cost_of, read_workloads


def report(bench: Bench, other: Path) -> None:
    def print_race(row: str, command: Command, repeats: int = 0) -> None:
        results = bench.race({"gridpick": command, "other": [other, *command[1:]]}, repeats)
        check_agreement(row, results)
        own, theirs = results.values()
        ratio = 0 if own.missing or theirs.missing else own.seconds / theirs.seconds
        print_row(row, *cost_of(own), *cost_of(theirs), ratio_text(ratio) if ratio else "",
                  verdict(not own.missing and ratio <= 1.1))

    print_heading(f"Beside {other.name}",
                  "Median CPU time on one thread. The ratio is gridpick's time over the other's, "
                  "and the goal is at most 1.1.",
                  "Workload", "gridpick", "Spread", "MB", "Other", "Spread", "MB", "Ratio",
                  "Verdict")
    for workload in read_workloads(bench):
        print_race(workload.name, bench.command(workload.arguments, workload.board))
    for row, command in judge_commands(bench).items():
        print_race(row, command, start_up_repeats(bench))
