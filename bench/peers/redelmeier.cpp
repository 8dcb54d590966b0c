// redelmeier SIZE BOARD: the regions of that size with a majority of S, by Redelmeier's search from
// each cell. It drops a branch that has too many other cells, and counts the last cell in a loop.
#include <cstdint>

#include "grid.hpp"

namespace {

class Search {
 public:
  Search(const Grid& grid, int size)
      : stride_(grid.side + 1),
        reached_((grid.side + 2) * stride_, 1),
        is_other_(reached_.size()),
        untried_(4 * size + 4) {
    for (int row = 0; row < grid.side; ++row) {
      for (int column = 0; column < grid.side; ++column) {
        reached_[(row + 1) * stride_ + column] = 0;
        is_other_[(row + 1) * stride_ + column] = grid.at(row, column) == 'S' ? 0 : 1;
      }
    }
    for (int cell = 0; cell < std::ssize(reached_); ++cell) {
      if (reached_[cell] != 0) continue;
      reached_[cell] = 1;
      untried_[0] = cell;
      grow(0, 1, size, (size - 1) / 2);
    }
  }

  std::uint64_t total = 0;

 private:
  void grow(int begin, int end, int cells_left, int others_left) {
    if (cells_left == 1) {
      total += end - begin;
      for (int i = begin; i < end && others_left == 0; ++i) total -= is_other_[untried_[i]];
      return;
    }
    for (int i = begin; i < end; ++i) {
      const int cell = untried_[i];
      if (is_other_[cell] > others_left) continue;
      int new_end = end;
      for (const int next : {cell + 1, cell - 1, cell + stride_, cell - stride_}) {
        untried_[new_end] = next;
        new_end += 1 - reached_[next];
        reached_[next] = 1;
      }
      grow(i + 1, new_end, cells_left - 1, others_left - is_other_[cell]);
      while (new_end > end) reached_[untried_[--new_end]] = 0;
    }
  }

  int stride_;
  std::vector<std::int16_t> reached_;
  std::vector<std::int16_t> is_other_;
  std::vector<int> untried_;
};

}  // namespace

int main(int count, char** arguments) {
  if (count != 3 || std::atoi(arguments[1]) < 1) fail("usage: redelmeier SIZE BOARD");
  std::printf("%lu\n", Search(Grid(arguments[2]), std::atoi(arguments[1])).total);
}
