// Meeting in the middle, for pieces that attack no further than the next row.
//
// The cells taken in the middle row part the board in two. So the count is a sum over them, of the
// sets that end so from above times those that do from below, and each is half as long a number.
// Where the lower half mirrors the upper, one sweep serves for both.
#pragma once

#include "engines/count/tiled/axes.hpp"

namespace gridpick::tiled {

[[nodiscard]] bool can_meet(const Frame& frame, const Axes& axes);
/// The frame must be able to. The result is not reduced.
[[nodiscard]] mpz_class count_by_meeting(const Frame& frame, const mpz_class& modulus,
                                         unsigned threads, Run& run);

}  // namespace gridpick::tiled
