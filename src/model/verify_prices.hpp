// The plain verifier of priced covers. It shares no logic with any engine.
#pragma once

#include "model/verify_cover.hpp"

namespace gridpick {

/// The bound is in the values' units, on the total or, if `negated`, on minus the total.
/// Cost: that of verify_cover(), and 8 bytes for each cell.
[[nodiscard]] CoverCheck verify_prices(const Board& board, const Rule& rule,
                                       const NumberGrid& values, bool negated,
                                       const PricedCover& proof);

}  // namespace gridpick
