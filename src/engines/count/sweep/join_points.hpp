// The steps at which a heat map must join its forward and backward tables.
//
// A state often shows which of the last few items were taken: a region's frontier shows a whole
// row. The sets through each state of one layer then give the heat of all those items at once.
#pragma once

#include <vector>

#include "engines/count/sweep/layer_builder.hpp"

namespace gridpick::sweep {

struct JoinPoint {
  std::size_t step = 0;
  /// How many items were read between the last join point's and this one's.
  std::size_t passed = 0;
  /// By state: bit i says whether the item i + 1 steps back was taken. Empty if none was passed.
  Buffer<Word> taken;
};

/// In order, from step 0 to the last item's. Without a chart, every step is a join point.
[[nodiscard]] std::vector<JoinPoint> find_join_points(LayerBuilder& layers);

}  // namespace gridpick::sweep
