#include "engines/count/sweep/spec.hpp"

#include <optional>
#include <utility>

#include "engines/count/sweep/conflicts.hpp"
#include "engines/count/sweep/connectivity.hpp"
#include "engines/count/sweep/counters.hpp"
#include "graph/clique_cover.hpp"

namespace gridpick::sweep {
namespace {

/// `conflicts` is null for regions.
std::vector<Window> find_hopeful_rows(const SweepSpec& spec, const Graph* conflicts, Run& run) {
  const Range goal = spec.axes.final_rows;
  std::vector<Window> rows(
      spec.steps() + 1, {static_cast<std::int32_t>(goal.min), static_cast<std::int32_t>(goal.max)});
  // At most one piece fits in each clique, so a clique gains what its best item does.
  std::optional<CliqueCover> cover;
  if (conflicts != nullptr && goal.min > 0) cover.emplace(conflicts->size(), run);
  std::vector<std::int32_t> clique_gains;
  const auto gain_of = [&](Vertex item, std::int32_t shift) {
    if (!cover) return shift;
    const Vertex clique = cover->add(item, conflicts->neighbours(item), CliqueCover::Pick::largest);
    clique_gains.resize(cover->size());
    const std::int32_t gain = std::max(0, shift - clique_gains[clique]);
    clique_gains[clique] += gain;
    return gain;
  };
  for (std::size_t step = spec.steps(); step-- > 0;) {
    const std::int32_t shift = spec.shifts[step].rows;
    rows[step] = rows[step + 1];
    if (shift > 0) rows[step].low -= gain_of(spec.order[step], shift);
    if (shift < 0) rows[step].high -= shift;
  }
  return rows;
}

}  // namespace

SweepSpec make_spec(const Instance& instance, const Goal& goal, std::vector<Vertex> order,
                    Run& run) {
  SweepSpec spec{.order = std::move(order),
                 .automaton = {},
                 .axes = choose_axes(instance, goal),
                 .shifts = {},
                 .hopeful_rows = {},
                 .modulus = goal.modulus};
  const Graph* conflicts = instance.conflicts() ? &instance.graph() : nullptr;
  spec.automaton = with_counters(conflicts != nullptr ? conflicts_automaton(*conflicts, spec.order, run)
                                             : connectivity_automaton(instance, spec.order, run),
                                 item_sums(instance, spec.axes.in_state, run), spec.order, run);
  for (const Vertex item : spec.order) spec.shifts.push_back(spec.axes.shift(instance, item));
  spec.hopeful_rows = find_hopeful_rows(spec, conflicts, run);
  if (goal.question == Question::largest) {
    spec.modulus = 1;  // A positive count stays positive; see shrink().
    spec.needs_no_counts = spec.axes.keeps_only_largest;
  }
  return spec;
}

SweepSpec make_spec(const Graph& graph, std::vector<Vertex> order, Run& run) {
  SweepSpec spec;
  spec.order = std::move(order);
  spec.automaton = conflicts_automaton(graph, spec.order, run);
  spec.axes = {
      .rows = Terms{}, .final_rows = {0, graph.size()}, .keeps_only_largest = true};
  spec.shifts.assign(spec.steps(), {1, 0});
  spec.hopeful_rows = find_hopeful_rows(spec, &graph, run);
  spec.needs_no_counts = true;
  return spec;
}

}  // namespace gridpick::sweep
