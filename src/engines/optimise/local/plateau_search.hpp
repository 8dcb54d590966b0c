// A local search for large independent sets. It adds a vertex whenever it can, and otherwise
// wanders among sets of the same size by swapping one vertex for a neighbour. Now and then it
// forces a vertex in at the cost of several, to leave a plateau that has no way up.
#pragma once

#include "engines/optimise/incumbent.hpp"
#include "engines/optimise/local/placement.hpp"
#include "support/random.hpp"

namespace gridpick::local {

template <class G>
class PlateauSearch {
 public:
  /// Starts from the incumbent's best set, if it has one, and offers it every better one.
  PlateauSearch(const G& graph, Incumbent& incumbent, std::uint64_t seed, Run& run)
      : graph_(graph), incumbent_(incumbent), placement_(graph, run), random_(seed) {
    if (!incumbent.best) return;
    for (const Vertex v : *incumbent.best) placement_.add(v);
  }

  /// Goes on for so many visits to neighbours, or until the incumbent is settled.
  void advance(std::int64_t work) {
    const std::int64_t end = placement_.work() + work;
    try {
      while (placement_.work() < end && incumbent_.is_open() &&
             std::ssize(placement_.chosen()) < incumbent_.bound) {
        step();
      }
    } catch (const Stopped&) {
      incumbent_.offer(placement_.chosen());
      throw;
    }
    incumbent_.offer(placement_.chosen());
  }

 private:
  void step() {
    if (!placement_.free().empty()) {
      placement_.add(any_of(placement_.free()));
    } else if (!placement_.swappable().empty() &&
               ++swaps_ < patience * placement_.chosen().size()) {
      placement_.force(any_of(placement_.swappable()));
    } else {
      swaps_ = 0;
      incumbent_.offer(placement_.chosen());
      kick();
    }
  }

  /// Forces in one of a few random vertices: the one that costs least.
  void kick() {
    Vertex best = any_of(placement_.chosen());
    for (int tries = 0; tries < 8; ++tries) {
      const auto v = static_cast<Vertex>(random_.below(graph_.size()));
      if (!graph_.has(v) || placement_.rivals(v) < 2) continue;
      if (placement_.is_chosen(best) || placement_.rivals(v) < placement_.rivals(best)) best = v;
    }
    if (placement_.is_chosen(best)) placement_.remove(best);
    placement_.force(best);
  }

  Vertex any_of(std::span<const Vertex> list) { return list[random_.roughly_below(list.size())]; }

  /// The swaps between kicks, for each chosen vertex.
  static constexpr std::size_t patience = 4;

  const G& graph_;
  Incumbent& incumbent_;
  Placement<G> placement_;
  Random random_;
  std::size_t swaps_ = 0;
};

}  // namespace gridpick::local
