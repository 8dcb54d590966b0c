// What a state's table of counts is indexed by.
//
// A dense table costs far less than a state for each value of a sum, so up to two sums become its
// rows and columns. The others become counters in the state.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engines/count/engine.hpp"

namespace gridpick::sweep {

/// How far taking an item moves a count in a table.
struct Shift {
  std::int32_t rows = 0;
  std::int32_t columns = 0;
};

struct Axes {
  std::optional<Terms> rows{};
  Range final_rows{0, 0};  ///< Where allowed sets end.

  /// The cells with a label or, if the rows are sizes, those without it.
  std::optional<Terms> columns{};
  std::int32_t column_count = 1;
  Range label_count{};  ///< Of the cells with that label.
  bool needs_majority = false;

  /// A state keeps only its last row, as a smaller set there can never end up the largest.
  bool keeps_only_largest = false;
  std::vector<Sum> in_state{};
  /// If set, there are no tables: a state keeps its best objective, which must come to this at
  /// least.
  std::optional<std::int64_t> least_objective{};

  [[nodiscard]] Shift shift(const Instance& instance, Vertex item) const;
  /// For a row within `final_rows`.
  [[nodiscard]] bool accepts(std::int64_t row, std::int64_t column) const;
};

/// Saved tables are laid out by this choice, so to change it is to change the engine's encoding.
[[nodiscard]] Axes choose_axes(const Instance& instance, const Goal& goal);

/// The same, where the instance has more than `by_code_features`. There are none if the totals to
/// be kept apart are too many for rows.
[[nodiscard]] std::optional<Axes> choose_general_axes(const Instance& instance, const Goal& goal);

}  // namespace gridpick::sweep
