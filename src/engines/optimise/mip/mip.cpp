// CbcModel is driven directly. Cbc's command-line driver, its zero-half cuts and Clp's
// initialSolve() keep global state or take over SIGINT, so none of them is used.
#include "engines/optimise/mip/mip.hpp"

#include <CbcEventHandler.hpp>
#include <CbcHeuristicDiveFractional.hpp>
#include <CbcModel.hpp>
#include <CbcTree.hpp>
#include <ClpEventHandler.hpp>
#include <ClpSolve.hpp>
#include <CoinError.hpp>
#include <OsiClpSolverInterface.hpp>
#include <cmath>
#include <exception>
#include <utility>

namespace gridpick::mip {
namespace {

/// A relaxation counts as reaching a size if it comes this close. Clp works to 1e-7 a variable.
constexpr double tolerance = 0.01;
constexpr double seconds_between_interludes = 0.005;

// Cbc does not say what it holds, so these are estimates.
constexpr std::uint64_t bytes_per_entry = 250;
constexpr std::uint64_t bytes_per_row_or_column = 1000;

/// The rows of a model that minimises minus the size.
class Rows {
 public:
  void add_clique(std::span<const Vertex> items) {
    for (const Vertex item : items) add_entry(item, 1);
    close({0, 1});
  }

  void add(const ItemSum& sum) {
    for (const Term term : sum.terms) add_entry(term.item, static_cast<double>(term.coefficient));
    close(sum.sum.bound);
  }

  void load_into(OsiClpSolverInterface& solver, int items) const {
    const CoinPackedMatrix matrix(false, items, static_cast<int>(lower_.size()), starts_.back(),
                                  weights_.data(), columns_.data(), starts_.data(), nullptr);
    const std::vector<double> ones(items, 1);
    const std::vector<double> costs(items, -1);
    solver.loadProblem(matrix, nullptr, ones.data(), costs.data(), lower_.data(), upper_.data());
    for (int item = 0; item < items; ++item) solver.setInteger(item);
  }

 private:
  void add_entry(Vertex item, double weight) {
    columns_.push_back(static_cast<int>(item));
    weights_.push_back(weight);
  }

  void close(Range count) {
    starts_.push_back(static_cast<CoinBigIndex>(columns_.size()));
    lower_.push_back(count.min > 0 ? static_cast<double>(count.min) : -COIN_DBL_MAX);
    upper_.push_back(count.max < Range::unbounded ? static_cast<double>(count.max) : COIN_DBL_MAX);
  }

  std::vector<CoinBigIndex> starts_{0};
  std::vector<int> columns_;
  std::vector<double> weights_;
  std::vector<double> lower_;
  std::vector<double> upper_;
};

class Search {
 public:
  Search(const Packing& packing, Incumbent& incumbent, const Interlude& interlude, Run& run)
      : packing_(packing),
        incumbent_(incumbent),
        interlude_(interlude),
        run_(run),
        memory_(run, 0) {}

  void solve();

  /// Each returns whether to go on. No exception may pass through Cbc, which would leak.
  bool after_pivot();
  bool after_node(CbcModel& model);

 private:
  void load(OsiClpSolverInterface& solver);
  void branch(const OsiClpSolverInterface& solver);
  bool pause();
  void take_solution(const CbcModel& model);
  void take_bound(double objective);
  [[nodiscard]] double cutoff() const { return tolerance - static_cast<double>(incumbent_.wanted); }

  template <class Work>
  bool guarded(const Work& work) {
    try {
      if (!halted_) halted_ = !work();
    } catch (...) {
      failure_ = std::current_exception();
      halted_ = true;
    }
    return !halted_;
  }

  const Packing& packing_;
  Incumbent& incumbent_;
  const Interlude& interlude_;
  Run& run_;
  Reservation memory_;
  double seconds_per_pivot_ = 0;
  double work_ = 0;  // In seconds, since the last interlude.
  int most_nodes_ = 0;
  /// Cbc may take a relaxation that was cut short for an infeasible one, so once this is set
  /// nothing that it says about bounds is believed.
  bool halted_ = false;
  std::exception_ptr failure_;
};

class PivotHandler : public ClpEventHandler {
 public:
  explicit PivotHandler(Search& search) : search_(&search) {}
  int event(Event what) override {
    return what != endOfIteration || search_->after_pivot() ? -1 : 0;
  }
  [[nodiscard]] ClpEventHandler* clone() const override { return new PivotHandler(*this); }

 private:
  Search* search_;
};

class NodeHandler : public CbcEventHandler {
 public:
  explicit NodeHandler(Search& search) : search_(&search) {}
  using CbcEventHandler::event;
  CbcAction event(CbcEvent what) override {
    if (what != node || model_->parentModel() != nullptr) return noAction;
    return search_->after_node(*model_) ? noAction : stop;
  }
  [[nodiscard]] CbcEventHandler* clone() const override { return new NodeHandler(*this); }

