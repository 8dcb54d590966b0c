// Zero-half cuts. If some rows add up to even coefficients and an odd bound, half of their sum can
// be rounded down. On a wide board that closes the many small gaps of a relaxation all at once,
// where branching would multiply them.
#pragma once

#include "support/run.hpp"

class OsiSolverInterface;

namespace gridpick::mip {

/// Adds cuts that the solver's solution breaks, and returns how many. Every row must be whole
/// numbers. The solution only suggests which rows to add: the cuts are computed exactly.
int add_parity_cuts(OsiSolverInterface& solver, Run& run);

}  // namespace gridpick::mip
