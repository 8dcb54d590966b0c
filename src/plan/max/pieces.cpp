// Pieces without label quotas: a guess, then reductions, then each part of what is left by itself.
#include <fmt/core.h>

#include <algorithm>

#include "engines/local/plateau_search.hpp"
#include "engines/pruned/pruned_sweep.hpp"
#include "engines/sweep/sweep.hpp"
#include "plan/max/exact.hpp"

namespace gridpick::maxima {
namespace {

/// Without reductions, a double check of a larger board might never end.
constexpr std::int64_t most_cells_unreduced = 500;
constexpr std::size_t most_edges_to_sweep = 20'000'000;

reduce::Effort effort_for(const Attempt& attempt) {
  if (!attempt.strategy.reductions) return reduce::Effort::none;
  const bool is_check = attempt.strategy.is_check();
  if (is_check && attempt.model.open_cells() <= most_cells_unreduced) return reduce::Effort::none;
  // The struction breaks up lines, which are what makes riders easy for the solvers.
  if (!attempt.model.rule().rides().empty()) return reduce::Effort::basic;
  return is_check ? reduce::Effort::shrink : reduce::Effort::full;
}

class Parts {
 public:
  Parts(Attempt& attempt, const Instance& instance)
      : attempt_(attempt),
        run_(attempt.run),
        cells_(instance.cells()),
        kernel_(instance.graph(), effort_for(attempt), run_),
        lines_(attempt.model, run_),
        found_(kernel_.gain()),
        bound_(kernel_.gain()) {
    for (const reduce::Part& part : kernel_.parts()) {
      standings_.push_back({.bound = part.graph.size()});
      bound_ += part.graph.size();
    }
    if (!attempt.explains()) return;
    run_.explain(fmt::format(
        "reductions place {} pieces, and leave {} of {} cells in {} parts, the largest of {}",
        kernel_.gain(), bound_ - found_, cells_.size(), standings_.size(),
        standings_.empty() ? 0 : standings_.back().bound));
  }

  void solve() {
    for (const auto stage : {&Parts::guess, &Parts::prove}) {
      for (std::size_t i = 0; i < standings_.size() && is_open(); ++i) work_on(i, stage);
      if (stage == &Parts::guess && attempt_.explains() && !standings_.empty()) {
        publish();
        attempt_.report("local search and cliques in each part");
      }
    }
  }

  /// Passes what is known on to the attempt.
  void publish() {
    std::vector<Vertex> names;
    std::int64_t bound = kernel_.gain();
    for (std::size_t i = 0; i < standings_.size(); ++i) {
      bound += standings_[i].bound;
      if (!standings_[i].best) continue;
      for (const Vertex v : *standings_[i].best) names.push_back(kernel_.parts()[i].names[v]);
    }
    std::vector<Vertex> set = kernel_.lift(names);
    for (Vertex& v : set) v = cells_[v];
    whole_.offer(set);
    whole_.rule_out(bound + 1);
  }

 private:
  using Stage = void (Parts::*)(const reduce::Part&, Standing&);

  [[nodiscard]] bool is_open() const {
    return std::max(goal_, found_ + 1) <= std::min(ceiling_, bound_);
  }

  void work_on(std::size_t index, Stage stage) {
    Standing& own = standings_[index];
    found_ -= own.best_size();
    bound_ -= own.bound;
    // The part has done enough when the whole reaches its ceiling. That may put the part's bound
    // below the truth, but never the sum of the bounds below the ceiling.
    own.bound = std::min(own.bound, ceiling_ - found_);
    own.wanted = std::max(own.wanted, goal_ - bound_);
    if (own.is_open()) (this->*stage)(kernel_.parts()[index], own);
    found_ += own.best_size();
    bound_ += own.bound;
  }

  [[nodiscard]] std::vector<CellId> cells_of(const reduce::Part& part) const {
    std::vector<CellId> cells;
    cells.reserve(part.origins.size());
    for (const Vertex origin : part.origins) cells.push_back(cells_[origin]);
    return cells;
  }

