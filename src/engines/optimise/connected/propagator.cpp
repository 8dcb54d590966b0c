#include "engines/optimise/connected/propagator.hpp"

#include <cstdlib>
#include <functional>
#include <numeric>

namespace gridpick::connected {

bool Propagator::narrow(std::int64_t wanted) {
  while (true) {
    const std::size_t before = domain_.free().size();
    if (!by_best_cells(wanted) || !by_sums(wanted)) return false;
    if (domain_.is_rooted()) {
      if (!by_distance(RegionGraph::size_limit, wanted)) return false;
      for (const std::uint32_t limit : graph_.relaxed()) {
        if (limit == RegionGraph::size_limit || !graph_.limits()[limit].binds_above()) continue;
        if (!by_distance(limit, wanted)) return false;
      }
    }
    if (8 * domain_.free().size() >= 7 * before) return true;
  }
}

/// Without connectivity the best set takes the best cells. One with a worse cell gives up at least
/// the difference to the last of them.
bool Propagator::by_best_cells(std::int64_t wanted) {
  effort_.add(domain_.cells().size());
  const Range sizes = graph_.sizes(wanted);
  const std::int64_t fixed = std::ssize(domain_.fixed());
  const Range more =
      overlap({sizes.min - fixed, sizes.max - fixed}, {0, std::ssize(domain_.free())});
  if (more.min > more.max) return false;
  gains_.resize(domain_.free().size());
  std::ranges::transform(domain_.free(), gains_.begin(),
                         [&](Vertex cell) { return graph_.gain(cell); });
  const std::int64_t gaining = std::ranges::count_if(gains_, [](auto gain) { return gain > 0; });
  const std::int64_t taken = std::clamp(gaining, more.min, more.max);
  std::int64_t threshold = 0;
  if (taken > 0) {
    std::ranges::nth_element(gains_, gains_.begin() + taken - 1, std::greater{});
    if (taken != gaining) threshold = gains_[taken - 1];
  }
  std::int64_t bound = std::accumulate(gains_.begin(), gains_.begin() + taken, std::int64_t{0});
  for (const Vertex cell : domain_.fixed()) bound += graph_.gain(cell);
  for (const Vertex cell : domain_.fixed()) domain_.lower_cap(cell, bound);
  for (const Vertex cell : domain_.free())
    domain_.lower_cap(cell, bound - std::max<std::int64_t>(threshold - graph_.gain(cell), 0));
  return domain_.update(wanted);
}

bool Propagator::by_sums(std::int64_t wanted) {
  effort_.add(domain_.cells().size() + graph_.limits().size());
  room_.clear();
  for (const RegionGraph::Limit& limit : graph_.limits()) {
    const Range bound = room_.empty() ? graph_.sizes(wanted) : limit.bound;
    if (bound.min > bound.max) return false;
    room_.push_back({-bound.min, bound.max});
  }
  for (const Vertex cell : domain_.cells()) {
    const bool is_fixed = domain_.is_fixed(cell);
    graph_.for_each_term(cell, [&](std::uint32_t limit, std::int64_t term) {
      if (is_fixed || term > 0) room_[limit].min += term;
      if (is_fixed || term < 0) room_[limit].max -= term;
    });
  }
  if (std::ranges::any_of(room_, [](Range room) { return room.min < 0 || room.max < 0; }))
    return false;
  for (const Vertex cell : domain_.free()) {
    graph_.for_each_term(cell, [&](std::uint32_t limit, std::int64_t term) {
      const Range room = room_[limit];
      if (std::abs(term) > (term > 0 ? room.max : room.min)) domain_.close(cell);
      if (std::abs(term) > (term > 0 ? room.min : room.max)) domain_.fix(cell);
    });
  }
  return domain_.update(wanted);
}

/// A cell comes with a path from the root, whose free cells must fit under the limit.
bool Propagator::by_distance(std::uint32_t limit, std::int64_t wanted) {
  std::int64_t room = limit == RegionGraph::size_limit ? graph_.sizes(wanted).max
                                                       : graph_.limits()[limit].bound.max;
  for (const Vertex cell : domain_.cells()) {
    const std::int64_t term = graph_.coefficient(limit, cell);
    if (domain_.is_fixed(cell) || term < 0) room -= term;
  }
  heap_.push({0, domain_.cells()[0]});
  reached_[domain_.cells()[0]] = true;
  while (!heap_.empty()) {
    effort_.add(2);
    const MinHeap::Entry nearest = heap_.pop();
    for (const Vertex cell : graph_.around(nearest.vertex)) {
      if (!domain_.has(cell) || reached_[cell]) continue;
      const std::int64_t term = domain_.is_fixed(cell) ? 0 : graph_.coefficient(limit, cell);
      const std::int64_t distance = nearest.key + std::max<std::int64_t>(term, 0);
      if (distance > room) continue;
      reached_[cell] = true;
      heap_.push({distance, cell});
    }
  }
  for (const Vertex cell : domain_.cells()) {
    if (!std::exchange(reached_[cell], false)) domain_.close(cell);
  }
  return domain_.update(wanted);
}

}  // namespace gridpick::connected
