// The most bishops on a board with holes, one way to place them, and how many ways there are.
#include <gridpick/read.hpp>
#include <gridpick/solve.hpp>
#include <iostream>

int main() try {
  gridpick::Problem problem{gridpick::read_board("11011\n01000\n10101\n10000\n10111\n"),
                            gridpick::Rule::named("bishops")};

  const gridpick::MaxResult best = gridpick::maximum(problem);
  std::cout << best.cells.size() << " bishops:";
  for (const gridpick::Cell cell : best.cells) {
    std::cout << ' ' << cell.row + 1 << ',' << cell.column + 1;
  }
  std::cout << '\n';

  problem.constraints.largest_only = true;
  const gridpick::CountResult ways = gridpick::count(problem, {}, {.time_limit = 10});
  if (ways.stop) {
    std::cerr << ways.stop->message << '\n';
    return 1;
  }
  std::cout << ways.count << " ways\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
