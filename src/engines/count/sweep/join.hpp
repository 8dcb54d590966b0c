// Where forward and backward tables meet. The sets that use an edge are the ways to reach its start
// times the ways to finish from its end.
#pragma once

#include "engines/count/sweep/join_points.hpp"
#include "engines/count/sweep/tables.hpp"

namespace gridpick::sweep {

/// The backward tables of the last layer: each allowed ending has its size's weight, or 1.
[[nodiscard]] TablesPtr ending_weights(const LayerPtr& last, LayerBuilder& layers,
                                       const SizeCounts* weights);

/// The sets that take, or that skip, the item between two neighbouring layers.
[[nodiscard]] mpz_class sets_through_edges(const Tables& reach, const Tables& finish, bool taking,
                                           LayerBuilder& layers);

/// The sets that take each item that a join point passed, the latest first. Both tables are of its
/// layer.
[[nodiscard]] std::vector<mpz_class> sets_passed(const Tables& reach, const Tables& finish,
                                                 const JoinPoint& join_point, LayerBuilder& layers);

}  // namespace gridpick::sweep
