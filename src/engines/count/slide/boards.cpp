// Many boards of one shape: neither axis slides, and a lane is a board.
#include <algorithm>
#include <numeric>

#include "engines/count/slide/slide.hpp"
#include "engines/count/slide/tree.hpp"
#include "engines/count/slide/visitors.hpp"

namespace gridpick::slide {
namespace {

static_assert(most_boards == most_words * word_bits);

std::size_t words_for(std::size_t boards) {
  constexpr std::size_t vector_bits = vector_words * word_bits;
  return (boards + vector_bits - 1) / vector_bits * vector_words;
}

}  // namespace

bool suits_boards(const Board& board, std::size_t boards, const Rule& rule, const Sums& sums) {
  const std::size_t cells = board.codes().size();
  if (cells > most_cells || sums.size.max > largest_size) return false;
  const bool diagonal = joins_diagonals(rule);
  const int width = std::min(board.rows(), board.columns()) * (rule.wrap() == Wrap::none ? 1 : 2);
  const std::vector<double> by_size =
      shapes_by_size(diagonal, static_cast<int>(sums.size.max), width);
  const double shapes = std::accumulate(by_size.begin(), by_size.end(), 0.0);
  double connected_sets = 1;
  for (std::size_t i = 0; i < std::min<std::size_t>(cells, 100); ++i) {
    connected_sets *= diagonal || rule.wrap() != Wrap::none ? 1.95 : 1.8;
  }
  const double regions = std::min(shapes * static_cast<double>(cells), connected_sets);

  // Alone, a board costs a plan, and then its shapes or, if it is small, a sweep.
  const double sweep_seconds = cells <= 36 ? 2e-4 : 1e-2;
  const double alone = 2e-5 + std::min(shapes * 6e-9, sweep_seconds);
  const double together = regions * (1e-8 + 4e-10 * static_cast<double>(words_for(boards)));
  return together < alone * static_cast<double>(boards);
}

std::vector<std::uint64_t> count_boards(std::span<const Board* const> boards, const Rule& rule,
                                        const Sums& sums, Run& run) {
  const Board& first = *boards.front();
  const std::size_t lanes = boards.size();
  const std::size_t cells = first.codes().size();
  const std::size_t stride = lanes + word_bits;  // Rarely a power of 2, which caches dislike.
  Buffer<Board::Code> strip(run, cells * stride, Board::hole);
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    Board::Code* const places = &strip[lane];
    const std::span<const Board::Code> codes = boards[lane]->codes();
#pragma GCC unroll 4
    for (std::size_t cell = 0; cell < cells; ++cell) places[cell * stride] = codes[cell];
  }
  const Axis rows{.length = first.rows(),
                  .wraps = rule.wrap() == Wrap::torus,
                  .stride = first.columns() * stride};
  const Axis columns{
      .length = first.columns(), .wraps = rule.wrap() != Wrap::none, .stride = stride};
  const Window window(rows, columns, joins_diagonals(rule), static_cast<int>(sums.size.max));
  const std::vector<Chain> chains = chains_for(sums);
  Tile tile(window, chains, words_for(lanes), run);
  tile.load(Planes(strip, chains, run), {lanes, lanes, lanes}, 0);

  // A lane gains at most 1 for each shape walked, so 64 bits hold its count.
  std::vector<LaneCounter> counters;
  for (std::int64_t size = sums.size.min; size <= sums.size.max; ++size) {
    counters.emplace_back(tile.kernels(), tile.words(), run);
  }
  const auto receive = [&](std::span<const Slot> shape, const Word* accepted) {
    counters[shape.size() - sums.size.min].add(accepted);
  };
  Reporter<decltype(receive)> reporter{tile, sums.size, receive};
  Tree(window, Gate(), reporter, run).walk();

  std::vector<std::uint64_t> counts(counters.size() * lanes);
  for (std::size_t i = 0; i < counters.size(); ++i) {
    counters[i].drain(std::span(counts).subspan(i * lanes, lanes));
  }
  return counts;
}

}  // namespace gridpick::slide
