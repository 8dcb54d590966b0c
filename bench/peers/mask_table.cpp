// mask_table SIZE BOARDS: for each 5x5 board, the regions of that size with a majority of S, by a
// table of every region's mask and a popcount for each.
#include <bit>
#include <cstdint>

#include "grid.hpp"

namespace {

using Mask = std::uint32_t;
constexpr int side = 5;
constexpr Mask first_column = 0b00001'00001'00001'00001'00001;
constexpr Mask whole = (Mask{1} << side * side) - 1;

Mask neighbours_of(Mask cells) {
  const Mask across = (cells << 1 & ~first_column) | (cells & ~first_column) >> 1;
  return (across | cells << side | cells >> side) & whole;
}

void grow(Mask region, Mask untried, Mask reached, int cells_left, std::vector<Mask>& regions) {
  if (cells_left == 0) return regions.push_back(region);
  while (untried != 0) {
    const Mask cell = untried & -untried;
    untried ^= cell;
    const Mask fresh = neighbours_of(cell) & ~reached;
    grow(region | cell, untried | fresh, reached | fresh, cells_left - 1, regions);
  }
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) fail("usage: mask_table SIZE BOARDS");
  const int size = std::atoi(arguments[1]);
  const Grid boards(arguments[2]);
  if (boards.side != side) fail("the boards must be 5x5");
  std::vector<Mask> regions;
  for (Mask root = 1; root < whole; root *= 2) grow(0, root, 2 * root - 1, size, regions);

  for (std::size_t start = 0; start < boards.cells.size(); start += side * side) {
    Mask labelled = 0;
    for (int i = 0; i < side * side; ++i) labelled |= Mask{boards.cells[start + i] == 'S'} << i;
    int total = 0;
    for (const Mask region : regions) total += 2 * std::popcount(region & labelled) > size ? 1 : 0;
    std::printf("%d\n", total);
  }
}
