// WRONG on purpose: it walks from cell to cell, so it never finds a set that branches, such as a T.
#include <bitset>
#include <iostream>
#include <set>

unsigned s_cells;
std::set<unsigned> found;  // Masks, with bit 5 * row + column for each cell.

void walk(int row, int column, unsigned cells) {
  if (row < 0 || row >= 5 || column < 0 || column >= 5) return;
  const unsigned here = 1U << (5 * row + column);
  if ((cells & here) != 0) return;
  cells |= here;
  if (std::bitset<25>(cells).count() == 7) {
    if (std::bitset<25>(cells & s_cells).count() >= 4) found.insert(cells);
    return;
  }
  walk(row - 1, column, cells);
  walk(row + 1, column, cells);
  walk(row, column - 1, cells);
  walk(row, column + 1, cells);
}

int main() {
  for (int cell = 0; cell < 25; ++cell) {
    char letter = 0;
    std::cin >> letter;
    if (letter == 'S') s_cells |= 1U << cell;
  }
  for (int cell = 0; cell < 25; ++cell) walk(cell / 5, cell % 5, 0);
  std::cout << found.size() << '\n';
}
