"""The planner's pick beside each engine that can be forced."""
import math
import re

from measure import Bench, check_agreement, print_heading, print_row, ratio_text, time_text, verdict

ENGINES = ("slide", "rook", "strip", "tiled", "search", "series", "sweep")

# Each family is tried on both sides of the point where the best engine changes.
COUNTS = [
    ("regions --size 7 --majority S", "sy5"),
    ("regions --size 6", "n30_o0.6_w0"),
    ("bishops --size 3", "n12_o0.85_w0"),
    ("queens --size 8", "n8_o1_w0"),
    *((f"regions --size {size} --majority S", "sy9") for size in (8, 14, 20)),
    *((f"regions --size {size}", "n14_o0.85_w0") for size in (10, 16)),
    *((f"regions --size 12 --grid {shape}", "") for shape in ("3x2000", "8x200", "60x60")),
    *(("regions --size 14", f"n200_o{share}_w0") for share in (0.3, 0.5, 0.8)),
    ("regions --adjacency 8 --size 9 --grid 10", ""),
    ("regions --wrap torus --size 12 --grid 7", ""),
    ("regions", "n12_o0.6_w0"),
    *((f"kings --size {size}", "n20_o0.85_w0") for size in (3, 5, 30)),
    *((f"knights --size {size}", "n12_o0.85_w0") for size in (4, 6, 20)),
    ("knights --grid 4x300", ""),
    *((f"bishops --size {size}", "n22_o0.85_w0") for size in (4, 6, 20)),
    ("bishops", "n14_o1_w0.15"),
    ("bishops --grid 6x200", ""),
    *(("rooks", f"n22_o{share}_w0") for share in (0.1, 0.3, 0.9)),
    *((f"queens --size {size}", "n13_o0.85_w0") for size in (4, 7, 12, 13)),
    ("queens", "n11_o1_w0"),
    ("queens", "n8_o1_w0.2"),
    ("queens --grid 4x40", ""),
    ("queens --size 4 --majority S", "sy20"),
    ("amazons --size 17 --grid 17", ""),
    ("nightriders --size 3 --grid 60", ""),
    ("nightriders", "n7_o0.85_w0"),
    *((f"kings --require S={count} --require Y={count}", "sy9") for count in (2, 8)),
    ("regions --require S=9 --require Y=4", "sy9"),
    ("rooks --leap 1,1 --require S=6 --size 12", "sy12"),
    ("kings --grid 8x20000 --mod 1000003", ""),
    ("regions --grid 4x5000", ""),
]
JOBS = [(f"count {arguments}", board) for arguments, board in COUNTS] + [
    *((f"heat regions --size {size} --majority S", "sy9") for size in (8, 20)),
    *((f"heat kings --size {size}", "n14_o0.85_w0") for size in (3, 20)),
    ("heat bishops", "n16_o0.85_w0"),
    ("heat queens --size 12", "n12_o0.85_w0"),
    ("heat knights --grid 3x400", ""),
    ("list queens --size 14 --limit 1000", "n14_o0.85_w0"),
    ("list kings --size 30 --limit 1000", "n12_o0.85_w0"),
    ("list regions --size 30 --majority S --limit 1000", "sy9"),
]
SMOKE_JOBS = 4


def compare(bench: Bench, arguments: str, board: str) -> None:
    command = bench.command(arguments, board)
    first = bench.race({"pick": [*command, "--explain"]}, repeats=1)["pick"]
    job = f"`{arguments}` {board}".strip()
    if first.missing:
        print_row(job, first.missing, *[""] * (len(ENGINES) + 3))
        return
    picked = dict.fromkeys(re.findall(r"engine (\S+):", first.messages))
    # An engine that is far slower than the pick is not waited for.
    results = bench.race(
        {"pick": command, **{engine: [*command, "--engine", engine] for engine in ENGINES}},
        time_limit=min(bench.time_limit, math.ceil(3 * first.wall_seconds + 0.5)),
        optional=ENGINES)
    check_agreement(job, results)
    times = [result.missing or time_text(result.seconds) for result in results.values()]
    own = first if results["pick"].missing else results["pick"]
    ratio = own.seconds / min(r.seconds for r in (own, *results.values()) if not r.missing)
    print_row(job, "+".join(picked), *(time.replace("does not apply", "") for time in times),
              ratio_text(ratio), verdict(ratio <= 2))


def report(bench: Bench) -> None:
    print_heading("The planner", "Median CPU time of each job, as planned and with each engine "
                  "that applies. The goal is at most twice the best.",
                  "Job", "Pick", "Planned", *ENGINES, "Ratio", "Verdict")
    for arguments, board in JOBS[:SMOKE_JOBS] if bench.smoke else JOBS:
        if bench.wants(f"{arguments} {board}"):
            compare(bench, arguments, board)
