#pragma once

#include <bitset>

#include "engines/optimise/incumbent.hpp"
#include "graph/groups.hpp"
#include "model/model.hpp"

namespace gridpick::flood {

using CodeSet = std::bitset<256>;

/// The connected components of the open cells that have these codes. Each lists its cells so that
/// those up to any point are connected. Cost: O(cells).
[[nodiscard]] Groups components(const Geometry& geometry, const CodeSet& codes, Run& run);

/// Offers the incumbent the largest component or, as a limit comes, the largest piece of one so
/// far. Cuts the set down to the incumbent's bound.
void offer_largest(const Geometry& geometry, Incumbent& incumbent, Run& run);

/// For a double check: whether union-find, which merges touching cells, finds these components too.
[[nodiscard]] bool agrees_with_merging(const Groups& components, const Geometry& geometry,
                                       const CodeSet& codes, Run& run);

}  // namespace gridpick::flood
