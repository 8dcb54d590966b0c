// The states after some number of steps, and the edges that led to them.
//
// A layer's states are dealt into parts by their hashes, and edges are filed by the parts that they
// join. So each thread can own one part, going forward or back, and needs no lock.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engines/count/sweep/key_set.hpp"
#include "engines/count/sweep/spec.hpp"
#include "platform/cpu.hpp"

namespace gridpick::sweep {

using KeyParts = std::vector<KeySet>;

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
struct Layer {
  explicit Layer(Run& run) : windows(run), best(run) {}

  std::size_t step = 0;
  std::shared_ptr<const KeyParts> key_parts;
  std::shared_ptr<const Link> link;
  std::vector<std::size_t> starts;  ///< Of each part, and then the end.
  /// The rows that each state's table needs, if tables have rows. A state with none is dead.
  Buffer<Window> windows;
  Buffer<std::int64_t> best;  ///< Under Axes::least_objective: each live state's.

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

/// Lanes into one part take turns. States that are near in one layer then stay near in the next, as
/// they do with one part, and memory is read in order.
[[nodiscard]] inline std::size_t turns_for(std::size_t edges, std::size_t lanes) {
  constexpr std::size_t edges_per_turn = 512;
  return lanes == 1 ? 1 : 1 + edges / (lanes * edges_per_turn);
}

template <class Edges>
[[nodiscard]] auto slice(Edges& edges, std::size_t turn, std::size_t turns) {
  const std::size_t first = edges.size() * turn / turns;
  return std::span(edges.data() + first, edges.size() * (turn + 1) / turns - first);
}

enum class Direction : std::uint8_t { forward, backward };

/// Calls visit(source, target, takes) for the edges whose target is in one part. Going backward,
/// the target is the earlier state. With a `lead`, prefetch(source, target) is called so many edges
/// earlier.
template <Direction direction, std::ptrdiff_t lead = 0, class Visit, class Prefetch = int>
GRIDPICK_INLINE void for_each_edge_into(const Layer& source, const Layer& target, std::size_t part,
                                        const Visit& visit, const Prefetch& prefetch = {}) {
  constexpr bool forward = direction == Direction::forward;
  const Link& link = *(forward ? target : source).link;
  const std::size_t target_start = target.starts[part];
  const std::size_t target_size = target.size_of(part);
  const auto source_of = [](Edge edge) -> std::size_t { return forward ? edge.from() : edge.to; };
  const auto target_of = [](Edge edge) -> std::size_t { return forward ? edge.to : edge.from(); };
  const std::size_t turns = turns_for(2 * target_size, source.parts());
  for (std::size_t turn = 0; turn < turns; ++turn) {
    for (std::size_t other = 0; other < source.parts(); ++other) {
      const std::size_t source_start = source.starts[other];
      const std::size_t source_size = source.size_of(other);
      const auto is_known = [&](Edge edge) {
        return source_of(edge) < source_size && target_of(edge) < target_size;
      };
      const Buffer<Edge>& lane = forward ? link.lane(other, part) : link.lane(part, other);
      const Edge* const end = lane.end();
      for (const Edge& edge : slice(lane, turn, turns)) {
        if constexpr (lead != 0) {
          const Edge ahead = (&edge)[end - &edge > lead ? lead : 0];
          if (is_known(ahead))
            prefetch(source_start + source_of(ahead), target_start + target_of(ahead));
        }
        if (is_known(edge))
          visit(source_start + source_of(edge), target_start + target_of(edge), edge.takes());
      }
    }
  }
}

}  // namespace gridpick::sweep
