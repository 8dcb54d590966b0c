#include "engines/count/rook/rook.hpp"

#include <utility>

#include "engines/count/rook/methods.hpp"

namespace gridpick::rook {

std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run) {
  const Rule& rule = instance.model().rule();
  const bool rides_only = rule.leaps().empty() && !rule.rides().empty() && rule.rides().size() <= 2;
  if (!rides_only || instance.item_count() == 0) return nullptr;
  Rows rows(instance, run);
  if (goal.variant && !rows.nested()) return nullptr;
  if (rows.nested() && !goal.variant) return by_recurrence(instance, goal, std::move(rows), run);
  if (rows.columns() > most_subset_columns) return nullptr;
  return by_subsets(instance, goal, std::move(rows), run);
}

}  // namespace gridpick::rook
