#pragma once

#include "engines/sweep/course.hpp"

namespace gridpick::sweep {

/// With weights, the rows must be sizes.
[[nodiscard]] Heat sweep_heat(Course& course, const SizeCounts* weights);

}  // namespace gridpick::sweep
