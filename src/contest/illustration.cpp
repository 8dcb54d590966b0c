#include "contest/illustration.hpp"

#include <algorithm>

#include "contest/answer.hpp"

namespace gridpick::contest {

void illustrate(const Entry& entry, const Case& each, const Options& options,
                const std::function<void(render::Figure)>& show) {
  if (!entry.task || entry.asks(Question::guard)) return;
  const Problem problem = problem_of(entry, each);
  const auto show_as = [&](render::Figure figure, std::string_view title) {
    figure.title = title;
    show(std::move(figure));
  };
  if (!entry.asks(Question::count)) {
    const MaxResult best = (entry.asks(Question::minimum) ? minimum : maximum)(problem, options);
    if (!best.stop && best.size) show_as(render::figure_of(problem, best), "A right solution");
    return;
  }
  const std::size_t room = each.columns <= 6 ? 8 : 2;
  render::Gallery gallery;
  const auto keep = [&](std::span<const Cell> set) {
    gallery.add(set);
    return gallery.total <= room;
  };
  const bool complete = !list(problem, keep, {}, options).stop && gallery.total <= room;
  gallery.sets.resize(std::min(room, gallery.sets.size()));
  show_as(render::figure_of(problem, gallery),
          gallery.sets.empty() ? complete ? "No set counts on this board" : "The board"
          : complete           ? "Every set that counts"
                               : "Some of the sets that count");
}

}  // namespace gridpick::contest
