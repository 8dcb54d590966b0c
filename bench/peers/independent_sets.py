"""The placements of a leaper, counted by Graphillion."""
from job import attacks, library, open_cells, read_job, read_symbols


def count(piece: str, path: str) -> int:
    graphillion = library("graphillion")
    cells = open_cells(read_symbols(path))
    number = {cell: index + 1 for index, cell in enumerate(cells)}
    edges = [(number[one], number[other]) for one, other in attacks(piece, cells)]
    graphillion.Universe.set_vertex_universe(list(number.values()))
    return int(graphillion.VertexSetSet.independent_sets(edges).len())


if __name__ == "__main__":
    job = read_job()
    print(count(job.rule, job.board))
