// One step of many searches at once. The states with the same number of queens wait in one stack,
// field by field; a step gives each of the top ones its next queen, keeps those that have more to
// try, and pushes the new states that have any. No branch depends on a state.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace gridpick::search {

/// A bit for each column.
using Columns = std::uint32_t;

/// The fields of a state.
namespace field {
constexpr std::size_t untried = 0;  ///< In the next row.
constexpr std::size_t taken = 1;
constexpr std::size_t rightward = 2;  ///< The diagonals, where they cross the next row.
constexpr std::size_t leftward = 3;
constexpr std::size_t last = 4;   ///< The last queen; kept for knight's moves only.
constexpr std::size_t trace = 5;  ///< Field trace + i: the columns whose queen's row has bit i.
constexpr std::size_t count = 10;
}  // namespace field

enum class Moves : std::uint8_t { queen, wrapped_queen, amazon };

using QueenState = std::array<Columns, field::count>;

struct QueenStack {
  static constexpr std::size_t batch = 256;
  /// Less than two batches are ever held, and a vector may be stored past the end.
  std::array<std::array<Columns, 2 * batch + 16>, field::count> fields;
  std::size_t size = 0;
};

struct QueenRow {
  std::uint32_t row;  ///< That gets a queen.
  std::uint32_t width;
  Columns open_in_next;
};

/// The state after putting a queen in a row.
template <Moves moves>
[[nodiscard]] QueenState with_queen(QueenState state, Columns queen, const QueenRow& row) {
  const Columns right = state[field::rightward] | queen;
  const Columns left = state[field::leftward] | queen;
  state[field::taken] |= queen;
  state[field::rightward] = right << 1;
  state[field::leftward] = left >> 1;
  if (moves == Moves::wrapped_queen) {
    state[field::rightward] |= right >> (row.width - 1) & 1;
    state[field::leftward] |= (left & 1) << (row.width - 1);
  }
  Columns attacked = state[field::taken] | state[field::rightward] | state[field::leftward];
  if (moves == Moves::amazon) {
    attacked |= queen << 2 | queen >> 2 | state[field::last] << 1 | state[field::last] >> 1;
  }
  state[field::untried] = row.open_in_next & ~attacked;
  state[field::last] = queen;
#pragma GCC unroll 5
  for (std::size_t i = field::trace; i < field::count; ++i) {
    state[i] |= queen & -(row.row >> (i - field::trace) & 1);
  }
  return state;
}

/// Steps the top batch of `from`, or all of it if it has less. `to` must hold less than a batch.
using QueenKernel = void (*)(QueenStack& from, QueenStack& to, const QueenRow& row);

/// The portable kernel and its twin leave the same stacks. Only a traced one keeps the trace.
[[nodiscard]] QueenKernel queen_kernel(Moves moves, bool traced, bool avx2);

}  // namespace gridpick::search
