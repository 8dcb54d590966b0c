#include <fmt/format.h>

#include "output/render/render.hpp"
#include "output/render/words.hpp"

namespace gridpick::render {
namespace {

std::string count_text(const mpz_class& count) {
  constexpr std::size_t most_digits = 30;
  const std::string text = brief(count, most_digits);
  return text.find('e') == std::string::npos ? text : "about " + text;
}

std::string size_text(const Problem& problem, std::uint64_t size) {
  return counted(size, problem.rule.is_regions() ? "cell" : "piece");
}

std::string title_of(const Problem& problem, const MaxResult& result) {
  if (result.status == MaxResult::Status::infeasible) return "No set is allowed";
  if (!result.size) return fmt::format("Stopped with no set; at most {}", result.bound);
  const std::string size = size_text(problem, *result.size);
  if (result.status == MaxResult::Status::optimal) return "Maximum: " + size;
  return fmt::format("Best so far: {}; at most {}", size, result.bound);
}

}  // namespace

Figure figure_of(const Problem& problem, const MaxResult& result) {
  Figure figure{.problem = &problem, .title = title_of(problem, result)};
  if (result.size) figure.sets.emplace_back(result.cells);
  if (result.cover) figure.cover = &*result.cover;
  return figure;
}

Figure figure_of(const Problem& problem, const CountResult& result, bool by_size) {
  const std::string total = count_text(result.count);
  if (!by_size || result.by_size.empty()) return {.problem = &problem, .title = "Count: " + total};
  return {.problem = &problem,
          .title = fmt::format("Count by size, {} in all", total),
          .bars = &result.by_size};
}

Figure figure_of(const Problem& problem, const Gallery& gallery) {
  Figure figure{.problem = &problem, .title = counted(gallery.total, "set")};
  if (gallery.total > gallery.sets.size()) {
    figure.title = fmt::format("The first {} of {}", gallery.sets.size(), figure.title);
  }
  figure.sets.assign(gallery.sets.begin(), gallery.sets.end());
  return figure;
}

Figure figure_of(const Problem& problem, const UniqueResult& result) {
  constexpr std::array<std::string_view, 3> titles{"No solution", "The only solution",
                                                   "Two of several solutions"};
  return {.problem = &problem,
          .title = std::string(titles.at(result.solutions.size())),
          .sets = {result.solutions.begin(), result.solutions.end()}};
}

Figure figure_of(const Problem& problem, const HeatResult& result) {
  if (result.count == 0) return {.problem = &problem, .title = "No set is allowed"};
  return {.problem = &problem,
          .title = result.count == 1
                       ? "Cells of the only allowed set"
                       : fmt::format("Share of {} sets at each cell", count_text(result.count)),
          .heat = &result};
}

Figure figure_of(const Problem& problem, std::span<const Cell> set, const CheckResult& result) {
  return {.problem = &problem,
          .title = result.valid ? "Valid: " + size_text(problem, set.size())
                                : "Not valid: " + result.reason,
          .sets = {set},
          .clash = result.clash};
}

}  // namespace gridpick::render