  [[nodiscard]] std::vector<Groups> partitions_of(const reduce::Part& part) const {
    return cliques::partitions_of(part.graph, lines_.hints(cells_of(part)), run_);
  }

  void guess(const reduce::Part& part, Standing& standing) {
    if (!attempt_.strategy.heuristics) return;
    const StoredGraph graph(part.graph);
    local::PlateauSearch search(graph, standing, attempt_.strategy.seed(), run_);
    const auto size = static_cast<std::int64_t>(part.graph.edge_count() + part.graph.size());
    search.advance(4 * size);
    standing.rule_out(static_cast<std::int64_t>(partitions_of(part).front().size()) + 1);
    search.advance(std::min<std::int64_t>(part.graph.size(), 200) * size);
  }

  void prove(const reduce::Part& part, Standing& standing) {
    const StoredGraph graph(part.graph);
    local::PlateauSearch search(graph, standing, attempt_.strategy.seed() + 2, run_);
    const auto make_packing = [&] {
      std::vector<Groups> partitions = partitions_of(part);
      Groups cover = cliques::cover_edges(part.graph, partitions, run_);
      return Packing{part.graph.size(), std::move(cover), std::move(partitions)};
    };
    Task task{standing, make_packing, [&](std::int64_t work) { search.advance(work); }};
    if (!attempt_.strategy.may_count() || part.graph.edge_count() > most_edges_to_sweep) {
      return settle(attempt_, task);
    }
    const sweep::Route route = route_through(part);
    task.sure = {"sweep", route.estimate, [&] {
                   standing.offer(sweep::largest_independent_set(part.graph, route, run_));
                   standing.rule_out(standing.wanted);
                 }};
    std::optional<pruned::Sweep> pruned;
    if (attempt_.model.rule().rides().empty() && route.order.size() == part.graph.size()) {
      task.pruned_sweep = [&](double seconds) {
        const bool fits = fitted([&] {
          if (!pruned) pruned.emplace(part.graph, route.order, standing, run_);
          pruned->advance(seconds);
        });
        if (!fits || !pruned->has_hope()) pruned.reset();
        return pruned.has_value();
      };
    }
    settle(attempt_, task);
  }

  [[nodiscard]] sweep::Route route_through(const reduce::Part& part) const {
    std::vector<Cell> places;
    for (const CellId id : cells_of(part)) places.push_back(attempt_.model.geometry().cell_of(id));
    return sweep::route_through(part.graph, places, run_);
  }

  Attempt& attempt_;
  Run& run_;
  Standing& whole_ = attempt_.standing;
  // What the parts must reach together, and need not pass.
  std::int64_t goal_ = whole_.wanted;
  std::int64_t ceiling_ = whole_.bound;
  std::span<const CellId> cells_;
  reduce::Kernel kernel_;
  RideLines lines_;
  std::vector<Standing> standings_;
  // Sums over the parts, with the kernel's gain.
  std::int64_t found_;
  std::int64_t bound_;
};

}  // namespace

void solve_pieces(Attempt& attempt) {
  if (attempt.strategy.heuristics) {
    attempt.shortcut = "local-search";
    guess_placement(attempt);
    if (is_uniform_torus(attempt.model) && !attempt.strategy.is_aside) bound_by_strips(attempt);
    attempt.report("first guess");
    if (!attempt.standing.is_open()) return;
  }
  const Model& model = attempt.model;
  const Instance instance =
      is_uniform_torus(model) && attempt.strategy.reductions
          ? Instance(model, attempt.run, {}, cells_beside_first(model, attempt.run))
          : Instance(model, attempt.run);
  Parts parts(attempt, instance);
  if (effort_for(attempt) != reduce::Effort::none) attempt.shortcut = "reductions";
  const std::optional<Stop> stop = until_stopped([&] { parts.solve(); });
  parts.publish();
  pass_on(stop);
}

}  // namespace gridpick::maxima
