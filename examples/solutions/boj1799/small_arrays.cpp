// WRONG on purpose: there is room for 16 diagonals each way, and a 10x10 board has 19. The rising
// ones run over into the falling ones. Two separate arrays would do the same, but unpredictably.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

using Cells = std::vector<std::pair<int, int>>;

int n;
constexpr int diagonals = 16;
bool taken[64];  // The rising diagonals, then the falling ones.

int most_bishops(const Cells& cells, std::size_t next) {
  if (next == cells.size()) return 0;
  int best = most_bishops(cells, next + 1);
  const auto [row, column] = cells[next];
  bool& rising = taken[row + column];
  bool& falling = taken[diagonals + row - column + n - 1];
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
      if (usable == 1) colours[(row + column) % 2].emplace_back(row, column);
    }
  }
  std::cout << most_bishops(colours[0], 0) + most_bishops(colours[1], 0) << '\n';
}
