#include "plan/max/maximum.hpp"

#include <algorithm>

#include "engines/matching/matching.hpp"
#include "engines/reference/reference.hpp"
#include "rules/verify.hpp"
#include "rules/verify_cover.hpp"

namespace gridpick {
namespace {

void solve(const Model& model, Run& run, MaxResult& result) {
  const Quotas& quotas = model.quotas();
  result.engine = "matching";
  result.bound = quotas.size.max;
  if (quotas.impossible) return;
  if (auto matched = quotas.concern_labels() ? std::nullopt : matching::solve(model, run)) {
    result = std::move(*matched);
    result.engine = "matching";
    if (result.bound > quotas.size.max) result.cover.reset();
    result.bound = std::min(result.bound, quotas.size.max);
    result.cells.resize(std::min(std::ssize(result.cells), result.bound));
    if (std::ssize(result.cells) >= quotas.size.min) result.size = std::ssize(result.cells);
    return;
  }
  result.engine = "backtrack";
  const Goal goal{.question = Question::largest};
  if (auto set = reference::prepare_backtrack(Instance(model, run), goal, run)->largest()) {
    std::ranges::sort(*set);
    for (const CellId id : *set) result.cells.push_back(model.geometry().cell_of(id));
    result.size = result.bound = std::ssize(*set);
  }
}

void verify(const Problem& problem, const MaxResult& result) {
  if (result.size && !verify_set(problem, result.cells).valid) {
    throw InternalError("the set that was found is not allowed");
  }
  if (!result.cover) return;
  const CoverCheck check = verify_cover(problem.board, problem.rule, *result.cover);
  if (!check.fault.empty() || check.bound != result.bound) {
    throw InternalError("the cover does not prove the bound");
  }
}

}  // namespace

MaxResult find_maximum(const Problem& problem, Run& run) {
  MaxResult result;
  result.bound = std::ssize(problem.board.codes());
  if (auto stop = until_stopped([&] { solve(Model(problem, run), run, result); })) {
    result.stop = stop;
  }
  if (!result.size) result.cells.clear();
  if (!result.stop) result.status = MaxResult::Status::optimal;
  if (!result.stop && !result.size) {
    result = {.status = MaxResult::Status::infeasible, .engine = result.engine};
  }
  verify(problem, result);
  return result;
}

MaxResult maximum(const Problem& problem, const Options& options) {
  Run run(options);
  return find_maximum(problem, run);
}

}  // namespace gridpick
