#pragma once

#include "engines/count/tiled/planes.hpp"

namespace gridpick::tiled {

/// The allowed sets within the rows that were read, which must be whole.
[[nodiscard]] SizeCounts read_counts(const Layout& layout, const Planes& planes, const Axes& axes,
                                     const HalfRule& rule, Run& run);

}  // namespace gridpick::tiled
