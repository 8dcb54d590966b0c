#include "engines/count/sweep/spec.hpp"

#include <optional>
#include <utility>

#include "engines/count/sweep/conflicts.hpp"
#include "engines/count/sweep/connectivity.hpp"
#include "engines/count/sweep/label_counters.hpp"

namespace gridpick::sweep {
namespace {

/// A greedy cover of the items from some step on by cliques. At most one piece fits in each.
class CliqueCover {
 public:
  explicit CliqueCover(const Graph& graph) : graph_(graph), clique_of_(graph.size(), none) {}

  /// Returns by how much the greatest possible gain grows.
  std::int32_t add(Vertex item, std::int32_t gain) {
    std::uint32_t best = none;
    for (const Vertex other : graph_.neighbours(item)) {
      const std::uint32_t number = clique_of_[other];
      if (number == none) continue;
      Clique& clique = cliques_[number];
      clique.met = clique.met_by == item ? clique.met + 1 : 1;
      clique.met_by = item;
      if (clique.met < clique.size) continue;
      if (best == none || std::pair(clique.size, number) > std::pair(cliques_[best].size, best))
        best = number;
    }
    if (best == none) {
      best = static_cast<std::uint32_t>(cliques_.size());
      cliques_.emplace_back();
    }
    clique_of_[item] = best;
    Clique& clique = cliques_[best];
    ++clique.size;
    return std::max(0, gain - std::exchange(clique.gain, std::max(clique.gain, gain)));
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};
  struct Clique {
    std::uint32_t size = 0;
    std::int32_t gain = 0;
    Vertex met_by = none;
    std::uint32_t met = 0;
  };

  const Graph& graph_;
  std::vector<std::uint32_t> clique_of_;
  std::vector<Clique> cliques_;
};

/// `conflicts` is null for regions.
std::vector<Window> find_hopeful_rows(const SweepSpec& spec, const Graph* conflicts) {
  const Range goal = spec.axes.final_rows;
  std::vector<Window> rows(
      spec.steps() + 1, {static_cast<std::int32_t>(goal.min), static_cast<std::int32_t>(goal.max)});
  std::optional<CliqueCover> cover;
  if (conflicts != nullptr && goal.min > 0) cover.emplace(*conflicts);
  for (std::size_t step = spec.steps(); step-- > 0;) {
    const std::int32_t shift = spec.shifts[step].rows;
    rows[step] = rows[step + 1];
    if (shift > 0) rows[step].low -= cover ? cover->add(spec.order[step], shift) : shift;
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
  const Graph* conflicts = instance.is_regions() ? nullptr : &instance.graph();
  spec.automaton =
      with_label_counters(conflicts != nullptr ? conflicts_automaton(*conflicts, spec.order, run)
                                               : connectivity_automaton(instance, spec.order, run),
                          spec.axes.in_state, instance, spec.order);
  for (const Vertex item : spec.order)
    spec.shifts.push_back(spec.axes.shift(instance.orbit_size(item), instance.code(item)));
  spec.hopeful_rows = find_hopeful_rows(spec, conflicts);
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
      .rows = Axes::Measure::size, .final_rows = {0, graph.size()}, .keeps_only_largest = true};
  spec.shifts.assign(spec.steps(), {1, 0});
  spec.hopeful_rows = find_hopeful_rows(spec, &graph);
  spec.needs_no_counts = true;
  return spec;
}

}  // namespace gridpick::sweep
