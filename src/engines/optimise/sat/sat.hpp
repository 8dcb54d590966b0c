// The sat engine: CaDiCaL, asked for sets of one size after another, from the bound downwards.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engines/optimise/packing.hpp"
#include "engines/optimise/sat/formula.hpp"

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
  /// A set has as many items as it uses cliques of a partition.
  struct Vacancies {
    std::int64_t cliques;
    Counter empty;
  };

  void count_vacancies(const Groups& partition);
  void add_count(const ItemSum& count);
  [[nodiscard]] std::vector<Literal> assumptions_for(std::int64_t size) const;

  const Packing& packing_;
  Incumbent& incumbent_;
  Formula formula_;
  std::vector<Vacancies> vacancies_;
  std::optional<Counter> majority_;
};

}  // namespace gridpick::sat
