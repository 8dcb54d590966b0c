#pragma once

#include "engines/count/journal.hpp"
#include "engines/count/rook/rows.hpp"
#include "support/team.hpp"

namespace gridpick::rook {

/// No more placements exist than this, as each line holds one piece or none.
[[nodiscard]] mpz_class placement_bound(const Rows& rows);

/// The exact number of placements of every size. The journal may be null.
/// Cost: O(2^width * length) for each row, and again for each modulus if 64 bits prove too few.
[[nodiscard]] SizeCounts count_by_subsets(const Rows& rows, Journal* journal, Team& team, Run& run);

}  // namespace gridpick::rook
