// Where forward and backward tables meet. The sets that use an edge are the ways to reach its start
// times the ways to finish from its end.
#pragma once

#include "engines/sweep/stations.hpp"
#include "engines/sweep/tables.hpp"

namespace gridpick::sweep {

/// The backward tables of the last stage: each allowed ending has its size's weight, or 1.
[[nodiscard]] TablesPtr ending_weights(const StagePtr& last, Course& course,
                                       const SizeCounts* weights);

/// The sets that take, or that skip, the item between two neighbouring stages.
[[nodiscard]] mpz_class sets_crossing(const Tables& reach, const Tables& finish, bool taking,
                                      Course& course);

/// The sets that take each item that a station passed, the latest first. Both tables are of its
/// stage.
[[nodiscard]] std::vector<mpz_class> sets_passed(const Tables& reach, const Tables& finish,
                                                 const Station& station, Course& course);

}  // namespace gridpick::sweep
