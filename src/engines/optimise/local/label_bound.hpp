#pragma once

#include <optional>

#include "model/sums.hpp"

namespace gridpick::local {

/// The most cells that meet the size and the label sums, of so many of each code, wherever they
/// lie.
[[nodiscard]] std::optional<std::int64_t> most_within(const Sums& sums, CodeCounts available);

}  // namespace gridpick::local
