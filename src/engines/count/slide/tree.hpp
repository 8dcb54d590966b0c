// Redelmeier's walk over the shapes in a window.
//
// A shape grows by one of its untried neighbours, and a neighbour that has had its turn is never
// used again below the same node. So each connected set that starts at the root is reached once.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/count/slide/window.hpp"
#include "engines/count/subtrees.hpp"

namespace gridpick::slide {

/// A visitor has:
///   bool enter(size, slot, owned)   the shape gained its size-th cell; false prunes it
///   void leave(size, slot)          after an enter() that returned true
///   void leaves(slots)              each of these would make the shape as large as it may be
template <class Visitor>
class Tree {
 public:
  Tree(const Window& window, Gate gate, Visitor& visitor, const Run& run)
      : window_(window),
        gate_(gate),
        visitor_(visitor),
        pacer_(run, 1 << 10),
        untried_(window.slots().size() + 1),
        reached_(window.slots().size()) {}

  void walk() {
    for (const Slot root : window_.roots()) {
      std::fill_n(reached_.begin(), root + 1, 1);
      untried_[0] = root;
      grow(1, 0, 1);
    }
  }

 private:
  void grow(std::size_t size, std::size_t begin, std::size_t end) {
    pacer_.tick();
    for (std::size_t i = begin; i < end; ++i) {
      const Slot slot = untried_[i];
      if (!gate_.enters(size) || !visitor_.enter(size, slot, gate_.owns(size))) continue;
      if (size < window_.size()) {
        const std::size_t new_end = reach_from(slot, end);
        if (size + 1 < window_.size()) {
          grow(size + 1, i + 1, new_end);
        } else if (gate_.owns(size)) {
          visitor_.leaves(std::span<const Slot>(untried_.data() + i + 1, new_end - i - 1));
        }
        for (std::size_t j = end; j < new_end; ++j) reached_[untried_[j]] = 0;
      }
      visitor_.leave(size, slot);
    }
  }

  std::size_t reach_from(Slot slot, std::size_t end) {
    const Window::Place& place = window_.slots()[slot];
    for (const Slot next : std::span(place.neighbours).first(window_.degree())) {
      untried_[end] = next;
      end += 1 - reached_[next];
      reached_[next] = 1;
    }
    return end;
  }

  const Window& window_;
  Gate gate_;
  Visitor& visitor_;
  Pacer pacer_;
  std::vector<Slot> untried_;
  std::vector<std::uint32_t> reached_;
};

}  // namespace gridpick::slide
