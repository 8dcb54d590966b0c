// A row of the board already is the bit row of a rook's line. For a bishop, 64 rows are each
// shifted by one more place, which stands the falling diagonals upright, and then transposed. A
// word then holds 64 cells of one falling diagonal, and their rising diagonals have consecutive
// numbers.
#include "engines/optimise/matching/straight_rows.hpp"

#include <array>

#include "engines/optimise/matching/open_bits.hpp"

namespace gridpick::matching {
namespace {

using Square = std::array<std::uint64_t, 64>;

/// Swaps the two off-diagonal quarters of every block of side 2 * half, and then of smaller ones.
template <std::size_t half = 32>
void transpose(Square& square) {
  constexpr std::uint64_t low = ~std::uint64_t{0} / ((std::uint64_t{1} << half) + 1);
  for (std::size_t block = 0; block < 64; block += 2 * half) {
    for (std::size_t i = block; i < block + half; ++i) {
      const std::uint64_t differing = ((square[i] >> half) ^ square[i + half]) & low;
      square[i] ^= differing << half;
      square[i + half] ^= differing;
    }
  }
  if constexpr (half > 1) transpose<half / 2>(square);
}

/// The open cells among 64 from `first` on, which may start left of the board and end right of it.
std::uint64_t window(const Board& board, Cell first) {
  const int from = std::max(first.column, 0);
  const int to = std::min(first.column + 64, board.columns());
  if (from >= to) return 0;
  const std::size_t start = static_cast<std::size_t>(first.row) * board.columns() + from;
  return open_bits(&board.codes()[start], to - from) << (from - first.column);
}

BitRows for_rooks(const Board& board, const StraightLines& rows, const StraightLines& columns,
                  Run& run) {
  const auto whole_row = [&](Vertex /*left*/) { return std::pair(Vertex{0}, columns.count()); };
  BitRows bits(rows.count(), columns.count(), whole_row, run);
  Pacer pacer(run, 1 << 14);
  for (int row = 0; row < board.rows(); ++row) {
    for (Cell first{row, 0}; first.column < board.columns(); first.column += 64) {
      bits.add_edges(rows.number(first), columns.number(first), window(board, first));
      pacer.tick();
    }
  }
  return bits;
}

BitRows empty_diagonals(const Board& board, const StraightLines& falling,
                        const StraightLines& rising, Run& run) {
  Buffer<Range> reach(run, falling.count(), Range{0, -1});
  for (int column = 1 - board.rows(); column < board.columns(); ++column) {
    const Cell top{std::max(-column, 0), std::max(column, 0)};
    const std::int64_t first = rising.number(top);
    reach[falling.number(top)] = {first, first + falling.line_through(top).length - 1};
  }
  const auto reach_of = [&](Vertex left) {
    return std::pair<Vertex, Vertex>(reach[left].min, reach[left].max + 1);
  };
  return {falling.count(), rising.count(), reach_of, run};
}

BitRows for_bishops(const Board& board, const StraightLines& falling, const StraightLines& rising,
                    Run& run) {
  BitRows bits = empty_diagonals(board, falling, rising, run);
  Buffer<Square> band(run, board.columns() / 64 + 2);
  const auto column_of = [](std::size_t square) { return 64 * static_cast<int>(square) - 64; };
  const std::size_t squares = (board.columns() + 127) / 64;
  for (int top = 0; top < board.rows(); top += 64) {
    for (int i = 0; i < 64; ++i) {
      for (std::size_t square = 0; square < squares; ++square) {
        band[square][i] =
            top + i < board.rows() ? window(board, {top + i, column_of(square) + i}) : 0;
      }
    }
    for (std::size_t square = 0; square < squares; ++square) {
      transpose(band[square]);
      for (int i = 0; i < 64; ++i) {
        if (band[square][i] == 0) continue;
        const int down = std::countr_zero(band[square][i]);
        const Cell first{top + down, column_of(square) + i + down};
        bits.add_edges(falling.number(first), rising.number(first), band[square][i] >> down);
      }
    }
    run.poll();
  }
  return bits;
}

}  // namespace

std::optional<BitRows> straight_rows(const Board& board, const StraightLines& first,
                                     const StraightLines& second, Run& run) {
  if (first.ride() == Step{0, 1} && second.ride() == Step{1, 0})
    return for_rooks(board, first, second, run);
  if (first.ride() == Step{1, 1} && second.ride() == Step{1, -1} && board.rows() >= 32) {
    return for_bishops(board, first, second, run);
  }
  return std::nullopt;
}

}  // namespace gridpick::matching
