#pragma once

#include <memory>

#include "engines/count/engine.hpp"
#include "engines/count/rook/rows.hpp"

namespace gridpick::rook {

/// The rows must be nested.
[[nodiscard]] std::unique_ptr<Engine> by_recurrence(const Instance& instance, const Goal& goal,
                                                    Rows rows, Run& run);

constexpr std::uint32_t most_subset_columns = 32;
[[nodiscard]] std::unique_ptr<Engine> by_subsets(const Instance& instance, const Goal& goal,
                                                 Rows rows, Run& run);

}  // namespace gridpick::rook
