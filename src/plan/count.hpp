#pragma once

#include <gridpick/shard.hpp>

#include "store/share.hpp"
#include "support/run.hpp"

namespace gridpick {

/// Throws Stopped at a limit.
[[nodiscard]] Share count_share(const Problem& problem, const CountRequest& request, Shard shard,
                                Run& run);

/// The answer from all shares put together. Throws InternalError if a double check fails.
[[nodiscard]] CountResult conclude(const Share& whole, const CountRequest& request);

/// As gridpick::count, under an existing run.
[[nodiscard]] CountResult count_problem(const Problem& problem, const CountRequest& request,
                                        Run& run);

}  // namespace gridpick
