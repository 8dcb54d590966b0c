// Linear sums as clauses.
#pragma once

#include <cstdint>
#include <gridpick/problem.hpp>
#include <vector>

#include "engines/optimise/sat/formula.hpp"

namespace gridpick::sat {

struct Weighted {
  Literal literal;
  std::int64_t weight;  ///< Never 0.
};

/// The sum of the weights of the literals that hold. Equal weights are counted in unary (Bailleux
/// and Boufkhad's totalizer), from whichever end is nearer, and others by a network of adders.
class Total {
 public:
  /// Keeps a reference to the formula. at_least() is only given values that are `asked`.
  Total(Formula& formula, std::vector<Weighted> terms, Range asked);

  /// Holds exactly when the sum is `value` or more.
  [[nodiscard]] Literal at_least(std::int64_t value) const;

 private:
  Formula& formula_;
  Range reach_{0, 0};
  std::int64_t unit_ = 0;  // The weight of every literal, or 0 if the digits are binary.
  bool counts_down_ = false;
  std::vector<Literal> digits_;
};

/// Adds clauses that keep a sum within a bound.
void require(Formula& formula, std::vector<Weighted> terms, Range bound);

/// About how many clauses a count of so many literals takes, to tell whether it is within a bound.
[[nodiscard]] double clauses_to_count(std::int64_t literals, Range bound);

}  // namespace gridpick::sat
