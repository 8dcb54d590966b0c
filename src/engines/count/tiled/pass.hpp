#pragma once

#include "engines/count/tiled/planes.hpp"

namespace gridpick::tiled {

/// Is given the counts for the first so many rows alone.
using RowReceiver = std::function<void(std::int64_t rows, const SizeCounts& counts)>;

/// Sweeps the whole frame. A modulus of 0 means exact, and the journal may be null.
[[nodiscard]] SizeCounts count_sets(const Frame& frame, const Axes& axes, const mpz_class& modulus,
                                    unsigned threads, Journal* journal, Run& run,
                                    const RowReceiver& receive = {});

/// Every state's count after some rows. Copies share their words, which a modulus changes in place.
struct Tally {
  int rows = 0;
  LayoutPtr layout;
  Planes planes;
};

[[nodiscard]] Tally first_tally(Run& run);
/// Reads on, without tables, until so many rows are read. It tells `on_row` of each.
[[nodiscard]] Tally read_rows(Tally tally, int rows, const Frame& frame, HalfRule& rule,
                              const mpz_class& modulus, unsigned threads, Run& run,
                              const std::function<void(int row)>& on_row);

}  // namespace gridpick::tiled
