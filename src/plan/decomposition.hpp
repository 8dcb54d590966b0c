// An instance as parts that can be solved apart.
//
// A placement is one from each component of the conflicts, such as the two colours of bishops, so
// their counts multiply as polynomials in the size. A region lies in just one, so theirs add.
#pragma once

#include <span>
#include <vector>

#include "plan/offers.hpp"

namespace gridpick {

struct Decomposition {
  enum class Join : std::uint8_t { product, sum };

  /// The components, smallest first, or the whole where it cannot be split or gains nothing. Cost:
  /// O(cells * moves); no graph is built.
  Decomposition(const Instance& instance, Run& run);

  /// For samples and heat maps, which count tied parts before they solve them: goes back to the
  /// whole if an engine takes that about as quickly. Drops the parts that plainly hold no region.
  void prepare_for(Question question, const Preference& preference, Run& run);

  /// What to ask of each part for this goal of the whole.
  [[nodiscard]] Goal goal_for_parts(Goal goal) const;
  /// Each part's exact counts; unless `is_tied`, its total stands under size 0.
  [[nodiscard]] std::vector<SizeCounts> count_parts(Run& run) const;
  /// The whole's counts from those of the parts under goal_for_parts().
  [[nodiscard]] SizeCounts combine(std::span<const SizeCounts> counts, const Goal& goal,
                                   const Run& run) const;

  Instance whole;
  /// A factor allows any size up to the whole's largest. A term has the whole's sums, and may be
  /// `impossible`.
  std::vector<Instance> parts;
  Join join;
  /// Whether the sizes chosen in separate parts depend on each other.
  bool is_tied;
};

}  // namespace gridpick
