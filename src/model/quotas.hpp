// Constraints, resolved against one board's label codes.
#pragma once

#include <array>
#include <cstdint>
#include <gridpick/problem.hpp>
#include <optional>
#include <vector>

namespace gridpick {

/// A number of cells for each code.
using CodeCounts = std::array<std::int64_t, 256>;

struct LabelQuota {
  Board::Code code;
  Range count;
};

/// What a set must meet beside its rule. `largest_only` is the planner's concern, not an engine's.
struct Quotas {
  /// Within 0..open cells (from 1 for regions), unless `impossible`.
  Range size{};
  /// At most one for each code, and none that every set meets. A max is within the label's cells.
  std::vector<LabelQuota> labels{};
  std::optional<Board::Code> majority{};
  /// Plainly no set meets them. Engines are never given such quotas.
  bool impossible = false;

  [[nodiscard]] bool concern_labels() const { return majority || !labels.empty(); }
  [[nodiscard]] bool allow(std::int64_t set_size, const CodeCounts& chosen) const;
};

}  // namespace gridpick
