#include "engines/sweep/sweep.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engines/sweep/counting.hpp"
#include "engines/sweep/heat.hpp"
#include "engines/sweep/itinerary.hpp"
#include "engines/sweep/tracing.hpp"
#include "support/random.hpp"

namespace gridpick::sweep {
namespace {

/// For each item, what planning and the script hold outside buffers.
constexpr std::uint64_t bytes_per_item = 96;

Itinerary plan_for(const Instance& instance, const Goal& goal, Run& run) {
  const Reservation memory(run, bytes_per_item * instance.item_count());
  std::vector<Cell> places;
  places.reserve(instance.item_count());
  for (Vertex item = 0; item < instance.item_count(); ++item)
    places.push_back(instance.geometry().cell_of(instance.cells_of(item)[0]));
  return plan_itinerary({instance.graph(), places, &instance, goal, choose_axes(instance, goal)},
                        run);
}

CellSet cells_of(const Items& items, const Instance& instance) {
  CellSet cells;
  for (const Vertex item : items) {
    for (const CellId cell : instance.cells_of(item)) cells.push_back(cell);
  }
  return cells;
}

class SweptRanking : public Ranking {
 public:
  SweptRanking(const Instance& instance, Script script, const Outlook& outlook, Run& run)
      : instance_(instance), script_(std::move(script)), course_(script_, outlook, run) {
    with_shortcuts_if_they_fit(course_, [&] { replay_.emplace(course_); });
    total_ = total_sets(*replay_, script_);
  }

  [[nodiscard]] const mpz_class& total() const override { return total_; }

  [[nodiscard]] std::vector<CellSet> sets_at(std::span<const mpz_class> ranks) override {
    std::vector<CellSet> sets;
    try {
      sets = trace_ranks(*replay_, course_, ranks);
    } catch (const Stopped& stopped) {
      if (stopped.cause() != Stop::Cause::memory || !course_.drop_shortcuts()) throw;
      replay_.emplace(course_);
      sets = trace_ranks(*replay_, course_, ranks);
    }
    for (CellSet& set : sets) set = cells_of(set, instance_);
    return sets;
  }

 private:
  const Instance& instance_;
  Script script_;
  Course course_;
  std::optional<Replay> replay_;
  mpz_class total_;
};

class Sweep : public Engine {
 public:
  /// With a rough estimate, the order is chosen only if the engine is run after all.
  Sweep(Instance instance, Goal goal, std::optional<Estimate> rough, Run& run)
      : instance_(std::move(instance)), goal_(std::move(goal)), run_(run), memory_(run, 0) {
    estimate_ = rough ? *rough : itinerary().estimate;
  }

  [[nodiscard]] Estimate estimate() const override { return estimate_; }
  [[nodiscard]] double memory_doubt() const override {
    return itinerary_ ? itinerary_->memory_doubt : 1;
  }

  [[nodiscard]] std::string layout() const override {
    if (!itinerary_) return "judged by the board's width";
    std::uint64_t digest = 0;
    for (const Vertex item : itinerary_->order) digest = scramble(digest + item + 1);
    return fmt::format("{}, order {:08x}", itinerary_->name, digest >> 32);
  }

  [[nodiscard]] bool resumes(std::string_view /*saved_layout*/) const override { return true; }

  /// The states of a cut soon mingle again, unless the first items stay in them to the end, as they
  /// do across the seam of a wrap.
  [[nodiscard]] double share_of_work(std::uint32_t shards) const override {
    if (!itinerary_ || itinerary_->order.empty()) return 1;
    const Order& order = itinerary_->order;
    const bool lasts =
        std::any_of(order.begin() + std::ssize(order) * 3 / 4, order.end(),
                    [&](Vertex late) { return instance_.graph().adjacent(order[0], late); });
    return lasts ? std::min(1.0, 0.2 + 1.0 / shards) : 1;
  }

  [[nodiscard]] SizeCounts count(Shard shard, Journal* journal) override {
    WordReader* saved = journal != nullptr ? journal->saved_work() : nullptr;
    const Script script = script_for(
        goal_, saved != nullptr ? read_order(*saved, instance_.item_count()) : itinerary().order);
    Course course(script, itinerary().outlook, run_);
    return count_sets(course, goal_.by_size || goal_.largest_only, shard, journal);
  }

  [[nodiscard]] std::unique_ptr<Ranking> ranking() override {
    return std::make_unique<SweptRanking>(instance_, script_for(goal_, itinerary().order),
                                          itinerary().outlook, run_);
  }

  [[nodiscard]] Heat heat(const SizeCounts* weights) override {
    Goal goal = goal_;
    goal.by_size = weights != nullptr;
    const Script script = script_for(goal, itinerary().order);
    Course course(script, itinerary().outlook, run_);
    return sweep_heat(course, weights);
  }

  [[nodiscard]] std::optional<CellSet> largest() override {
    const Script script = script_for(goal_, itinerary().order);
    Course course(script, itinerary().outlook, run_);
    const std::optional<Items> items = trace_largest(course);
    return items ? std::optional(cells_of(*items, instance_)) : std::nullopt;
  }

 private:
  const Itinerary& itinerary() {
    if (!itinerary_) itinerary_ = plan_for(instance_, goal_, run_);
    return *itinerary_;
  }

  Script script_for(const Goal& goal, Order order) {
    memory_.add(bytes_per_item * order.size());
    return write_script(instance_, goal, std::move(order), run_);
  }

  Instance instance_;
  Goal goal_;
  Run& run_;
  Reservation memory_;
  std::optional<Itinerary> itinerary_;
  Estimate estimate_;
};

}  // namespace

std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run) {
  const double items = instance.item_count();
  const double edges = items * instance.neighbours_per_cell();
  const double planning_seconds = 1e-6 * items + 4e-8 * edges;
  if (planning_seconds > goal.rival_seconds) return nullptr;
  std::optional<Estimate> rough = planning_seconds > 1e-3 ? rough_estimate(instance) : std::nullopt;
  if (rough) {
    // Walls could cut the board into strips, so only an open board is given up on for its width.
    const bool is_open = instance.model().open_cells() == instance.geometry().cell_count();
    const bool is_hopeless = rough->seconds > 1e12 && (is_open || edges > 1e8);
    const bool is_beaten =
        rough->seconds > goal.rival_seconds && planning_seconds > 0.02 * goal.rival_seconds;
    if (!is_hopeless && !is_beaten) rough.reset();
  }
  return std::make_unique<Sweep>(instance, goal, rough, run);
}

Route route_through(const Graph& graph, std::span<const Cell> places, Run& run) {
  const Goal goal{.question = Question::largest};
  Itinerary plan = plan_itinerary(
      {graph, places, nullptr, goal, {.rows = Axes::Measure::size, .keeps_only_largest = true}},
      run);
  return {std::move(plan.order), plan.estimate};
}

std::vector<Vertex> largest_independent_set(const Graph& graph, const Route& route, Run& run) {
  const Script script = write_script(graph, route.order, run);
  const Outlook outlook{.most_states = route.estimate.bytes / 100,
                        .all_states = route.estimate.seconds * 2e7,
                        .progress = {1}};
  Course course(script, outlook, run);
  return *trace_largest(course);
}

}  // namespace gridpick::sweep
