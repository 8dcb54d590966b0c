#include "engines/count/search/cliques.hpp"

#include <algorithm>
#include <numeric>

#include "graph/cell_lines.hpp"

namespace gridpick::search {
namespace {

/// Each cell that is in no clique yet starts one, which takes in every later cell that it can.
CellLines greedy_cover(const Instance& instance, Run& run) {
  const Geometry& geometry = instance.geometry();
  const std::span<const CellId> cells = instance.cells();
  CellLines cover{Buffer<std::uint32_t>(run, cells.size(), Lines::none)};
  std::vector<CellId> common;
  std::vector<CellId> next;
  Pacer pacer(run);
  for (std::uint32_t first = 0; first < cells.size(); ++first) {
    if (cover.line_of[first] != Lines::none) continue;
    for (std::uint32_t place = first;; place = place_of(instance, std::ranges::min(common))) {
      cover.line_of[place] = cover.count;
      next.clear();
      geometry.for_each_neighbour(cells[place], [&](CellId cell) {
        pacer.tick(std::ssize(common) + 1);
        const std::uint32_t other = place_of(instance, cell);
        if (other == Instance::no_item || cover.line_of[other] != Lines::none) return;
        if (place == first || std::ranges::find(common, cell) != common.end()) next.push_back(cell);
      });
      common.swap(next);
      if (common.empty()) break;
    }
    pacer.tick();
    ++cover.count;
  }
  return cover;
}

}  // namespace

Cliques::Cliques(const Items& items, bool cover_leaps, Run& run)
    : by_place_(run), starts_(run), members_(run) {
  const Instance& instance = items.instance();
  const std::span<const Step> rides = instance.model().rule().rides();
  const std::size_t families = rides.empty() && cover_leaps ? 1 : rides.size();
  const std::size_t places = instance.cells().size();
  by_place_.resize(families * places);
  Pacer pacer(run);
  for (std::size_t family = 0; family < families; ++family) {
    const CellLines lines =
        rides.empty() ? greedy_cover(instance, run) : lines_along(instance, rides[family], run);
    if (lines.count > Lines::none - size()) throw run.out_of_memory(16.0 * size());
    for (std::size_t place = 0; place < places; ++place) {
      pacer.tick();
      by_place_[place * families + family] = size() + lines.line_of[place];
    }
    family_starts_.push_back(size() + lines.count);
  }
  list_members(items, run);
}

void Cliques::list_members(const Items& items, Run& run) {
  Pacer pacer(run);
  starts_.assign(std::size_t{size()} + 1, 0);
  for (const std::uint32_t clique : by_place_) {
    pacer.tick();
    ++starts_[clique];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  members_.resize(by_place_.size());
  for (Vertex item = items.size(); item-- > 0;) {
    pacer.tick();
    for (std::uint32_t place = items.place(item); place < items.place(item + 1); ++place) {
      for (const std::uint32_t clique : at(place)) members_[--starts_[clique]] = item;
    }
  }
}

}  // namespace gridpick::search
