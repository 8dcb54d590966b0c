// bitboard_queens BOARD: the ways to put a queen in every row, by backtracking over three bit
// masks.
#include <cstdint>

#include "grid.hpp"

namespace {

using Mask = std::uint32_t;

std::uint64_t place(const Mask* open, int rows_left, Mask taken, Mask rightward, Mask leftward) {
  Mask free = *open & ~(taken | rightward | leftward);
  if (rows_left == 1) return free != 0 ? 1 : 0;
  std::uint64_t total = 0;
  for (; free != 0; free &= free - 1) {
    const Mask queen = free & -free;
    total += place(open + 1, rows_left - 1, taken | queen, (rightward | queen) << 1,
                   (leftward | queen) >> 1);
  }
  return total;
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) fail("usage: bitboard_queens BOARD");
  const Grid grid(arguments[1]);
  if (grid.side > 32) fail("the board is too wide");
  std::vector<Mask> open(grid.side);
  for (int row = 0; row < grid.side; ++row) {
    for (int column = 0; column < grid.side; ++column) {
      open[row] |= Mask{grid.is_open(row, column)} << column;
    }
  }
  std::printf("%lu\n", place(open.data(), grid.side, 0, 0, 0));
}
