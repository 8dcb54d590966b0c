// The matching engine: the polynomial cases of `max`, each with a cover as its proof.
//
// These look at the rule and the board alone, not at the constraints. They return nothing if they
// do not apply. At a limit they throw Stopped or, once they have a placement, return it with a
// bound and `stop` set.
#pragma once

#include <gridpick/solve.hpp>
#include <optional>
#include <vector>

#include "rules/model.hpp"

namespace gridpick::matching {

/// The rides of a piece whose other moves add nothing on this board, or else nothing.
[[nodiscard]] std::optional<std::vector<Step>> only_rides(const Model& model);

/// The most cells of which no two share a line of either ride. The rides may be the same.
[[nodiscard]] MaxResult match_lines(const Model& model, Step first, Step second, Run& run);

/// Applies when the cells can be given two colours so that no piece attacks its own colour.
[[nodiscard]] std::optional<MaxResult> match_cells(const Model& model, Run& run);

/// Whichever of the two applies.
[[nodiscard]] std::optional<MaxResult> solve(const Model& model, Run& run);

}  // namespace gridpick::matching
