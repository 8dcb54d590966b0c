// What a state's table of counts is indexed by.
//
// A dense table costs far less than a state for each size and label count, so up to two quantities
// become its rows and columns. Any further label quotas become counters in the state.
#pragma once

#include <cstdint>
#include <vector>

#include "engines/count/engine.hpp"

namespace gridpick::sweep {

/// How far taking an item moves a count in a table.
struct Shift {
  std::int32_t rows = 0;
  std::int32_t columns = 0;
};

struct Axes {
  /// `lead` is the cells with the majority's label less the others.
  enum class Measure : std::uint8_t { none, size, lead, with_label, without_label };

  Measure rows = Measure::none;
  Board::Code row_label = 0;
  Range final_rows{0, 0};  ///< Where allowed sets end.

  Measure columns = Measure::none;
  Board::Code column_label = 0;
  std::int32_t column_count = 1;
  Range column_quota{};  ///< On the cells with that label.
  bool needs_majority = false;

  /// A state keeps only its last row, as a smaller set there can never end up the largest.
  bool keeps_only_largest = false;
  std::vector<LabelQuota> in_state{};

  [[nodiscard]] Shift shift(int orbit_size, Board::Code code) const;
  /// For a row within `final_rows`.
  [[nodiscard]] bool accepts(std::int64_t row, std::int64_t column) const;
};

/// The choice is part of the checkpoint format: saved tables are laid out by it.
[[nodiscard]] Axes choose_axes(const Instance& instance, const Goal& goal);

}  // namespace gridpick::sweep
