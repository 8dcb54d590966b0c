// The sat engine: CaDiCaL, asked for sets of one size after another, from the bound downwards. For
// any other objective it is asked for ever better sets.
#pragma once

#include <optional>

#include "engines/optimise/incumbent.hpp"
#include "engines/optimise/sat/encoding.hpp"

namespace gridpick::sat {

class Descent {
 public:
  /// About how many clauses the formula would have.
  [[nodiscard]] static double clauses(const Packing& packing, const Incumbent& incumbent);

  /// Keeps references to both. Others may improve the incumbent between calls of advance().
  Descent(const Packing& packing, Incumbent& incumbent, Run& run);

  /// Goes on for about so many conflicts, or until the incumbent is settled.
  void advance(int conflicts);

 private:
  /// Returns the literals to assume, and the least value that they ask for.
  std::pair<std::vector<Literal>, std::int64_t> next_question();

  const Packing& packing_;
  Incumbent& incumbent_;
  Encoding encoding_;
  std::optional<Total> value_;
  std::optional<std::int64_t> demanded_;
};

}  // namespace gridpick::sat
