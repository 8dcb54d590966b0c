#include "plan/portfolio/exact.hpp"

namespace gridpick::optimise {

std::vector<Choice> offers_for(const Portfolio& portfolio, const Instance& instance) {
  return gather_offers(instance, {.question = Question::largest},
                       {portfolio.strategy.forced, portfolio.strategy.used_before}, portfolio.run);
}

std::vector<Choice> offers_if_any(const Portfolio& portfolio, const Instance& instance) {
  std::vector<Choice> offers;
  if (until_stopped([&] { offers = offers_for(portfolio, instance); })) portfolio.run.poll();
  return offers;
}

void run_counting_engine(Portfolio& portfolio, std::vector<Choice> offers, Incumbent& incumbent) {
  Run& run = portfolio.run;
  const std::optional<CellSet> cells = first_that_fits(
      shortlist(std::move(offers), {portfolio.strategy.forced}, run), run, [&](Choice& choice) {
        portfolio.engines.add(choice.id);
        return choice.engine->largest();
      });
  if (cells) incumbent.offer(*cells, portfolio.model.total(portfolio.model.objective(), *cells));
  incumbent.rule_out(incumbent.wanted);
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

}  // namespace gridpick::optimise
