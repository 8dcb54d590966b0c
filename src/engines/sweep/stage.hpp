// The states after some number of steps, and the edges that led to them.
//
// A layer's states are dealt into parts by their hashes, and edges are filed by the parts that they
// join. So each thread can own one part, going forward or back, and needs no lock.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engines/sweep/key_set.hpp"
#include "engines/sweep/script.hpp"
#include "support/cpu.hpp"

namespace gridpick::sweep {

using Layer = std::vector<KeySet>;

struct alignas(64) Lane {
  Buffer<Edge> edges;
};

struct Link {
  std::size_t to_parts = 1;
  std::vector<Lane> lanes;
  /// For a link that several steps share: by source part, which states have their edges.
  std::vector<Buffer<std::uint8_t>> expanded;

  [[nodiscard]] const Buffer<Edge>& lane(std::size_t from, std::size_t to) const {
    return lanes[from * to_parts + to].edges;
  }
};

/// States are numbered part after part. A shared layer or link may since have gained more.
struct Stage {
  explicit Stage(Run& run) : windows(run) {}

  std::size_t step = 0;
  std::shared_ptr<const Layer> layer;
  std::shared_ptr<const Link> link;
  std::vector<std::size_t> starts;  ///< Of each part, and then the end.
  /// The rows that each state's table needs, if tables have rows. A state with none is dead.
  Buffer<Window> windows;

  [[nodiscard]] std::size_t size() const { return starts.back(); }
  [[nodiscard]] std::size_t parts() const { return starts.size() - 1; }
  [[nodiscard]] std::size_t size_of(std::size_t part) const {
    return starts[part + 1] - starts[part];
  }
  [[nodiscard]] Window window(std::size_t state) const {
    return windows.empty() ? Window{0, 0} : windows[state];
  }
  [[nodiscard]] const Word* key(std::size_t state) const;
  [[nodiscard]] std::optional<std::size_t> find(std::span<const Word> wanted) const;
  /// What keeping it costs, shared layers and links aside.
  [[nodiscard]] std::size_t bytes() const;
};

/// Calls visit(from, to, takes) for the edges from one part of `before` to one part of `after`.
template <class Visit>
GRIDPICK_INLINE void for_each_edge(const Stage& before, std::size_t from_part, const Stage& after,
                                   std::size_t to_part, const Visit& visit) {
  const std::size_t from_start = before.starts[from_part];
  const std::size_t from_size = before.size_of(from_part);
  const std::size_t to_start = after.starts[to_part];
  const std::size_t to_size = after.size_of(to_part);
  for (const Edge edge : after.link->lane(from_part, to_part)) {
    if (edge.from() < from_size && edge.to < to_size)
      visit(from_start + edge.from(), to_start + edge.to, edge.takes());
  }
}

enum class Direction : std::uint8_t { forward, backward };

/// Calls visit(source, target, takes) for the edges whose target is in one part. Going backward,
/// the target is the earlier state.
template <Direction direction, class Visit>
GRIDPICK_INLINE void for_each_edge_into(const Stage& source, const Stage& target, std::size_t part,
                                        const Visit& visit) {
  for (std::size_t other = 0; other < source.parts(); ++other) {
    if constexpr (direction == Direction::forward) {
      for_each_edge(source, other, target, part, visit);
    } else {
      for_each_edge(target, part, source, other,
                    [&](std::size_t from, std::size_t to, bool takes)
                        GRIDPICK_INLINE_LAMBDA { visit(to, from, takes); });
    }
  }
}

}  // namespace gridpick::sweep
