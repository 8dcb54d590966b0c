"""The best total of wazirs or knights, by OR-Tools' maximum flow. Values must be positive."""
from job import LEAPS, library, read_job, read_values


def best_total(piece: str, path: str) -> int:
    numpy = library("numpy")
    network = library("ortools.graph.python.max_flow").SimpleMaxFlow()
    values = read_values(path)
    side = len(values)
    source, sink = side * side, side * side + 1
    cells = numpy.arange(side * side, dtype=numpy.int32).reshape(side, side)
    rows, columns = numpy.indices(values.shape)
    dark = (rows + columns) % 2 == 0
    network.add_arcs_with_capacity(numpy.where(dark, source, cells).ravel(),
                                   numpy.where(dark, cells, sink).ravel(), values.ravel())
    for leap in LEAPS[piece]:
        for down, across in leap, (-leap[0], -leap[1]):
            row, column = rows + down, columns + across
            tails = cells[dark & (row >= 0) & (row < side) & (column >= 0) & (column < side)]
            network.add_arcs_with_capacity(tails, tails + down * side + across,
                                           numpy.full(len(tails), values.max() + 1))
    if network.solve(source, sink) != network.OPTIMAL:
        raise SystemExit("the flow was not found")
    return int(values.sum() - network.optimal_flow())


if __name__ == "__main__":
    job = read_job()
    print(best_total(job.rule, job.board))
