// The forward pass alone, which is a count. It can be saved, resumed and sharded.
#pragma once

#include "engines/count/sweep/tables.hpp"

namespace gridpick::sweep {

/// Saved work begins with the order of the items, so that it outlives changes to how one is chosen.
[[nodiscard]] std::vector<Vertex> read_order(WordReader& saved, Vertex items);

/// If the journal has saved work, its order has been read, and is the spec's.
[[nodiscard]] SizeCounts count_sets(LayerBuilder& layers, bool by_size, Shard shard,
                                    Journal* journal);

}  // namespace gridpick::sweep
