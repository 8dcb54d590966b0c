#include "engines/count/search/cliques.hpp"

#include <algorithm>
#include <numeric>

#include "graph/clique_cover.hpp"
#include "model/cell_lines.hpp"
#include "support/distinct.hpp"

namespace gridpick::search {
namespace {

/// Each cell that is in no clique yet starts one, which takes in every later cell that it can.
CellLines greedy_cover(const Instance& instance, Run& run) {
  const std::span<const CellId> cells = instance.cells();
  CliqueCover cover(static_cast<Vertex>(cells.size()), run);
  Pacer pacer(run);
  const auto find_neighbours = [&](Vertex place, Vertex clique, std::vector<Vertex>& found) {
    found.clear();
    instance.geometry().for_each_neighbour(cells[place], [&](CellId cell) {
      pacer.tick();
      const Vertex other = place_of(instance, cell);
      if (other != Instance::no_item && cover.clique_of(other) == clique) found.push_back(other);
    });
    make_distinct(found);  // Moves around a small torus can meet.
  };
  CellLines lines{Buffer<std::uint32_t>(run, cells.size())};
  std::vector<Vertex> candidates;
  std::vector<Vertex> members;
  for (Vertex first = 0; first < cells.size(); ++first) {
    pacer.tick();
    if (cover.clique_of(first) == CliqueCover::none) {
      const Vertex clique = cover.add(first, {});
      find_neighbours(first, CliqueCover::none, candidates);
      std::ranges::sort(candidates, {}, [&](Vertex place) { return cells[place]; });
      for (const Vertex place : candidates) {
        find_neighbours(place, clique, members);
        if (cover.clique_within(members) == clique) cover.add(place, members);
      }
    }
    lines.line_of[first] = cover.clique_of(first);
  }
  lines.count = cover.size();
  return lines;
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
