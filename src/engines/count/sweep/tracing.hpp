// Sets, traced back through the forward tables.
#pragma once

#include <optional>
#include <vector>

#include "engines/count/sweep/replay.hpp"

namespace gridpick::sweep {

using Items = std::vector<Vertex>;

[[nodiscard]] mpz_class total_sets(const Replay& replay, const SweepSpec& spec);

/// The sets with these ranks, which are below total_sets().
[[nodiscard]] std::vector<Items> trace_ranks(Replay& replay, LayerBuilder& layers,
                                             std::span<const mpz_class> ranks);

/// The first set of the greatest objective, if there is any.
[[nodiscard]] std::optional<Items> trace_largest(LayerBuilder& layers);

}  // namespace gridpick::sweep
