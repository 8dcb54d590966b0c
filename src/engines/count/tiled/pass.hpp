#pragma once

#include "engines/count/tiled/axes.hpp"

namespace gridpick::tiled {

/// Is given the counts for the first so many rows alone.
using RowReceiver = std::function<void(std::int64_t rows, const SizeCounts& counts)>;

/// Sweeps the whole frame. A modulus of 0 means exact, and the journal may be null.
[[nodiscard]] SizeCounts count_sets(const Frame& frame, const Axes& axes, const mpz_class& modulus,
                                    unsigned threads, Journal* journal, Run& run,
                                    const RowReceiver& receive = {});

}  // namespace gridpick::tiled
