// WRONG on purpose: it takes a square's colour from its index, row * n + column. That is the colour
// only when n is odd.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

using Cells = std::vector<std::pair<int, int>>;

int n;
bool rising_taken[19];
bool falling_taken[19];

int most_bishops(const Cells& cells, std::size_t next) {
  if (next == cells.size()) return 0;
  int best = most_bishops(cells, next + 1);
  const auto [row, column] = cells[next];
  bool& rising = rising_taken[row + column];
  bool& falling = falling_taken[row - column + n - 1];
  if (!rising && !falling) {
    rising = falling = true;
    best = std::max(best, 1 + most_bishops(cells, next + 1));
    rising = falling = false;
  }
  return best;
}

int main() {
  std::cin >> n;
  Cells colours[2];
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      int usable = 0;
      std::cin >> usable;
      if (usable == 1) colours[(row * n + column) % 2].emplace_back(row, column);
    }
  }
  std::cout << most_bishops(colours[0], 0) + most_bishops(colours[1], 0) << '\n';
}
