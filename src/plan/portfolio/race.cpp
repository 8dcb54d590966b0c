// Nobody can tell beforehand how long CaDiCaL, Cbc or a pruned sweep will take, and each is at
// times a hundred times the faster. So they take turns, with most of the time going to the one that
// suits the subproblem, and a little to the local search. A sure method takes over when they have
// used half of its cost. Time is judged from counts of work, never from the clock, so the outcome
// is always the same.
#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "engines/optimise/mip/mip.hpp"
#include "engines/optimise/sat/cost.hpp"
#include "engines/optimise/sat/sat.hpp"
#include "plan/portfolio/exact.hpp"
#include "text/text.hpp"

namespace gridpick::optimise {
namespace {

constexpr double forever = std::numeric_limits<double>::infinity();
constexpr double seconds_per_visit = 3e-9;

/// A sure method that is this quick is not worth racing.
constexpr double moment = 0.02;
/// Whether to wait longer, for want of the memory that the solvers need, is the user's decision.
constexpr double most_seconds_to_spare_memory = 60;
/// How many times as long as the other solver the better suited one runs.
constexpr double lead = 4;
constexpr double head_start = 0.4;
constexpr double sweep_share = 2;
constexpr double search_share = 0.1;
/// Past this a proof is unlikely, so the local search gets as much time as the solvers.
constexpr Vertex many_items = 3000;
/// CaDiCaL won on boards of queens with up to about this many lines left empty.
constexpr std::int64_t most_sat_slack = 5;
constexpr double most_clauses_to_lead = 3e5;

class Race {
 public:
  Race(Portfolio& portfolio, const Subproblem& subproblem)
      : portfolio_(portfolio),
        subproblem_(subproblem),
        incumbent_(subproblem.incumbent),
        held_(subproblem.make_packing()) {
    const auto items = static_cast<double>(packing_.items);
    search(std::min(4e-7 * items * items, 0.05 + 1e-5 * items));
    incumbent_.rule_out(packing_.plain_bound() + 1);
    share_out();
  }

  /// Ends when the incumbent is settled, or after about so many seconds of work.
  void run(double seconds) {
    if (!incumbent_.is_open()) return;
    if (portfolio_.run.explains()) explain();
    const double end = spent_ + seconds;
    const auto goes_on = [&] { return incumbent_.is_open() && spent_ < end; };
    const double mip_starts = uses_mip_ ? spent_ + head_start : forever;
    while (goes_on() && (sat_share_ > 1 || sweeps_) && spent_ < mip_starts)
      take_turns(moment / lead);
    if (!goes_on()) return;
    leader_ = EngineId::mip;
    const auto interlude = [&](double mip_seconds) {
      spent_ += mip_seconds;
      take_turns(mip_seconds);
      return goes_on();
    };
    if constexpr (GRIDPICK_HAS_CBC) mip::solve(packing_, incumbent_, interlude, portfolio_.run);
  }

  /// The solver that settled the incumbent, or was at work last. Empty if none was needed.
  [[nodiscard]] std::optional<EngineId> leader() const { return leader_; }

 private:
  void share_out() {
    const Strategy& strategy = portfolio_.strategy;
    const auto cliques = static_cast<std::int64_t>(packing_.partitions.front().size());
    const bool tight = !packing_.objective && cliques - incumbent_.wanted <= most_sat_slack;
    const bool long_cliques = !portfolio_.model.rule().rides().empty();
    const bool labelled = !packing_.sums.empty();
    const double clauses = sat::Descent::clauses(packing_, incumbent_);
    const bool fits = sat::is_affordable(clauses, portfolio_.run);
    seconds_per_conflict_ = sat::seconds_per_conflict(clauses);
    // CaDiCaL adds up values too slowly to improve on a set.
    if (fits && (long_cliques || labelled) && !(packing_.has_values() && incumbent_.best)) {
      const bool suits = (tight && long_cliques) || !portfolio_.incumbent.best;
      sat_share_ = suits && clauses <= most_clauses_to_lead ? lead : 1 / lead;
    }
    const bool has_mip = portfolio_.may_use(EngineId::mip);
    if (has_mip && (!portfolio_.may_use(EngineId::sat) || strategy.forced == EngineId::mip ||
                    strategy.used(EngineId::sat))) {
      sat_share_ = 0;
    } else if (!has_mip || strategy.forced == EngineId::sat ||
               (strategy.used(EngineId::mip) && (labelled || long_cliques))) {
      // For leapers a double check has other reductions, and so gives Cbc quite another model.
      sat_share_ = lead;
      uses_mip_ = false;
    }
  }

