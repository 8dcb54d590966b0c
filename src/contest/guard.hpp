#pragma once

#include <gridpick/options.hpp>
#include <gridpick/problem.hpp>
#include <span>

namespace gridpick::contest {

/// The fewest pieces, on any open cells, that stand on or attack each of the marked open cells.
/// Only walls stop rays. Throws Stopped at a limit. Cost: (cells that a piece attacks)^answer.
[[nodiscard]] int fewest_guards(const Problem& problem, std::span<const Cell> marked,
                                const Options& options);

}  // namespace gridpick::contest
