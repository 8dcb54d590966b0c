// The forward tables of every step, in reverse order, without keeping them all.
//
// A forward pass keeps every k-th set of tables, doubling k whenever there are too many. The
// stretch between two of them is computed again when its turn comes, in the same way if it is still
// too long.
#pragma once

#include <functional>
#include <vector>

#include "engines/count/sweep/tables.hpp"

namespace gridpick::sweep {

class Replay {
 public:
  /// Makes the forward pass. Only the steps in `stops`, which rise from 0, will be visited.
  Replay(LayerBuilder& layers, std::vector<std::size_t> stops);
  /// With a stop at every step.
  explicit Replay(LayerBuilder& layers);

  [[nodiscard]] const Tables& last() const { return *kept_.back(); }
  /// Visits the tables before each stop, from the last to the first. It can be called again.
  void rewind(const std::function<void(const Tables&)>& visit);

 private:
  /// Goes on from the last of the stack to a stop, and leaves some tables of the way on it.
  void advance(std::vector<TablesPtr>& stack, std::size_t stop);
  [[nodiscard]] std::size_t stop_of(const Tables& tables) const;

  LayerBuilder& layers_;
  std::vector<std::size_t> stops_;  ///< And then the end.
  std::vector<TablesPtr> kept_;
};

/// Returns work() with the layers's shortcuts or, if memory runs out, without them.
template <class Work>
auto with_shortcuts_if_they_fit(LayerBuilder& layers, const Work& work) {
  return layers.making_room([&] {
    layers.take_shortcuts(*layers.start(), [] { return true; });
    return work();
  });
}

}  // namespace gridpick::sweep
