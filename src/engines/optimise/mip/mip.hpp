// The mip engine: Cbc's branch and bound, with a constraint for each clique.
#pragma once

#include <functional>

#include "engines/optimise/incumbent.hpp"
#include "engines/optimise/packing.hpp"

namespace gridpick::mip {

/// Is called now and then with the seconds of work since its last call, as judged from counts and
/// not from the clock. It may improve the incumbent, and returns whether to go on.
using Interlude = std::function<bool(double seconds)>;

/// Settles the incumbent, unless the interlude ends the search. It is up to date after Stopped too.
void solve(const Packing& packing, Incumbent& incumbent, const Interlude& interlude, Run& run);

}  // namespace gridpick::mip
