#include "plan/max/exact.hpp"

namespace gridpick::maxima {

std::vector<Choice> offers_for(const Attempt& attempt, const Instance& instance) {
  return gather_offers(instance, {.question = Question::largest},
                       {attempt.strategy.forced, attempt.strategy.used_before}, attempt.run);
}

std::vector<Choice> offers_if_any(const Attempt& attempt, const Instance& instance) {
  std::vector<Choice> offers;
  if (until_stopped([&] { offers = offers_for(attempt, instance); })) attempt.run.poll();
  return offers;
}

void run_counting_engine(Attempt& attempt, std::vector<Choice> offers, Standing& standing) {
  Run& run = attempt.run;
  const std::optional<CellSet> cells = first_that_fits(
      shortlist(std::move(offers), {attempt.strategy.forced}, run), run, [&](Choice& choice) {
        attempt.engines.add(choice.name);
        return choice.engine->largest();
      });
  if (cells) standing.offer(*cells);
  standing.rule_out(standing.wanted);
}

RideLines::RideLines(const Model& model, Run& run) : memory_(run, 0) {
  for (const Step ride : model.rule().rides()) {
    memory_.add(2 * sizeof(std::uint32_t) * model.geometry().cell_count());
    lines_.push_back(model.geometry().lines(ride));
    run.poll();
  }
}

std::vector<cliques::Hint> RideLines::hints(std::span<const CellId> cells) const {
  std::vector<cliques::Hint> hints;
  for (const Lines& lines : lines_) {
    cliques::Hint& hint = hints.emplace_back();
    for (const CellId cell : cells) hint.push_back(lines.line_of[cell]);
  }
  return hints;
}

}  // namespace gridpick::maxima