 private:
  Search* search_;
};

bool Search::after_pivot() {
  work_ += seconds_per_pivot_;
  return guarded([&] { return pause(); });
}

bool Search::pause() {
  run_.poll();
  return (work_ < seconds_between_interludes || interlude_(std::exchange(work_, 0))) &&
         incumbent_.is_open();
}

bool Search::after_node(CbcModel& model) {
  return guarded([&] {
    take_solution(model);
    if (const int nodes = model.tree()->size(); nodes > most_nodes_) {
      memory_.add((nodes - most_nodes_) *
                  (1000 + model.getNumRows() + std::uint64_t{packing_.items}));
      most_nodes_ = nodes;
    }
    work_ += 10 * seconds_per_pivot_;
    const bool go_on = pause();
    if (cutoff() < model.getCutoff() - 0.5) model.setCutoff(cutoff());
    return go_on;
  });
}

void Search::take_solution(const CbcModel& model) {
  const double* values = model.bestSolution();
  if (values == nullptr || std::llround(-model.getObjValue()) < incumbent_.wanted) return;
  std::vector<Vertex> set;
  for (Vertex item = 0; item < packing_.items; ++item) {
    if (values[item] > 0.5) set.push_back(item);
  }
  incumbent_.offer(set);
}

void Search::take_bound(double objective) {
  const auto reach = static_cast<std::int64_t>(std::floor(tolerance - objective));
  incumbent_.rule_out(std::max(reach + 1, incumbent_.wanted));
}

void Search::load(OsiClpSolverInterface& solver) {
  const std::uint64_t lines = packing_.cliques.size() + packing_.sums.size() + packing_.items;
  const std::uint64_t entries =
      packing_.cliques.total_members() + 3 * std::uint64_t{packing_.items};
  memory_.add(lines * bytes_per_row_or_column + entries * bytes_per_entry);
  seconds_per_pivot_ = 2e-6 + 5e-9 * static_cast<double>(entries);
  Rows rows;
  for (std::size_t i = 0; i < packing_.cliques.size(); ++i) rows.add_clique(packing_.cliques[i]);
  for (const ItemSum& sum : packing_.sums) rows.add(sum);
  run_.poll();
  rows.load_into(solver, static_cast<int>(packing_.items));
  solver.messageHandler()->setLogLevel(0);
  solver.getModelPtr()->setLogLevel(0);
  ClpSolve options;
  options.setSpecialOption(2, 1);  // No handler for SIGINT.
  solver.setSolveOptions(options);
  const PivotHandler handler(*this);
  solver.getModelPtr()->passInEventHandler(&handler);
}

void Search::branch(const OsiClpSolverInterface& solver) {
  CbcModel model(solver);
  model.setLogLevel(0);
  const NodeHandler handler(*this);
  model.passInEventHandler(&handler);
  model.setCutoff(cutoff());
  model.setCutoffIncrement(1 - tolerance);
  // One trial of each variable took 0.7 of the time of five, and of none, on queens with walls.
  model.setNumberStrong(5);
  model.setNumberBeforeTrust(1);
  // Without labels the local search has nearly always found a largest set already.
  CbcHeuristicDiveFractional dive(model);
  if (!packing_.sums.empty()) model.addHeuristic(&dive);
  model.branchAndBound();
  take_solution(model);
  if (halted_) return;
  if (!model.isProvenOptimal() && !model.isProvenInfeasible()) {
    throw InternalError("Cbc gave up on the search; try " +
                        run_.options().spell(option::engine, "sat"));
  }
  incumbent_.rule_out(incumbent_.wanted);
}

void Search::solve() {
  OsiClpSolverInterface solver;
  load(solver);
  // Packings are highly degenerate. With long cliques the primal method took a quarter of the
  // pivots.
  solver.getModelPtr()->setPerturbation(50);
  if (solver.getNumCols() > 4 * solver.getNumRows()) solver.getModelPtr()->primal();
  solver.resolve();
  if (!halted_ && solver.isProvenPrimalInfeasible()) incumbent_.rule_out(incumbent_.wanted);
  if (!halted_ && solver.isProvenOptimal()) take_bound(solver.getObjValue());
  if (!halted_ && incumbent_.is_open()) branch(solver);
  if (failure_) std::rethrow_exception(failure_);
}

}  // namespace

void solve(const Packing& packing, Incumbent& incumbent, const Interlude& interlude, Run& run) {
  try {
    Search(packing, incumbent, interlude, run).solve();
  } catch (const CoinError& error) {
    throw InternalError("Cbc failed: " + error.message());
  }
}

}  // namespace gridpick::mip
