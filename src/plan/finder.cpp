#include "plan/finder.hpp"

#include <algorithm>

#include "engines/optimise/sat/cost.hpp"
#include "model/verify.hpp"
#include "plan/existence.hpp"
#include "plan/portfolio/packings.hpp"

namespace gridpick {
namespace {

constexpr double first_seconds_to_optimise = 2;
constexpr double share_to_wander = 0.1;

}  // namespace

Finder::Finder(const Instance& instance, double optimise_after, EnginesUsed& engines, Run& run)
    : instance_(instance), engines_(engines), run_(run), optimise_after_(optimise_after) {}

bool Finder::advance(double seconds, const SetVisitor& visit) {
  if (found_.empty() && spent_ >= optimise_after_ && !optimise(visit)) return false;
  spent_ += seconds;
  // Moves go first, as they are at their best where a formula is too large.
  return wander(seconds * share_to_wander, visit) && solve(seconds, visit);
}

bool Finder::optimise(const SetVisitor& visit) {
  const double seconds = std::max(first_seconds_to_optimise, spent_ / 2);
  optimise_after_ = 2 * (spent_ + seconds);
  const MaxResult result = look_for_a_set(problem_, instance_.sizes(), seconds, run_);
  if (!result.size && result.stop) return true;
  engines_.add_named(result.engine);
  return result.size && give(instance_.geometry().ids_of(result.cells), visit);
}

bool Finder::wander(double seconds, const SetVisitor& visit) {
  const Model& model = instance_.model();
  const Geometry& geometry = instance_.geometry();
  const auto any_of = [&](const CellSet& cells) { return cells[random_.below(cells.size())]; };
  const double seconds_per_try = 1e-6 + 1e-8 * geometry.cell_count();
  CellSet near;
  std::vector<Cell> cells;
  for (double spent = 0; spent < seconds && !last_.empty(); spent += seconds_per_try) {
    run_.poll();
    const CellId out = any_of(last_);
    near.clear();
    geometry.for_each_neighbour(instance_.connects() ? any_of(last_) : out,
                                [&](CellId cell) { near.push_back(cell); });
    const CellId in =
        near.empty() ? instance_.cells()[random_.below(instance_.item_count())] : any_of(near);
    const auto changes_the_best = [&](const Sum& sum) {
      return sum.is_extreme &&
             model.coefficient(sum.terms, in) != model.coefficient(sum.terms, out);
    };
    if (std::ranges::binary_search(last_, in) ||
        std::ranges::any_of(instance_.sums().others, changes_the_best))
      continue;
    CellSet set = last_;
    std::ranges::replace(set, out, in);
    std::ranges::sort(set);
    cells.clear();
    for (const CellId id : set) cells.push_back(geometry.cell_of(id));
    if (!verify_set(problem_, cells).valid) continue;
    if (!found_.contains(set)) engines_.add(EngineId::local_search);
    if (!give(std::move(set), visit)) return false;
  }
  return true;
}

bool Finder::encode() {
  if (!offered(EngineId::sat, instance_.features(), Question::largest) ||
      instance_.neighbours_per_cell() * static_cast<double>(instance_.cell_count()) >
          sat::most_clauses)
    return false;
  packing_ = optimise::packing_of(instance_, run_);
  constexpr auto bounded = sat::Encoding::Size::bounded;
  const double clauses = sat::Encoding::clauses(*packing_, instance_.sizes(), bounded);
  if (!sat::is_affordable(clauses, run_)) return false;
  seconds_per_conflict_ = sat::seconds_per_conflict(clauses);
  encoding_.emplace(*packing_, instance_.sizes(), bounded, run_);
  return true;
}

bool Finder::solve(double seconds, const SetVisitor& visit) {
  if (!has_formula_ && !fitted([&] { has_formula_ = encode(); })) has_formula_ = false;
  if (!*has_formula_) return true;
  sat::Formula& formula = encoding_->formula();
  const auto end = formula.conflicts() + static_cast<std::int64_t>(seconds / seconds_per_conflict_);
  while (formula.conflicts() <= end) {
    for (const CellSet* set : std::exchange(unexcluded_, {})) {
      std::vector<Vertex> items = *set;
      for (Vertex& item : items) item = instance_.item_at(item);
      encoding_->exclude(items);
    }
    const std::optional<bool> exists =
        formula.solve({}, static_cast<int>(end - formula.conflicts()) + 1);
    if (!exists) break;
    engines_.add(EngineId::sat);
    if (!*exists) return false;
    CellSet set;
    instance_.list_cells(encoding_->solution(), set);
    if (!give(std::move(set), visit)) return false;
  }
  return true;
}

bool Finder::give(CellSet set, const SetVisitor& visit) {
  last_ = set;
  const auto [kept, is_new] = found_.insert(std::move(set));
  if (!is_new) return true;
  memory_.add(128 + sizeof(CellId) * kept->size());
  unexcluded_.push_back(&*kept);
  return visit(*kept);
}

}  // namespace gridpick
