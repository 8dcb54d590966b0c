// The tiled sweep: it hashes only half of each state, and adds for eight other halves at a time.
#pragma once

#include "engines/count/engine.hpp"
#include "engines/count/tiled/pass.hpp"

namespace gridpick::tiled {

[[nodiscard]] std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run);

/// Counts on the first row of an open board, on its first two, and so on, all in one pass; or on
/// its columns, if `transposed`. Returns false at once if that is impossible, or would take longer
/// than `goal.rival_seconds`.
bool count_prefixes(const Instance& instance, bool transposed, const Goal& goal,
                    const RowReceiver& receive, Run& run);

}  // namespace gridpick::tiled
