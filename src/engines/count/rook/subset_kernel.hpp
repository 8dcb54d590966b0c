// One row's step on a table with an entry for each set of columns:
//   table[set] += table[set without c]   for each of the row's columns c in the set.
// Every source has a lower index, so going downwards works in place, and going upwards undoes it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace gridpick::rook {

/// Entries are taken in chunks that stay in registers: the sets of this many columns.
constexpr std::uint32_t chunk_columns = 5;

struct RowStep {
  /// The row's columns as masks. A column that the row meets n times is in n of them.
  std::span<const std::uint64_t> layers;
  std::uint64_t modulus = 0;  ///< Below 2^63, or 0 for 2^64.
  bool undo = false;
};

/// Steps the entries from `begin` to `end`, which are whole chunks. Returns the OR of the results.
std::uint64_t step_entries(std::uint64_t* table, std::size_t begin, std::size_t end,
                           const RowStep& step, bool avx2);

}  // namespace gridpick::rook
