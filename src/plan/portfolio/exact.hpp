// The exact methods for what guesses and reductions leave open, and the choice between them.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "graph/cliques.hpp"
#include "plan/portfolio/portfolio.hpp"

namespace gridpick::optimise {

/// The offers of the counting engines, best first.
[[nodiscard]] std::vector<Choice> offers_for(const Portfolio& portfolio, const Instance& instance);
/// The same, but empty where that would throw Stopped because no engine takes so large a board.
[[nodiscard]] std::vector<Choice> offers_if_any(const Portfolio& portfolio,
                                                const Instance& instance);
/// Settles a incumbent whose items are cell ids. Throws Stopped at once if the job is hopeless.
void run_counting_engine(Portfolio& portfolio, std::vector<Choice> offers, Incumbent& incumbent);

/// For each ride, the line of each cell of the board.
class RideLines {
 public:
  RideLines(const Model& model, Run& run);
  /// For a graph whose vertices stand for these cells.
  [[nodiscard]] std::vector<cliques::Hint> hints(std::span<const CellId> cells) const;

 private:
  Reservation memory_;
  std::vector<Lines> lines_;
};

/// A method whose cost is known beforehand, as the solvers' is not.
struct SureMethod {
  EngineId id;
  Estimate estimate{};
  std::function<void()> run{};
};

/// The instance's sums as they stand, and the model's objective.
[[nodiscard]] std::shared_ptr<const Packing> packing_of(const Instance& instance, Run& run);

/// The solvers number the open cells, and the rest of the portfolio all cells.
class ItemIncumbent : public Incumbent {
 public:
  ItemIncumbent(Incumbent& whole, const Instance& instance) : whole_(whole), instance_(instance) {
    bound = whole.bound;
    wanted = whole.wanted;
    exchange();
  }
  /// Tells each incumbent what the other knows.
  void exchange();

 private:
  Incumbent& whole_;
  const Instance& instance_;
};

struct Subproblem {
  Incumbent& incumbent;
  std::function<std::shared_ptr<const Packing>()> make_packing;
  /// Runs a local search for so many visits to neighbours.
  std::function<void(std::int64_t)> search;
  std::optional<SureMethod> sure{};
  /// If set, runs a pruned sweep for so many seconds of work, and returns whether it still has
  /// hope.
  std::function<bool(double)> pruned_sweep{};
  EngineId searcher = EngineId::local_search;
};

/// Settles the subproblem's incumbent.
void prove_by_race(Portfolio& portfolio, const Subproblem& subproblem);
/// For the whole problem, with the first of the offers, if there is one, as the sure method.
void prove_by_race(Portfolio& portfolio, ItemIncumbent& items, Subproblem subproblem,
                   std::vector<Choice> offers);

}  // namespace gridpick::optimise
