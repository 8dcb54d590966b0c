#pragma once

#include "engines/count/sweep/layer_builder.hpp"

namespace gridpick::sweep {

/// With weights, the rows must be sizes.
[[nodiscard]] Heat sweep_heat(LayerBuilder& layers, const SizeCounts* weights);

}  // namespace gridpick::sweep
