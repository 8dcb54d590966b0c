#include "plan/portfolio/packings.hpp"

#include <utility>

namespace gridpick::optimise {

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

std::shared_ptr<const Packing> packing_of(const Instance& instance, Run& run) {
  const Graph& graph = instance.graph();
  const RideLines lines(instance.model(), run);
  std::vector<Groups> partitions =
      cliques::partitions_of(graph, lines.hints(instance.cells()), run);
  Groups cover = cliques::cover_edges(graph, partitions, run);
  std::vector<Sum> sums = instance.sums().others;
  // The least size is for the incumbent to say if the size is the objective.
  const Sum objective{instance.model().objective(), {}};
  const bool by_size = objective.terms == Terms{};
  const Range sizes{by_size ? 0 : instance.sizes().min, instance.sizes().max};
  if (sizes != Range{0, instance.cell_count()}) sums.push_back({{}, sizes});
  Packing packing{graph.size(), std::move(cover), std::move(partitions),
                  item_sums(instance, sums, run)};
  if (!by_size) packing.objective.emplace(std::move(item_sums(instance, {&objective, 1}, run)[0]));
  return std::make_shared<const Packing>(std::move(packing));
}

}  // namespace gridpick::optimise