  void explain() const {
    const std::string_view plan = !uses_mip_        ? "sat"
                                  : sweeps_         ? "sweep, pruned, with turns for mip"
                                  : sat_share_ == 0 ? "mip"
                                  : sat_share_ > 1  ? "sat, with short turns for mip"
                                                    : "mip, with short turns for sat";
    portfolio_.run.explain(fmt::format(
        "engine {}: {} cells in {} cliques, of which {} hold them all; {}; "
        "the cost cannot be foreseen",
        plan, packing_.items, packing_.cliques.size(), packing_.partitions.front().size(),
        packing_.objective
            ? "looking for a better set"
            : fmt::format("looking for {} to {} pieces", incumbent_.wanted, incumbent_.bound)));
  }

  /// Gives the others their due for so many seconds of Cbc's.
  void take_turns(double seconds) {
    portfolio_.run.progress(sat_share_ > 1 ? "sat" : "mip", 0);
    // Values break the ties that make a large relaxation weak.
    const bool is_hopeless = packing_.items > many_items && !packing_.has_values();
    search(seconds * (1 + sat_share_) * (is_hopeless ? 1 : search_share));
    if (sweeps_ && incumbent_.is_open()) sweep(seconds * sweep_share);
    if (sat_share_ > 0 && incumbent_.is_open()) descend(seconds * sat_share_);
  }

  void sweep(double seconds) {
    const auto before = std::exchange(leader_, EngineId::sweep);
    sweeps_ = subproblem_.pruned_sweep(seconds);
    spent_ += seconds;
    if (incumbent_.is_open() && before) leader_ = before;
  }

  /// CaDiCaL restarts at each call, so its turns must not be short.
  void descend(double seconds) {
    sat_credit_ += seconds;
    if (sat_credit_ < std::clamp(spent_ * std::min(sat_share_, 1.0) / 10, moment, 1.0)) return;
    const auto before = std::exchange(leader_, EngineId::sat);
    if (!descent_) descent_.emplace(packing_, incumbent_, portfolio_.run);
    descent_->advance(static_cast<int>(sat_credit_ / seconds_per_conflict_) + 1);
    spent_ += std::exchange(sat_credit_, 0);
    if (incumbent_.is_open() && before == EngineId::mip) leader_ = before;
  }

  void search(double seconds) {
    if (!portfolio_.has_heuristics(subproblem_.searcher) || !incumbent_.is_open()) return;
    subproblem_.search(static_cast<std::int64_t>(seconds / seconds_per_visit));
    spent_ += seconds;
  }

  Portfolio& portfolio_;
  const Subproblem& subproblem_;
  Incumbent& incumbent_;
  std::shared_ptr<const Packing> held_;
  const Packing& packing_ = *held_;
  std::optional<sat::Descent> descent_;
  double sat_share_ = 0;  // For each second of Cbc's.
  bool uses_mip_ = true;
  bool sweeps_ = static_cast<bool>(subproblem_.pruned_sweep);
  double seconds_per_conflict_ = 0;
  double sat_credit_ = 0;
  double spent_ = 0;
  std::optional<EngineId> leader_;
};

void race(Portfolio& portfolio, const Subproblem& subproblem, double seconds) {
  Race race(portfolio, subproblem);
  const std::optional<Stop> stop = until_stopped([&] { race.run(seconds); });
  if ((stop || !subproblem.incumbent.is_open()) && race.leader())
    portfolio.engines.add(*race.leader());
  pass_on(stop);
}

}  // namespace

void prove_by_race(Portfolio& portfolio, const Subproblem& subproblem) {
  Run& run = portfolio.run;
  if (!subproblem.sure)
    return portfolio.strategy.is_aside ? void() : race(portfolio, subproblem, forever);
  const SureMethod& sure = *subproblem.sure;
  const std::string_view name = info(sure.id).name;
  const auto [seconds, bytes] = sure.estimate;
  if (portfolio.strategy.is_aside) {
    if (seconds <= moment) sure.run();
    return;
  }
  if (seconds > moment) {
    run.explain(
        fmt::format("  {}: about {} and {}", name, seconds_text(seconds), bytes_text(bytes)));
  }
  if (run.has_room(bytes)) {
    if (seconds > most_seconds_to_spare_memory) {
      race(portfolio, subproblem, seconds / 2);
    } else if (seconds > moment) {
      fitted([&] { race(portfolio, subproblem, seconds / 2); });
    }
    if (!subproblem.incumbent.is_open()) return;
    if (run.explains()) {
      run.explain(fmt::format("engine {}: {}, about {}", name,
                              seconds > moment ? "the solvers were not quicker" : "quick and sure",
                              seconds_text(seconds)));
    }
    portfolio.engines.add(sure.id);
    if (fitted(sure.run)) return;
    run.explain(fmt::format("{} ran out of memory, so the solvers take over", name));
  }
  race(portfolio, subproblem, forever);
}

}  // namespace gridpick::optimise
