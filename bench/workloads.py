"""The rows of workloads.tsv: gridpick beside its peers."""
import csv
from dataclasses import dataclass, replace
from pathlib import Path

from measure import (Bench, Command, Fault, Result, check_agreement, print_heading, print_row,
                     ratio_text, time_text, verdict)

HERE = Path(__file__).resolve().parent

# Small jobs of the same kinds, for a smoke test: a board, and a size if the row has one.
SMALL = {
    "bishops-dense": "n60_o0.5_w0", "bishops-walls": "n60_o1_w0.1", "knights-1000": "n40_o0.7_w0",
    "queens-walls": "n7_o1_w0.1", "kings-50": "n9_o0.8_w0", "count-bishops": "n11_o0.85_w0",
    "sizes-bishops": "n10_o0.85_w0", "count-kings": "n14_o0.85_w0", "sizes-kings": "n12_o0.85_w0",
    "count-knights": "n7_o0.85_w0", "sizes-knights": "n7_o0.85_w0",
    "count-queens": "n10_o0.85_w0 10", "princess-batch": "sy5x300 7", "slide-7": "sy40 7",
    "sweep-10": "sy6 18", "sweep-all": "sy9", "values-wazirs": "v30_1_1000",
    "values-bishops": "v40_1_1000", "values-reserve": "hills20 8",
    "values-kings": "v12_1_100", "dominate-knights": "n7_o1_w0",
}


@dataclass
class Workload:
    name: str
    arguments: str
    board: str
    answer: str  # Empty if only the peers say what it is.
    peer: str
    peer_seconds: float
    peer_megabytes: float  # 0 if it was not recorded.
    goal: float

    @property
    def size(self) -> str:
        words = self.arguments.split()
        return words[words.index("--size") + 1] if "--size" in words else ""

    def smaller(self) -> "Workload":
        board, _, size = SMALL[self.name].partition(" ")
        arguments = self.arguments.replace(f"--size {self.size}", f"--size {size}")
        return replace(self, arguments=arguments, board=board, answer="")


def read_workloads(bench: Bench) -> list[Workload]:
    with open(HERE / "workloads.tsv", newline="") as table:
        rows = [Workload(row["workload"], row["arguments"], row["board"], row["answer"],
                         row["peer"], float(row["peer_s"]), float(row["peer_mb"] or 0),
                         float(row["goal"])) for row in csv.DictReader(table, delimiter="\t")]
    if bench.smoke:
        rows = [row.smaller() for row in rows if row.name in SMALL]
    return [row for row in rows if bench.wants(row.name)]


def peers_of(workload: Workload, bench: Bench) -> dict[str, Command]:
    question, rule = workload.arguments.split()[:2]
    board = bench.board(workload.board)
    programs: dict[str, list[str]]
    if "--values" in workload.arguments or "--dominate" in workload.arguments:
        return {}
    if question == "max" and rule in ("queens", "kings"):
        python = bench.cpsat_python
        return {"CP-SAT": [python, HERE / "peers/cpsat.py", rule, board]} if python else {}
    if question == "max":
        programs = {"BTF": ["btf_matching", rule], "igraph": ["igraph_matching", rule]}
    elif rule == "queens":
        programs = {"bitboard search": ["bitboard_queens"]}
    elif "--batch" in workload.arguments:
        programs = {"mask table": ["mask_table", workload.size]}
    elif workload.name.startswith("slide"):
        programs = {"Redelmeier search": ["redelmeier", workload.size]}
    else:
        what = "sizes" if "--by-size" in workload.arguments else workload.size or "total"
        programs = {"hashed sweep": ["frontier", rule, what]}
    return {name: [bench.folder / program, *words, board]
            for name, (program, *words) in programs.items() if (bench.folder / program).exists()}


def race(workload: Workload, bench: Bench, with_peers: bool) -> dict[str, Result]:
    peers = peers_of(workload, bench) if with_peers else {}
    results = bench.race({"gridpick": bench.command(workload.arguments, workload.board), **peers})
    check_agreement(workload.name, results)
    own = results["gridpick"]
    total = sum(int(line.split()[-1]) for line in own.output.splitlines())
    if workload.answer and not own.missing and total != int(workload.answer):
        raise Fault(f"{workload.name} gave {total}, and should give {workload.answer}")
    return results


def cost_of(result: Result) -> list[str]:
    if result.missing:
        return [result.missing, "", ""]
    return [time_text(result.seconds), result.spread, f"{result.megabytes:.1f}"]


def print_recorded(workload: Workload, own: Result) -> None:
    ratio = 0 if own.missing else workload.peer_seconds / own.seconds
    lean = workload.peer_megabytes <= 100 or own.megabytes <= workload.peer_megabytes / 2
    print_row(workload.name, *cost_of(own), workload.peer, time_text(workload.peer_seconds),
              f"{workload.peer_megabytes:g}" if workload.peer_megabytes else "",
              ratio_text(ratio), f"{workload.goal:g}", verdict(ratio >= workload.goal and lean))


def report(bench: Bench, with_peers: bool) -> None:
    own_results = []
    if with_peers:
        print_heading("Beside the peers run here",
                      "Median CPU time of the whole process on one thread; the spread is the range "
                      "over the median. The ratio is the peer's time over gridpick's.",
                      "Workload", "gridpick", "Spread", "MB", "Peer", "Time", "Spread", "MB",
                      "Ratio")
    for workload in read_workloads(bench):
        peers = race(workload, bench, with_peers)
        own = peers.pop("gridpick")
        own_results.append((workload, own))
        for name, peer in peers.items():
            ratio = "" if own.missing or peer.missing else ratio_text(peer.seconds / own.seconds)
            print_row(workload.name, *cost_of(own), name, *cost_of(peer), ratio)
    if bench.smoke:
        return
    print_heading("Beside the recorded peers",
                  "The peers' figures come from `workloads.tsv` and were not measured in this run, "
                  "so these ratios hold only on a like machine. A goal includes half of the peer's "
                  "memory where that is over 100 MB.",
                  "Workload", "gridpick", "Spread", "MB", "Peer", "Recorded time", "MB", "Ratio",
                  "Goal", "Verdict")
    for workload, own in own_results:
        print_recorded(workload, own)
