// The bipartite graph whose maximum matching answers `max bishops` or `max knights`.
#pragma once

#include <array>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

#include "grid.hpp"

struct Bipartite {
  Bipartite(std::string_view piece, const Grid& grid) : pairs_cells(piece == "knights") {
    if (!pairs_cells && piece != "bishops") fail("the piece must be bishops or knights");
    pairs_cells ? join_knights(grid) : join_diagonals(grid);
  }

  [[nodiscard]] int left() const { return static_cast<int>(starts.size()) - 1; }
  /// A bishop is an edge, and the knights are all but a minimum vertex cover.
  [[nodiscard]] long pieces(long matched) const {
    return pairs_cells ? left() + right - matched : matched;
  }

  bool pairs_cells;
  int right = 0;
  std::vector<int> starts{0};  ///< Of each left vertex's edges.
  std::vector<int> targets;

 private:
  /// Calls `visit(falling, rising)` with the stretches of diagonal that each open cell is on.
  template <class Visit>
  static void for_each_bishop(const Grid& grid, const Visit& visit) {
    std::vector<int> falling(2 * grid.side, -1);
    std::vector<int> rising(2 * grid.side, -1);
    int fallings = 0;
    int risings = 0;
    for (int row = 0; row < grid.side; ++row) {
      for (int column = 0; column < grid.side; ++column) {
        int& a = falling[row - column + grid.side];
        int& b = rising[row + column];
        if (grid.at(row, column) == '#') a = b = -1;
        if (grid.at(row, column) != '1') continue;
        if (a < 0) a = fallings++;
        if (b < 0) b = risings++;
        visit(a, b);
      }
    }
  }

  void join_diagonals(const Grid& grid) {
    for_each_bishop(grid, [&](int a, int b) {
      if (a == left()) starts.push_back(0);
      ++starts[a];
      right = std::max(right, b + 1);
    });
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
    targets.resize(starts.back());
    std::vector<int> next = starts;
    for_each_bishop(grid, [&](int a, int b) { targets[next[a]++] = b; });
  }

  void join_knights(const Grid& grid) {
    constexpr std::array<std::pair<int, int>, 8> leaps{
        {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};
    std::vector<int> number(grid.cells.size());
    for (int row = 0; row < grid.side; ++row) {
      for (int column = 1 - row % 2; column < grid.side; column += 2) {
        if (grid.is_open(row, column)) number[row * grid.side + column] = right++;
      }
    }
    for (int row = 0; row < grid.side; ++row) {
      for (int column = row % 2; column < grid.side; column += 2) {
        if (!grid.is_open(row, column)) continue;
        for (const auto& [down, across] : leaps) {
          if (!grid.is_open(row + down, column + across)) continue;
          targets.push_back(number[(row + down) * grid.side + column + across]);
        }
        starts.push_back(static_cast<int>(targets.size()));
      }
    }
  }
};
