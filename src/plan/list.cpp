#include <algorithm>
#include <gridpick/solve.hpp>

#include "model/symmetry.hpp"
#include "plan/emitter.hpp"
#include "plan/extremes.hpp"
#include "plan/offers.hpp"

namespace gridpick {
namespace {

/// A search needs no memory and gives its first set soonest, so it is kept unless it is far worse.
/// Its estimate is never a reason to refuse: the first sets may come at once all the same.
Choice choose_lister(const Instance& instance, Run& run) {
  Preference preference{.forced = forced_engine(run.options()), .same_everywhere = true};
  std::vector<Choice> offers =
      gather_offers(instance, {.question = Question::list}, preference, run);
  const auto search = std::ranges::find(offers, EngineId::search, &Choice::id);
  if (search != offers.end()) {
    constexpr double patient_seconds = 60;
    constexpr double modest_bytes = 2e9;
    const Estimate best = offers[0].estimate;
    if (search->estimate.seconds < 10 * best.seconds + 0.01 || best.seconds > patient_seconds ||
        best.bytes > modest_bytes) {
      std::iter_swap(offers.begin(), search);
      offers[0].estimate.seconds = std::min(offers[0].estimate.seconds, 1e9);
    }
  }
  return std::move(shortlist(std::move(offers), preference, run)[0]);
}

}  // namespace

StreamResult list(const Problem& problem, const SetReceiver& receive, const ListRequest& request,
                  const Options& options) {
  forced_engine(options);
  Run run(options);
  run.describe({JobOutline::Kind::list, problem});
  StreamResult result{.engine = "none"};
  result.stop = until_stopped([&] {
    const Model model(problem, run);
    const Instance instance = best_only(problem, model, run);
    if (instance.impossible()) return;
    const std::vector<Symmetry> group =
        request.up_to_symmetry ? symmetries_of(model, run) : std::vector<Symmetry>(1);
    const Choice choice = choose_lister(instance, run);
    result.engine = choice.name();
    Emitter emitter(problem, receive, result, run);
    bool wants_more = true;
    choice.engine->list([&](std::span<const CellId> set) {
      const std::span<const Cell> cells = emitter.in_reading_order(set);
      if (group.size() == 1 || is_least_image(cells, group, model.board()))
        wants_more = emitter.send(cells);
      return wants_more;
    });
    if (wants_more) emitter.check_total(result.sets, request.up_to_symmetry);
  });
  return result;
}

}  // namespace gridpick
