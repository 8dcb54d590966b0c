"""The best total of bishops, by SciPy's assignment of diagonals. Values must be positive."""
from job import library, read_job, read_values


def best_total(path: str) -> int:
    numpy = library("numpy")
    assign = library("scipy.optimize").linear_sum_assignment
    values = read_values(path)
    side = len(values)
    rows, columns = numpy.indices(values.shape)
    total = 0
    for colour in 0, 1:
        own = (rows + columns) % 2 == colour
        table = numpy.zeros((side, side))
        table[(rows + columns)[own] // 2, (rows - columns + side - 1)[own] // 2] = values[own]
        total += round(table[assign(table, maximize=True)].sum())
    return total


if __name__ == "__main__":
    print(best_total(read_job().board))
